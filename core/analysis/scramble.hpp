#pragma once

#include "core/problems/board/board_problem.hpp"
#include "core/search/random.hpp"

namespace searchlab {

/// Any board that can reach the goal, each as likely as the others.
State randomBoard(const BoardProblem& problem, Random& random);

/// The greatest depth that boardAtDepth accepts.
int deepestScramble(const BoardProblem& problem, const Task& task = {});

/// A board whose shortest solution has exactly `depth` moves: uniform where the space can be listed, and
/// otherwise the end of a walk that leaves the goal with every move. Throws an InputError if too deep.
State boardAtDepth(const BoardProblem& problem, int depth, Random& random, const Task& task = {});

} // namespace searchlab
