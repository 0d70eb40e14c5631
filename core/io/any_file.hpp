#pragma once

#include "core/io/graph/graph_file.hpp"
#include "core/io/lesson/lesson.hpp"

// Opening whatever the user brings: a lesson, a link, a board, a graph or a grid, told apart by content.
namespace searchlab {

struct Opened {
    Lesson lesson;            ///< for a bare problem, one scene with the usual run
    bool isLesson = false;    ///< and not a bare problem
    bool isEstimates = false; ///< the problem is the current one, with new estimates
    std::size_t scene = 0;    ///< the one that a link leads to
};

/// A table of estimates goes to `current`, if that is a graph. Throws an InputError.
Opened openText(const QString& text, const ProblemPtr& current = {});

/// The same for a file, with a problem's options such as from and to.
Opened openFile(const QString& path, const ProblemPtr& current = {}, const Options& options = {});

/// The same for a file's text. The path may be empty, and is not put in front of errors.
Opened openFileText(const QString& text, const QString& path, const ProblemPtr& current = {},
                    const Options& options = {});

/// For text that must be a link.
Opened openLink(const QString& link);

/// Text that openText reads back: a graph in that format, a grid as a drawing, and any other as a line of
/// JSON.
QString problemAsText(const Problem& problem, GraphFormat format = GraphFormat::Csv);

} // namespace searchlab
