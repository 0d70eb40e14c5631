#pragma once

#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// A move undone, as the cells that change and the cell that each takes its value from.
using Shuffle = std::vector<std::pair<int, int>>;

/// The problem's own predecessors, as shuffles that are quick to apply to any board.
/// Moves depend at most on where the lowest number is, so one sample board for each cell covers them all.
std::vector<std::vector<Shuffle>> shufflesByLowestCell(const BoardProblem& problem);

} // namespace searchlab
