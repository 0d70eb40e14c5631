#pragma once

#include "core/engine/solve.hpp"
#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// The quickest run that is sure to find a shortest solution to this problem.
RunSpec shortestRunFor(const Problem& problem);

/// The cost of a shortest solution; empty if there is none, or if a limit came first.
/// Throws std::bad_alloc.
std::optional<double> shortestCost(const Problem& problem, const Limits& limits = {}, const Task& task = {});

/// What is known of the way to a board's goal.
struct DistanceFound {
    Result result;
    int atLeast = 0; ///< moves; the true distance if solved
};

/// Like shortestCost, but it also tells how far it got before a limit.
DistanceFound seekDistance(const BoardProblem& problem, const Limits& limits, const Task& task = {});

} // namespace searchlab
