#pragma once

#include "core/engine/solve.hpp"
#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// The cost of a shortest solution; empty if there is none, or if a limit came first.
/// Throws std::bad_alloc.
std::optional<double> shortestCost(const Problem& problem, const Limits& limits = {}, const Task& task = {});

/// What is known of the way to the goal, where costs are moves.
struct DistanceFound {
    Result result;
    int atLeast = 0; ///< moves; the true distance if solved
};

/// Like shortestCost, but it also tells how far it got before a limit.
DistanceFound seekDistance(const Problem& problem, const Limits& limits, const Task& task = {});

} // namespace searchlab
