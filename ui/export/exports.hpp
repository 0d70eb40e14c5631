#pragma once

#include "ui/export/export.hpp"

// What the window can export, as it is at the call. Each throws an InputError for a format that does not
// suit.
namespace searchlab {

class MainWindow;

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
