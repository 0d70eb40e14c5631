#pragma once

class QWidget;

namespace searchlab {

class ExportQueue;

/// One line on the export under way, with a bar and a button that cancels it; then how it ended.
QWidget* makeExportMeter(ExportQueue& queue);

} // namespace searchlab
