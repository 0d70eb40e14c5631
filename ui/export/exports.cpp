#include "ui/export/exports.hpp"

#include "core/teaching/print/latex.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"
#include "ui/export/captions.hpp"
#include "ui/export/paper.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/export/tikz.hpp"
#include "ui/export/worksheet_pdf.hpp"
#include "ui/pages/present/slide_view.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/views/chart_data.hpp"
#include "ui/widgets/text_table.hpp"

#include <QScopeGuard>

namespace searchlab {
namespace {

constexpr std::uint64_t mostPrintedSteps = 200;
constexpr std::uint64_t mostCsvSteps = 10'000;

bool isPicture(FileFormat format) {
    return format != FileFormat::Tex && format != FileFormat::Csv;
}

void requireFormat(bool suits, const QString& message) {
    if (!suits) {
        throw InputError(message);
    }
}

/// The chosen run as the page shows it; on a page without a timeline, the problem alone.
Moment momentShown(MainWindow& window) {
    const std::optional<Job>& job = window.player().job();
    if (!job) {
        return {window.document().problem()};
    }
    return window.player().moment(job->runs.size() > 1 ? window.document().chosenRun() : 0);
}

Encoder renderTable(const Trace& trace, FileFormat format) {
    if (format == FileFormat::Csv) {
        return encoderOf(trace.table.toCsv());
    }
    if (format == FileFormat::Tex) {
        return encoderOf(latexDocument(latexText(trace.heading) + "\n\n" + latexTable(trace.table) +
                                       latexText(trace.ending) + '\n'));
    }
    Paper paper = format == FileFormat::Pdf ? Paper() : Paper({860, infinity}, 16);
    paper.addText(trace.heading, 13, QFont::DemiBold);
    paper.addTable(trace.table);
    paper.addText(trace.ending);
    if (format != FileFormat::Pdf) {
        return renderFigure(paper.page(0), format);
    }
    PdfFile pdf(Paper::a4);
    paper.printTo(pdf);
    return [bytes = pdf.close()] { return bytes; };
}

/// The numbers of a chart or of a page's table. A CSV has no place for a caption but a column.
ExportWork exportNumbers(const Table& table, const QString& caption, FileFormat format) {
    const Trace trace{format == FileFormat::Csv ? withCaptionColumn(table, caption) : table, caption};
    return [=](const Task&) { return Export{{[=] { return renderTable(trace, format); }}}; };
}

/// `make` runs later, so it must not look at the window.
ExportWork exportFigure(const std::function<Figure()>& make, const QString& caption, FileFormat format) {
    return [=](const Task&) {
        return Export{{[=] { return renderFigure(captioned(make(), caption), format); }}};
    };
}

/// The table that a page other than Explore is about; null if it shows none.
const TextTable* tableOnPage(MainWindow& window) {
    const QList<TextTable*> tables = window.page().findChildren<TextTable*>();
    const auto shown = std::ranges::find_if(tables, &QWidget::isVisible);
    return window.document().page() == Page::Explore || shown == tables.end() ? nullptr : *shown;
}

Export slidesPdf(const std::vector<Moment>& moments, const QString& heading, const QString& lastWords) {
    constexpr QSize size(1280, 720);
    return pdfInParts(size, moments.size(),
                      [=, slide = std::shared_ptr<SlideView>()](PdfFile& pdf, std::size_t index) mutable {
                          const Moment& moment = moments[index];
                          slide = slide ? slide : std::make_shared<SlideView>();
                          const Figure figure = figureOfWidget(slide, size);
                          slide->present(moment);
                          slide->setWords(heading,
                                          narrateStep(*moment.snapshot, *moment.problem) +
                                              (index + 1 == moments.size() ? ' ' + lastWords : ""),
                                          "Step " + formatCount(moment.snapshot->counters.steps));
                          figure.paint(pdf.addPage());
                      });
}

} // namespace

ExportWork exportWindow(MainWindow& window, FileFormat format) {
    requireFormat(isPicture(format), "The window is exported as PNG, SVG or PDF.");
    return exportOf(renderFigure(figureOfWidget(window), format, window.devicePixelRatioF()));
}

ExportWork exportProblem(MainWindow& window, FileFormat format) {
    requireFormat(format != FileFormat::Csv, "The map or board is exported as PNG, SVG, PDF or LaTeX.");
    const Moment moment = momentShown(window);
    const QString caption = captionOf(moment, window.document());
    return format == FileFormat::Tex
               ? exportOf(encoderOf(problemTikz(moment, caption)))
               : exportFigure([moment] { return problemFigure(moment); }, caption, format);
}

ExportWork exportTree(MainWindow& window, FileFormat format) {
    requireFormat(format != FileFormat::Csv, "The tree is exported as PNG, SVG, PDF or LaTeX.");
    const Moment moment = momentShown(window);
    Figure tree = treeFigure(moment);
    const QString caption =
        captionOf(moment, window.document()) +
        (moment.snapshot->treeIsWhole ? "" : " Only the current path and its siblings are shown.");
    return format == FileFormat::Tex ? exportOf(encoderOf(treeTikz(moment, caption)))
                                     : exportFigure([tree] { return tree; }, caption, format);
}

ExportWork exportChart(QWidget& chart, FileFormat format) {
    const QString caption = captionOf(chart, dynamic_cast<MainWindow&>(*chart.window()));
    if (!isPicture(format)) {
        return exportNumbers(dynamic_cast<const ChartData&>(chart).numbers(), caption, format);
    }
    const PaperTheme onPaper(ThemeOverride::Reach::OpenWindows);
    const auto restore = qScopeGuard([&chart, onScreen = chart.size()] { chart.resize(onScreen); });
    chart.resize(680, 400);
    return exportOf(renderFigure(captioned(figureOfWidget(chart), caption), format));
}

ExportWork exportTable(MainWindow& window, FileFormat format, std::uint64_t lastStep) {
    if (const TextTable* table = tableOnPage(window)) {
        return exportNumbers(table->table(), captionOf(*table, window), format);
    }
    const Document& document = window.document();
    return [=, problem = document.problem(), run = document.run(),
            limits = document.limits()](const Task& task) {
        const std::uint64_t mostSteps = format == FileFormat::Csv ? mostCsvSteps : mostPrintedSteps;
        Trace trace = traceOf(problem, run, limits, lastStep, mostSteps, task);
        trace.heading += ' ' + describeProblem(*problem);
        return Export{{[=] { return renderTable(trace, format); }},
                      trace.isCutShort ? std::optional(mostSteps) : std::nullopt};
    };
}

ExportWork exportSlides(MainWindow& window, FileFormat format) {
    requireFormat(format == FileFormat::Pdf, "Slides are exported as PDF.");
    const Document& document = window.document();
    return
        [problem = document.problem(), run = document.run(), limits = document.limits()](const Task& task) {
            const auto timeline = Timeline::open(problem, run, limits, task);
            timeline->snapshot(mostPrintedSteps + 1); // so that a last step is known to be one
            std::vector<Moment> moments;
            for (std::uint64_t step = 0; step <= std::min(mostPrintedSteps, timeline->knownSteps()); ++step) {
                task.throwIfCancelled();
                moments.push_back(
                    {problem, std::make_shared<Snapshot>(timeline->snapshot(step, {.listRows = 20}))});
            }
            const bool isWhole = static_cast<bool>(moments.back().snapshot->outcome);
            Export made =
                slidesPdf(moments, headingOf(run, *problem), isWhole ? "" : cutShortNote(mostPrintedSteps));
            made.cutAfter = isWhole ? std::nullopt : std::optional(mostPrintedSteps);
            return made;
        };
}

ExportWork exportWorksheet(MainWindow& window, int variants, std::uint64_t seed) {
    return [=, problem = window.document().problem(), run = window.document().run(),
            maxBytes = window.document().limits().maxBytes](const Task& task) {
        const std::vector<Exercise> exercises = exercisesOf(problem, run, variants, seed, task, maxBytes);
        Export made = worksheetPdf(exercises);
        if (std::ranges::any_of(exercises, [](const Exercise& each) { return each.trace.isCutShort; })) {
            made.cutAfter = mostExerciseSteps;
        }
        return made;
    };
}

QList<QWidget*> chartsOf(const MainWindow& window) {
    QList<QWidget*> charts = window.page().findChildren<QWidget*>();
    charts.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || dynamic_cast<const ChartData*>(widget) == nullptr;
    });
    return charts;
}

} // namespace searchlab
