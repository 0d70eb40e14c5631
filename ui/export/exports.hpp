#pragma once

#include "ui/export/export.hpp"
#include "ui/export/on_screen.hpp"

// What the window can export, as it is at the call. Each throws an InputError for a format that does not
// suit.
namespace searchlab {

inline constexpr std::uint64_t mostPrintedSteps = 200;

ExportWork exportWindow(QWidget& window, FileFormat format);
ExportWork exportProblem(const OnScreen& shown, FileFormat format);
ExportWork exportTree(const OnScreen& shown, FileFormat format);
/// One of `shown.charts()`.
ExportWork exportChart(const OnScreen& shown, QWidget& chart, FileFormat format);
/// The page's own table where it has one, and otherwise the trace up to that step.
ExportWork exportTable(const OnScreen& shown, FileFormat format, std::uint64_t lastStep);

} // namespace searchlab
