#pragma once

#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// A few lines on the tile in that cell: how its index becomes a row and a column, the same for its home,
/// and what the heuristic makes of that. The working has no shares if the heuristic is not a sum, or absent.
QString narrateTile(const BoardProblem& problem, StateView board, int cell, const Working& working);

} // namespace searchlab
