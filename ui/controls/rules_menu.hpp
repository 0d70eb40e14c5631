#pragma once

#include "ui/controls/run_controls.hpp"

namespace searchlab {

/// The presets and the four settings of one run.
QMenu* makeRulesMenu(const RunHandle& handle, QWidget* parent);

} // namespace searchlab
