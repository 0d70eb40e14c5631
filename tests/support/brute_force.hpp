#pragma once

#include "core/engine/problem.hpp"

#include <map>

namespace searchlab::testing {

/// The cheapest cost from the start to each state that it leads to, by relaxing moves until nothing changes.
inline std::map<State, double> costsFromStart(const Problem& problem) {
    std::map<State, double> costs{{problem.start(), 0}};
    for (std::vector<State> changed{problem.start()}; !changed.empty();) {
        for (const State& state : std::exchange(changed, {})) {
            for (const Transition& move : problem.successors(state, Order::Forward)) {
                const double cost = costs[state] + move.cost;
                if (const auto known = costs.find(move.state); known == costs.end() || cost < known->second) {
                    costs[move.state] = cost;
                    changed.push_back(move.state);
                }
            }
        }
    }
    return costs;
}

/// Infinite if there is no solution.
inline double cheapestSolution(const Problem& problem) {
    double best = infinity;
    for (const auto& [state, cost] : costsFromStart(problem)) {
        best = problem.isGoal(state) ? std::min(best, cost) : best;
    }
    return best;
}

} // namespace searchlab::testing
