#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The lesson's title, and the title and notes of this scene.
void editNotes(QWidget& window, Document& document);

} // namespace searchlab
