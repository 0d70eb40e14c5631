#pragma once

#include "core/io/graph/graph_draft.hpp"
#include "core/io/grid/grid_drawing.hpp"
#include "core/io/literal/source.hpp"

// The problems in a Python or JSON text. All throw an InputError that names the line.
namespace searchlab {

/// With the estimates, positions, start and goals that stand beside it.
void readLiteralGraph(const Source& source, bool isDirected, GraphDraft& draft);
/// Only the estimates, for a graph that the draft holds already.
void readLiteralEstimates(const Source& source, GraphDraft& draft);

/// The first value that is plainly a maze, and not a matrix, or null.
const Literal* findLiteralMaze(const Source& source);
/// A square of zeros and ones with no name could be either. It is refused unless it is symmetric, as few
/// mazes are.
void checkMatrixIsNoMaze(const Source& source, Warnings& warnings);
GridDrawing readLiteralMaze(const Source& source, Warnings& warnings);

/// Each as parseBoard reads it, or empty.
struct WrittenBoards {
    QString start;
    QString goal;
    bool hasBlank = false;
    qint64 startLine = 0;
    qint64 goalLine = 0;
};

WrittenBoards findLiteralBoards(const Source& source, Warnings& warnings);

} // namespace searchlab
