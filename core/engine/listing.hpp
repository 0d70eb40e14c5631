#pragma once

#include "core/engine/problem.hpp"
#include "core/search/state_list.hpp"

// A problem's defaults find out about its space by listing it.
namespace searchlab {

/// Past this many states, a listing throws an InputError.
inline constexpr std::size_t mostListedStates = 1'000'000;

/// The states that the start leads to, breadth-first.
struct ReachableStates {
    explicit ReachableStates(const Problem& problem);

    StateList states;
    std::vector<std::vector<std::uint32_t>> sources; ///< by state: those with a move to it, each once
    bool hasEqualCosts = true;
};

/// The states that can reach a goal: Dijkstra's algorithm along reversed moves.
class GoalDistances {
public:
    GoalDistances(const Problem& problem, const Task& task);

    /// Infinite if there is no way.
    double from(StateView state) const;
    /// In moves, of a cheapest solution; -1 if there is no goal.
    int greatestDepth() const { return static_cast<int>(byDepth_.size()) - 1; }
    State randomState(Random& random) const;
    State randomStateAt(int depth, Random& random) const;

private:
    StateList states_;
    std::vector<double> distances_;
    std::vector<std::vector<std::uint32_t>> byDepth_;
};

} // namespace searchlab
