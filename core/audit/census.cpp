#include "core/audit/census.hpp"

#include "core/audit/board_census.hpp"
#include "core/search/cost.hpp"

#include <queue>

namespace searchlab {
namespace {

/// Dijkstra's algorithm from the goals, along reversed moves.
Census censusOfMap(const ProblemPtr& problem, const Task& task) {
    Census census(problem);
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
        const std::uint32_t index = indexOfPlace[place] = census.states.add(state);
        if (index % 4096 == 0) {
            task.report("Measuring true distances", index / static_cast<double>(best.size()));
        }
        census.distances.push_back(distance);
        census.onward.push_back(problem->isGoal(state) ? index : onward);
        for (const Transition& back : problem->predecessors(state)) {
            const int source = back.state[0];
            census.moveSources.push_back(source);
            census.moveCosts.push_back(back.cost);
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
    return census;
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

CensusPtr takeCensus(const ProblemPtr& problem, std::uint64_t seed, const Task& task) {
    const BoardProblemPtr board = asBoard(problem);
    return std::make_shared<const Census>(board ? censusOfBoards(board, seed, task)
                                                : censusOfMap(problem, task));
}

} // namespace searchlab
