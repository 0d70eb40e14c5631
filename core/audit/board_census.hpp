#pragma once

#include "core/audit/census.hpp"
#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// Breadth-first from the goal along reversed moves. Where there are too many boards for that, it stops
/// after a whole layer, and adds the boards on shortest solutions of seeded scrambles.
Census censusOfBoards(const BoardProblemPtr& problem, std::uint64_t seed, const Task& task);

} // namespace searchlab
