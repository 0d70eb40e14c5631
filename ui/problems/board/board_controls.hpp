#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The field where a board is typed, and the Scramble menu.
QWidget* makeBoardControls(Document& document);

} // namespace searchlab
