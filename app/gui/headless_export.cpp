#include "app/gui/headless_export.hpp"

#include "core/teaching/print/worksheet.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/output.hpp"
#include "ui/export/exports.hpp"
#include "ui/pages/present/slides_pdf.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/layouts.hpp"

#include <QThread>

#include <iostream>

namespace searchlab {
namespace {

enum class View { Window, Problem, Tree, Chart, Table, Slides };

QStringList viewNames() {
    return {"window", "problem", "tree", "chart", "table", "slides"};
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
    case View::Chart: break;
    }
    if (shown.charts().isEmpty()) {
        throw InputError(tr("This page has no chart."));
    }
    return exportChart(shown, *shown.charts().first(), format);
}

void writeExport(const ExportWork& work, const QString& path) {
    const Export made = work({});
    writeFile(path, made.encode([] {
        QThread::msleep(1);
        QApplication::processEvents();
    }));
    for (const QString& warning : made.warnings()) {
        std::cerr << warning.toStdString() << '\n';
    }
    if (made.cutAfter) {
        std::cerr << cutShortNote(*made.cutAfter).toStdString() << '\n';
    }
}

} // namespace

OptionList exportOptions() {
    return {{"export", "FILE", tr("write a .png, .svg, .pdf, .tex or .csv and exit; needs no display")},
            {"view", "V", tr("what to export: %1").arg(viewNames().join(", "))},
            {"worksheet", "FILE.pdf", tr("write a worksheet with its key and exit; needs no display")},
            {"variants", "N", tr("how many problems the worksheet has; 1 by default")},
            {"seed", "S", tr("the same seed gives the same variants; 1 by default")}};
}

bool asksForExport(const Options& options) {
    return options.has("export") || options.has("worksheet");
}

void checkExportOptions(const Options& options) {
    for (const auto& [option, needed] :
         {std::pair("view", "export"), {"variants", "worksheet"}, {"seed", "worksheet"}}) {
        if (options.has(option) && !options.has(needed)) {
            throw InputError(tr("--%1 goes with --%2.").arg(option, needed));
        }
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
    if (options.has("export")) {
        writeExport(workFor(window, options), options.value("export"));
    }
}

} // namespace searchlab
