#pragma once

#include "core/io/lesson.hpp"
#include "core/io/options.hpp"

// Opening whatever the user brings: a lesson, a board, a graph or a grid, told apart by content.
namespace searchlab {

struct Opened {
    Lesson lesson;         ///< for a bare problem, one scene with the usual run
    bool isLesson = false; ///< and not a bare problem
};

/// A table of estimates goes to `current`, if that is a graph. Throws an InputError.
Opened openText(const QString& text, const ProblemPtr& current = {});

/// The same for a file, with a problem's options such as from and to.
Opened openFile(const QString& path, const ProblemPtr& current = {}, const Options& options = {});

} // namespace searchlab
