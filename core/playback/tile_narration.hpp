#pragma once

#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// Three lines on the tile in that cell: how its index becomes a row and a column, the same for its home,
/// and the way from one to the other.
QString narrateTile(const BoardProblem& problem, StateView board, int cell);

} // namespace searchlab
