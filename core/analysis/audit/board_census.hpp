#pragma once

#include "core/analysis/audit/census.hpp"
#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// Fills an empty census of a board problem, breadth-first from the goal along reversed moves. Where there
/// are too many boards for that, it stops after a whole layer, and adds the boards on shortest solutions of
/// seeded scrambles.
void countBoards(Census& census, std::uint64_t seed, const MemoryBudget& budget, const Task& task);

} // namespace searchlab
