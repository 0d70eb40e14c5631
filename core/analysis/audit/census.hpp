#pragma once

#include "core/analysis/audit/cost_list.hpp"
#include "core/engine/memory.hpp"
#include "core/engine/problem.hpp"
#include "core/search/state_list.hpp"

// An audit has three stages. A Census lists states with their true distances, once for a problem's goal.
// An Audit asks one heuristic about them all and gives the verdicts. A Detour then shows the harm done.
namespace searchlab {

/// States that can reach the goal, nearest first, with their true distances and the moves into them.
struct Census {
    explicit Census(ProblemPtr counted) : problem(std::move(counted)), states(problem->start().size()) {}

    std::size_t size() const { return distances.size(); }
    State state(std::size_t index) const { return copyOf(states[index]); }
    std::size_t moveCount() const { return moveSources.size(); }
    double moveCost(std::size_t move) const { return moveCosts.empty() ? 1 : moveCosts[move]; }
    /// A shortest solution, from this state to a goal.
    std::vector<State> solutionFrom(std::size_t index) const;

    /// Spares the lists by state from being copied as they grow.
    void reserve(std::size_t stateCount);
    /// What it counts for against the memory limit, once it has that many more states and moves.
    std::uint64_t bytesWith(std::size_t moreStates = 0, std::size_t moreMoves = 0) const;

    ProblemPtr problem;
    bool isExhaustive = true;
    int radius = 0; ///< if not exhaustive: every state this near the goal is here, and a sample beyond

    /// Past size() come the sample's neighbours, whose distances are unknown.
    StateList states;
    std::vector<double> distances;
    std::vector<std::uint32_t> onward; ///< the next state of a shortest solution; a goal has itself

    /// The moves into state i are numbered from firstMove[i] up to firstMove[i + 1].
    std::vector<std::uint32_t> firstMove{0};
    FlatArray<std::uint32_t> moveSources;
    CostList moveCosts; ///< empty if every move costs 1
};

using CensusPtr = std::shared_ptr<const Census>;

inline constexpr std::uint64_t defaultSeed = 1;

/// Exhaustive for maps, for boards of up to 10 cells, and for other problems up to a million states. The seed
/// chooses the sample on larger boards.
/// Throws a MemoryLimitError before it outgrows the budget.
CensusPtr takeCensus(const ProblemPtr& problem, std::uint64_t seed = defaultSeed, const Task& task = {},
                     const MemoryBudget& budget = MemoryBudget());

} // namespace searchlab
