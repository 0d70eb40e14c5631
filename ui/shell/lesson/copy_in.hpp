#pragma once

#include "core/io/lesson/lesson.hpp"

// Bringing scenes of another lesson into the one that is open.
namespace searchlab {

class MainWindow;

/// Asks which, if there is more than one.
void copyIn(MainWindow& window, const Lesson& from);
/// A file with a bare problem gives one scene.
void copyInFromFile(MainWindow& window);

} // namespace searchlab
