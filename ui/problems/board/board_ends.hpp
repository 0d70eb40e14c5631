#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The start and the goal side by side, each to be edited by dragging, and how far apart they are.
QWidget* makeBoardEnds(Document& document);

} // namespace searchlab
