#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// The fields for the size, the depths, the number of boards and the seed of the scene's experiment.
QWidget* makePlanControls(Document& document);

} // namespace searchlab
