#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// Its menu sets the form in which the chosen run's script gets a board. It hides itself where there is none.
QWidget* makeFormButton(Document& document, QWidget* parent);

} // namespace searchlab
