#include "core/engine/problem_space.hpp"

#include <algorithm>

namespace searchlab {

std::vector<Transition> neighbours(const Problem& problem, StateView state, Side side, Order order) {
    if (side == Side::Forward) {
        return problem.successors(state, order);
    }
    std::vector<Transition> predecessors = problem.predecessors(state);
    if (isReversed(order)) {
        std::ranges::reverse(predecessors);
    }
    return predecessors;
}

} // namespace searchlab
