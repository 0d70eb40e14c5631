#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The goal board, with the puzzle's size and its named goals or ways of turning.
QWidget* makeGoalPanel(Document& document);

} // namespace searchlab
