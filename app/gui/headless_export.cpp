#include "app/gui/headless_export.hpp"

#include "app/common/progress_line.hpp"
#include "core/teaching/exam/exam.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "ui/export/exam_exports.hpp"
#include "ui/export/exports.hpp"
#include "ui/pages/present/slides_pdf.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/layouts.hpp"

#include <QThread>

namespace searchlab {
namespace {

enum class View { Window, Problem, Tree, Chart, Table, Slides, Figure, Question, Key };

QStringList viewNames() {
    return {"window", "problem", "tree", "chart", "table", "slides", "figure", "question", "key"};
}

void waitUntilSettled(MainWindow& window) {
    QString failure;
    const QObject listener;
    QObject::connect(qobject_cast<Application*>(QCoreApplication::instance()), &Application::handlerFailed,
                     &listener, [&failure](const QString& message) { failure = message; });
    do {
        QThread::msleep(5);
        QApplication::processEvents();
    } while (!window.isSettled() && failure.isEmpty());
    if (const QString error = failure + window.player().frame().error + window.page().error();
        !error.isEmpty()) {
        throw InputError(error);
    }
    finishLayouts();
    QApplication::processEvents();
}

ExportWork workFor(MainWindow& window, const Options& options) {
    const FileFormat format = formatOfPath(options.value("export"));
    const QString usual = format == FileFormat::Tex || format == FileFormat::Csv ? "table" : "window";
    const auto view = static_cast<View>(
        indexOfName(options.value("view", usual), viewNames(), tr("There is no view “%1”.")));
    const std::uint64_t step = window.document().scene().step;
    waitUntilSettled(window);
    const OnScreen shown = window.onScreen();
    switch (view) {
    case View::Window: return exportWindow(window, format);
    case View::Problem: return exportProblem(shown, format);
    case View::Tree: return exportTree(shown, format);
    case View::Table: return exportTable(shown, format, step > 0 || options.has("step") ? step : unlimited);
    case View::Slides: return exportSlides(shown, format);
    case View::Figure: return exportCleanFigure(shown.document, format);
    case View::Question: return exportQuestion(shown.document, Copy::Paper, format);
    case View::Key: return exportQuestion(shown.document, Copy::Key, format);
    case View::Chart: break;
    }
    if (shown.charts().isEmpty()) {
        throw InputError(tr("This page has no chart."));
    }
    return exportChart(shown, *shown.charts().first(), format);
}

/// Without a path, the export writes its own files.
void writeExport(const ExportWork& work, const std::optional<QString>& path) {
    Export made;
    QByteArray bytes;
    {
        ProgressLine progress;
        made = work(progress.task());
        const auto wait = [] {
            QThread::msleep(1);
            QApplication::processEvents();
        };
        bytes = made.encode(wait, progress.task());
    }
    if (path) {
        writeFile(*path, bytes);
    }
    for (const QString& warning : made.warnings()) {
        writeStandardError(warning + '\n');
    }
    if (made.cutAfter) {
        writeStandardError(cutShortNote(*made.cutAfter) + '\n');
    }
}

void writeHomeworkAsAsked(const Document& document, const Options& options) {
    const QString path = options.value("roster");
    const QByteArray bytes = readFile(path);
    Warnings warnings;
    std::vector<Student> roster;
    warnings.from(path, [&] { roster = readRoster(bytes, warnings); });
    for (const QString& warning : warnings.all()) {
        writeStandardError(warning + '\n');
    }
    writeExport(exportHomework(document, roster, options.wholeNumber("seed", 1), options.value("homework")),
                {});
    writeStandardOutput(describeHandedOut(roster.size(), options.value("homework")) + '\n');
}

} // namespace

OptionList exportOptions() {
    return {
        {"export", "FILE", tr("write a .png, .svg, .pdf, .tex or .csv and exit; needs no display")},
        {"view", "V", tr("what to export: %1").arg(viewNames().join(", "))},
        {"worksheet", "FILE.pdf", tr("write a worksheet with its key and exit; needs no display")},
        {"variants", "N", tr("how many problems the worksheet has; 1 by default")},
        {"homework", "FOLDER", tr("write each student's paper, key and problem and exit; needs no display")},
        {"roster", "FILE", tr("the students, as a spreadsheet or a learning system saves them")},
        {"part", "P",
         tr("KIND[,OPTION=VALUE]..., once for each part of the question: %1")
             .arg(namesOf<PartKind>().join(", "))},
        {"seed", "S", tr("the same seed gives the same variants; 1 by default")}};
}

bool asksForExport(const Options& options) {
    return options.has("export") || options.has("worksheet") || options.has("homework");
}

void checkExportOptions(const Options& options) {
    for (const auto& [option, needed] : {std::pair("view", "export"),
                                         {"variants", "worksheet"},
                                         {"roster", "homework"},
                                         {"homework", "roster"}}) {
        if (options.has(option) && !options.has(needed)) {
            throw InputError(tr("--%1 goes with --%2.").arg(option, needed));
        }
    }
    if (options.has("seed") && !options.has("worksheet") && !options.has("homework")) {
        throw InputError(tr("--seed goes with --worksheet or --homework."));
    }
    if (options.has("homework") && options.value("homework").isEmpty()) {
        throw InputError(tr("--homework needs the name of a folder."));
    }
    if (options.has("worksheet") && !options.value("worksheet").endsWith(".pdf", Qt::CaseInsensitive)) {
        throw InputError(
            tr("A worksheet is a PDF, so “%1” should end in .pdf.").arg(options.value("worksheet")));
    }
}

void exportAsAsked(MainWindow& window, const Options& options) {
    if (options.has("worksheet")) {
        const auto variants = static_cast<int>(options.wholeNumber("variants", 1, 1, mostVariants));
        writeExport(exportWorksheet(window.document(), variants, options.wholeNumber("seed", 1)),
                    options.value("worksheet"));
    }
    if (options.has("homework")) {
        writeHomeworkAsAsked(window.document(), options);
    }
    if (options.has("export")) {
        writeExport(workFor(window, options), options.value("export"));
    }
}

} // namespace searchlab
