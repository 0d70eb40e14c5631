#pragma once

#include "core/problems/graph/graph_problem.hpp"

namespace searchlab {

inline constexpr int mostStatesAsGraph = 120;

/// The states that the start leads to as the nodes of a graph, with the heuristic as its table, if there is
/// one. Null if there are too many, or none is a goal.
std::shared_ptr<const GraphProblem> stateGraphOf(const Problem& problem, const Heuristic* heuristic);

} // namespace searchlab
