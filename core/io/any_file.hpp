#pragma once

#include "core/io/graph/graph_file.hpp"
#include "core/io/lesson.hpp"

// Opening whatever the user brings: a lesson, a board, a graph or a grid, told apart by content.
namespace searchlab {

struct Opened {
    Lesson lesson;            ///< for a bare problem, one scene with the usual run
    bool isLesson = false;    ///< and not a bare problem
    bool isEstimates = false; ///< the problem is the current one, with new estimates
};

/// A table of estimates goes to `current`, if that is a graph. Throws an InputError.
Opened openText(const QString& text, const ProblemPtr& current = {});

/// The same for a file, with a problem's options such as from and to.
Opened openFile(const QString& path, const ProblemPtr& current = {}, const Options& options = {});

/// A graph in that format, or a grid as a drawing: text that openText reads back. Not for boards.
QString problemAsText(const Problem& problem, GraphFormat format = GraphFormat::Csv);

} // namespace searchlab
