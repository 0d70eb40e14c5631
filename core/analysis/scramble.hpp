#pragma once

#include "core/problems/board/board_problem.hpp"
#include "core/search/random.hpp"

// The older names of three members.
namespace searchlab {

inline State randomBoard(const BoardProblem& problem, Random& random) {
    return problem.randomBoard(random);
}

inline int deepestScramble(const Problem& problem, const Task& task = {}) {
    return problem.deepestScramble(task);
}

inline State boardAtDepth(const Problem& problem, int depth, Random& random, const Task& task = {}) {
    return problem.scramble(depth, random, task);
}

} // namespace searchlab
