#include "core/analysis/audit/census.hpp"

#include "core/analysis/audit/board_census.hpp"
#include "core/search/cost.hpp"

#include <queue>

namespace searchlab {
namespace {

/// Dijkstra's algorithm from the goals, along reversed moves.
void countPlaces(Census& census, const MemoryBudget& budget, const Task& task) {
    const ProblemPtr& problem = census.problem;
    budget.require(census.bytesWith());
    census.reserve(problem->placeCount());
    using Reached = std::tuple<double, std::uint32_t, int>; // distance, the state it leads to, place
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> waiting;
    std::vector<double> best(problem->placeCount(), infinity);
    for (int place = 0; place < problem->placeCount(); ++place) {
        if (problem->isGoal({&place, 1})) {
            best[place] = 0;
            waiting.emplace(0, 0, place);
        }
    }
    std::vector<std::uint32_t> indexOfPlace(best.size());
    while (!waiting.empty()) {
        const auto [distance, onward, place] = waiting.top();
        waiting.pop();
        if (distance > best[place]) {
            continue;
        }
        const StateView state(&place, 1);
        const std::vector<Transition> waysBack = problem->predecessors(state);
        budget.require(census.bytesWith(1, waysBack.size()) + 2 * waiting.size() * sizeof(Reached));
        const std::uint32_t index = indexOfPlace[place] = census.states.add(state);
        if (index % 4096 == 0) {
            task.report("Measuring true distances", index / static_cast<double>(best.size()));
        }
        census.distances.push_back(distance);
        census.onward.push_back(problem->isGoal(state) ? index : onward);
        for (const Transition& back : waysBack) {
            const int source = back.state[0];
            census.moveSources.append(source);
            census.moveCosts.append(back.cost);
            if (distance + back.cost < best[source]) {
                best[source] = distance + back.cost;
                waiting.emplace(best[source], index, source);
            }
        }
        census.firstMove.push_back(census.moveCount());
    }
    for (std::uint32_t& source : census.moveSources) {
        source = indexOfPlace[source];
    }
}

} // namespace

std::vector<State> Census::solutionFrom(std::size_t index) const {
    std::vector<State> path{state(index)};
    while (onward[index] != index) {
        index = onward[index];
        path.push_back(state(index));
    }
    return path;
}

void Census::reserve(std::size_t stateCount) {
    distances.reserve(stateCount);
    onward.reserve(stateCount);
    firstMove.reserve(stateCount + 1);
}

std::uint64_t Census::bytesWith(std::size_t moreStates, std::size_t moreMoves) const {
    constexpr std::uint64_t perState = sizeof(double) + 2 * sizeof(std::uint32_t);
    // On a map: the working arrays of Dijkstra's algorithm, whose room later goes to a heuristic's table.
    constexpr std::uint64_t perPlace = sizeof(double) + sizeof(std::uint32_t);
    constexpr std::uint64_t perMove = sizeof(std::uint32_t);
    return states.bytesWith(moreStates) + perState * (states.size() + moreStates) +
           perPlace * problem->placeCount() + perMove * (moveCount() + moreMoves) + moveCosts.bytes();
}

CensusPtr takeCensus(const ProblemPtr& problem, std::uint64_t seed, const Task& task,
                     const MemoryBudget& budget) {
    const auto census = std::make_shared<Census>(problem);
    if (asBoard(problem)) {
        countBoards(*census, seed, budget, task);
    } else {
        countPlaces(*census, budget, task);
    }
    return census;
}

} // namespace searchlab
