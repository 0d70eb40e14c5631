#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The size of the board, for pages that look at all boards at once. Hidden for other problems.
QWidget* makeSizeChooser(Document& document);

} // namespace searchlab
