#include "ui/export/exports.hpp"

#include "core/teaching/print/latex.hpp"
#include "core/text/input_error.hpp"
#include "ui/export/captions.hpp"
#include "ui/export/paper.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/export/tikz.hpp"
#include "ui/views/chart_data.hpp"
#include "ui/widgets/table_data.hpp"

#include <QScopeGuard>

namespace searchlab {
namespace {

constexpr std::uint64_t mostCsvSteps = 10'000;

bool isPicture(FileFormat format) {
    return format != FileFormat::Tex && format != FileFormat::Csv;
}

void requireFormat(bool suits, const QString& message) {
    if (!suits) {
        throw InputError(message);
    }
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
    return [bytes = paper.toPdf()] { return bytes; };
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

} // namespace

ExportWork exportWindow(QWidget& window, FileFormat format) {
    requireFormat(isPicture(format), tr("The window is exported as PNG, SVG or PDF."));
    return exportOf(renderFigure(figureOfWidget(window), format, window.devicePixelRatioF()));
}

ExportWork exportProblem(const OnScreen& shown, FileFormat format) {
    requireFormat(format != FileFormat::Csv, tr("The problem is exported as PNG, SVG, PDF or LaTeX."));
    const Moment moment = shown.moment();
    const QString caption = captionOf(moment, shown.document);
    return format == FileFormat::Tex
               ? exportOf(encoderOf(problemTikz(moment, caption)))
               : exportFigure([moment] { return problemFigure(moment); }, caption, format);
}

ExportWork exportTree(const OnScreen& shown, FileFormat format) {
    requireFormat(format != FileFormat::Csv, tr("The tree is exported as PNG, SVG, PDF or LaTeX."));
    const Moment moment = shown.moment();
    Figure tree = treeFigure(moment);
    const QString caption =
        captionOf(moment, shown.document) +
        (moment.snapshot->treeIsWhole ? "" : ' ' + tr("Only the current path and its siblings are shown."));
    return format == FileFormat::Tex ? exportOf(encoderOf(treeTikz(moment, caption)))
                                     : exportFigure([tree] { return tree; }, caption, format);
}

ExportWork exportChart(const OnScreen& shown, QWidget& chart, FileFormat format) {
    const QString caption = captionOf(chart, shown);
    if (!isPicture(format)) {
        return exportNumbers(dynamic_cast<const ChartData&>(chart).numbers(), caption, format);
    }
    const PaperTheme onPaper(ThemeOverride::Reach::OpenWindows);
    const auto restore = qScopeGuard([&chart, onScreen = chart.size()] { chart.resize(onScreen); });
    chart.resize(680, 400);
    return exportOf(renderFigure(captioned(figureOfWidget(chart), caption), format));
}

ExportWork exportTable(const OnScreen& shown, FileFormat format, std::uint64_t lastStep) {
    if (const QWidget* table = shown.table()) {
        return exportNumbers(dynamic_cast<const TableData&>(*table).table(), captionOf(*table, shown),
                             format);
    }
    const Document& document = shown.document;
    return [=, problem = document.problem(), run = document.run(),
            limits = document.limits()](const Task& task) {
        const std::uint64_t mostSteps = format == FileFormat::Csv ? mostCsvSteps : mostPrintedSteps;
        Trace trace = traceOf(problem, run, limits, lastStep, mostSteps, task);
        trace.heading += ' ' + describeProblem(*problem);
        return Export{{[=] { return renderTable(trace, format); }},
                      trace.isCutShort ? std::optional(mostSteps) : std::nullopt};
    };
}

} // namespace searchlab
