#pragma once

#include "ui/problems/grid/grid_editor.hpp"

namespace searchlab {

/// The two ends as text, and 4 or 8 moves.
QWidget* makeGridControls(Document& document);

/// The row above the editor: its brushes, and the generators.
QWidget* makeGridTools(Document& document, GridEditor& editor);

} // namespace searchlab
