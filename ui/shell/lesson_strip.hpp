#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// A lesson's title, scenes and guidance. It folds away, and is hidden while no lesson is open.
QWidget* makeLessonStrip(Document& document, QWidget* parent);

} // namespace searchlab
