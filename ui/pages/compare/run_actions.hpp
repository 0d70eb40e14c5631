#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// What concerns all runs: adding some, the textbook's table, and the switch to an experiment by depth.
QWidget* makeRunActions(Document& document);

/// As the scene has it, or else as is usual for its problem.
bool showsTextbook(const Document& document);

} // namespace searchlab
