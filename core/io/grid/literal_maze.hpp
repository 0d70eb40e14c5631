#pragma once

#include "core/io/grid/grid_drawing.hpp"
#include "core/io/literal/source.hpp"

// The maze in a Python or JSON text. A fault throws an InputError that names the line.
namespace searchlab {

/// The first value that is plainly a maze, and not a matrix, or null.
const Literal* findLiteralMaze(const Source& source);
/// A square of zeros and ones with no name could be either. It is refused unless it is symmetric, as few
/// mazes are.
void checkMatrixIsNoMaze(const Source& source, Warnings& warnings);
GridDrawing readLiteralMaze(const Source& source, Warnings& warnings);

} // namespace searchlab
