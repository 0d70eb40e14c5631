#pragma once

#include "core/problems/board/shape.hpp"
#include "ui/document/document.hpp"

namespace searchlab {

/// The field where a board is typed, and the Scramble menu.
QWidget* makeBoardControls(Document& document);

/// Offers the usual sizes, and the board's own.
QWidget* makeShapeChooser(Document& document, const std::vector<Shape>& usual);

} // namespace searchlab
