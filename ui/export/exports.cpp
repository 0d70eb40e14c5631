#include "ui/export/exports.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/playback/narration.hpp"
#include "core/print/latex.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "ui/export/paper.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/export/tikz.hpp"
#include "ui/export/worksheet_pdf.hpp"
#include "ui/present/slide_view.hpp"
#include "ui/views/chart_data.hpp"
#include "ui/widgets/text_table.hpp"
#include "ui/window/main_window.hpp"

#include <QPdfWriter>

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

ExportWork atOnce(QByteArray bytes) {
    return [bytes = std::move(bytes)](const Task&) { return Export{[bytes] { return bytes; }}; };
}

/// The chosen run as the page shows it; on a page without a timeline, the problem alone.
Moment momentShown(MainWindow& window) {
    const std::optional<Job>& job = window.player().job();
    if (!job) {
        return {window.document().problem()};
    }
    return window.player().moment(job->runs.size() > 1 ? window.document().chosenRun() : 0);
}

QString captionOf(MainWindow& window, const Moment& moment) {
    if (!moment.snapshot) {
        return {};
    }
    return headingOf(window.document().run(), *moment.problem) + " Step " +
           formatCount(moment.snapshot->counters.steps) + '.';
}

QString searchesShownIn(MainWindow& window) {
    const Document& document = window.document();
    if (document.page() != Page::Compare) {
        return headingOf(document.run(), *document.problem());
    }
    QStringList rules;
    for (const RunSpec& run : document.runs()) {
        rules << describeRules(resolveRules(run, *document.problem())) + '.';
    }
    if (rules.count(rules.first()) == rules.size()) {
        return rules.first();
    }
    const QStringList titles = distinguishRuns(document.runs(), *document.problem());
    for (qsizetype run = 0; run < rules.size(); ++run) {
        rules[run].prepend(titles[run] + ": ");
    }
    return rules.join(' ');
}

QByteArray encodeTable(const Trace& trace, FileFormat format) {
    if (format == FileFormat::Csv) {
        return trace.table.toCsv().toUtf8();
    }
    if (format == FileFormat::Tex) {
        return latexDocument(latexText(trace.heading) + "\n\n" + latexTable(trace.table) +
                             latexText(trace.ending) + '\n')
            .toUtf8();
    }
    const ThemeOverride onPaper(paperTheme());
    Paper paper = format == FileFormat::Pdf ? Paper() : Paper({860, infinity}, 16);
    paper.addText(trace.heading, 13, QFont::DemiBold);
    paper.addTable(trace.table);
    paper.addText(trace.ending);
    return format == FileFormat::Pdf ? paper.toPdf() : encodeFigure(paper.page(0), format);
}

/// The table that a page other than Explore is about; null if it shows none.
const TextTable* tableOnPage(MainWindow& window) {
    const QList<TextTable*> tables = window.page().findChildren<TextTable*>();
    const auto shown = std::ranges::find_if(tables, &QWidget::isVisible);
    return window.document().page() == Page::Explore || shown == tables.end() ? nullptr : *shown;
}

QByteArray encodeSlides(const std::vector<Moment>& moments, const QString& heading, const QString& caveat) {
    const ThemeOverride onPaper(paperTheme());
    const auto slide = std::make_shared<SlideView>();
    const Figure figure = figureOfWidget(slide, {1280, 720});
    return encodePdf(figure.size, [&](QPainter& painter, QPdfWriter& pdf) {
        for (const Moment& moment : moments) {
            if (&moment != moments.data()) {
                pdf.newPage();
            }
            const Snapshot& snapshot = *moment.snapshot;
            slide->present(moment);
            slide->setWords(heading,
                            narrateStep(snapshot, *moment.problem) +
                                (&moment == &moments.back() ? ' ' + caveat : ""),
                            "Step " + formatCount(snapshot.counters.steps));
            figure.paint(painter);
        }
    });
}

} // namespace

ExportWork exportWindow(MainWindow& window, FileFormat format) {
    requireFormat(isPicture(format), "The window is exported as PNG, SVG or PDF.");
    return atOnce(encodeFigure(figureOfWidget(window), format, window.devicePixelRatioF()));
}

ExportWork exportProblem(MainWindow& window, FileFormat format) {
    requireFormat(format != FileFormat::Csv, "The map or board is exported as PNG, SVG, PDF or LaTeX.");
    const Moment moment = momentShown(window);
    if (format == FileFormat::Tex) {
        return atOnce(problemTikz(moment, captionOf(window, moment)).toUtf8());
    }
    const ThemeOverride onPaper(paperTheme());
    return atOnce(encodeFigure(captioned(problemFigure(moment), captionOf(window, moment)), format));
}

ExportWork exportTree(MainWindow& window, FileFormat format) {
    requireFormat(format != FileFormat::Csv, "The tree is exported as PNG, SVG, PDF or LaTeX.");
    const Moment moment = momentShown(window);
    const Figure tree = treeFigure(moment);
    const QString caption =
        captionOf(window, moment) +
        (moment.snapshot->treeIsWhole ? "" : " Only the current path and its siblings are shown.");
    if (format == FileFormat::Tex) {
        return atOnce(treeTikz(moment, caption).toUtf8());
    }
    const ThemeOverride onPaper(paperTheme());
    return atOnce(encodeFigure(captioned(tree, caption), format));
}

ExportWork exportChart(QWidget& chart, FileFormat format) {
    const QString caption =
        chart.accessibleName() + ". " + searchesShownIn(dynamic_cast<MainWindow&>(*chart.window()));
    if (!isPicture(format)) {
        return atOnce(encodeTable({dynamic_cast<const ChartData&>(chart).numbers(), caption}, format));
    }
    const ThemeOverride onPaper(paperTheme());
    const QSize onScreen = chart.size();
    chart.resize(680, 400);
    const QByteArray bytes = encodeFigure(captioned(figureOfWidget(chart), caption), format);
    chart.resize(onScreen);
    return atOnce(bytes);
}

ExportWork exportTable(MainWindow& window, FileFormat format, std::uint64_t lastStep) {
    if (const TextTable* table = tableOnPage(window)) {
        return atOnce(encodeTable({table->table(), searchesShownIn(window)}, format));
    }
    const Document& document = window.document();
    return [=, problem = document.problem(), run = document.run(),
            limits = document.limits()](const Task& task) {
        const Trace trace = traceOf(problem, run, limits, lastStep,
                                    format == FileFormat::Csv ? mostCsvSteps : mostPrintedSteps, task);
        return Export{[=] { return encodeTable(trace, format); }, trace.isCutShort ? trace.ending : ""};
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
            const QString caveat = moments.back().snapshot->outcome ? "" : cutShortNote(mostPrintedSteps);
            return Export{[=] { return encodeSlides(moments, headingOf(run, *problem), caveat); }, caveat};
        };
}

ExportWork exportWorksheet(MainWindow& window, int variants, std::uint64_t seed) {
    return [=, problem = window.document().problem(), run = window.document().run()](const Task& task) {
        const std::vector<Exercise> exercises = exercisesOf(problem, run, variants, seed, task);
        const bool isCutShort =
            std::ranges::any_of(exercises, [](const Exercise& each) { return each.trace.isCutShort; });
        return Export{[=] { return worksheetPdf(exercises); },
                      isCutShort ? cutShortNote(mostExerciseSteps) : ""};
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
