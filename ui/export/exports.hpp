#pragma once

#include "core/engine/task.hpp"
#include "ui/export/figure.hpp"

// Every export has two halves, so that the window never waits for a search: the work that may run on any
// thread, and the drawing, which belongs to the GUI thread.
namespace searchlab {

class MainWindow;

struct Export {
    std::function<QByteArray()> encode;
    QString caveat; ///< says so if it holds only the first steps
};

/// Owns all that it needs. Any of these throws an InputError for a format that does not suit.
using ExportWork = std::function<Export(const Task&)>;

ExportWork exportWindow(MainWindow& window, FileFormat format);
ExportWork exportProblem(MainWindow& window, FileFormat format);
ExportWork exportTree(MainWindow& window, FileFormat format);
/// One of chartsOf.
ExportWork exportChart(QWidget& chart, FileFormat format);
/// The page's own table where it has one, and otherwise the trace up to that step.
ExportWork exportTable(MainWindow& window, FileFormat format, std::uint64_t lastStep);
/// A PDF with a page for each step.
ExportWork exportSlides(MainWindow& window, FileFormat format);
ExportWork exportWorksheet(MainWindow& window, int variants, std::uint64_t seed);

/// Those in sight on the page.
QList<QWidget*> chartsOf(const MainWindow& window);

} // namespace searchlab
