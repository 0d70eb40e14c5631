#include "core/analysis/audit/census.hpp"

#include "core/analysis/audit/board_census.hpp"
#include "core/engine/listing.hpp"
#include "core/search/cost.hpp"
#include "core/text/tr.hpp"

#include <cmath>
#include <queue>

namespace searchlab {
namespace {

/// Dijkstra's algorithm from the goals, along reversed moves. Until it ends, a state goes by the number
/// that it got when it was met, which on a map is its place.
class StateCounter {
public:
    StateCounter(Census& census, const MemoryBudget& budget)
        : problem_(*census.problem), isMap_(problem_.isMap()), budget_(budget), census_(census),
          met_(census.states.width()) {
        budget.require(census.bytesWith());
        census.reserve(problem_.placeCount());
        best_.resize(problem_.placeCount(), infinity);
    }

    void count(const Task& task) {
        for (const State& goal : problem_.goalStates()) {
            reach(goal, 0, 0);
        }
        while (!waiting_.empty() && met_.size() <= mostListedStates) {
            const auto [distance, onward, number] = waiting_.top();
            waiting_.pop();
            if (census_.size() % 4096 == 0) {
                task.report(tr("Measuring true distances"),
                            isMap_ ? static_cast<double>(census_.size()) / problem_.placeCount() : -1);
            }
            if (distance <= best_[number]) {
                settle(stateNumbered(number), distance, onward);
            }
        }
        if (!waiting_.empty()) {
            census_.isExhaustive = false;
            census_.radius = static_cast<int>(std::ceil(census_.distances.back())) - 1;
        }
        renumberSources();
    }

private:
    using Reached =
        std::tuple<double, std::uint32_t, std::uint32_t>; // distance, the state it leads to, number

    State stateNumbered(std::uint32_t number) const {
        return isMap_ ? State{static_cast<int>(number)} : copyOf(met_[number]);
    }

    std::uint32_t reach(StateView state, double distance, std::uint32_t onward) {
        const std::uint32_t number = isMap_ ? static_cast<std::uint32_t>(state[0]) : met_.add(state);
        if (number == best_.size()) {
            best_.push_back(infinity);
        }
        if (distance < best_[number]) {
            best_[number] = distance;
            waiting_.emplace(distance, onward, number);
        }
        return number;
    }

    void settle(const State& state, double distance, std::uint32_t onward) {
        const std::vector<Transition> waysBack = problem_.predecessors(state);
        requireRoom(waysBack.size());
        const std::uint32_t index = census_.states.add(state);
        census_.distances.push_back(distance);
        census_.onward.push_back(problem_.isGoal(state) ? index : onward);
        for (const Transition& back : waysBack) {
            census_.moveSources.append(reach(back.state, distance + back.cost, index));
            census_.moveCosts.append(back.cost);
        }
        census_.firstMove.push_back(census_.moveCount());
    }

    /// This also adds the states that were met but not settled.
    void renumberSources() {
        constexpr std::uint32_t unknown = UINT32_MAX;
        std::vector<std::uint32_t> indices(best_.size(), unknown);
        for (std::uint32_t& source : census_.moveSources) {
            if (indices[source] == unknown) {
                const State state = stateNumbered(source);
                if (!census_.states.find(state)) {
                    requireRoom(0);
                }
                indices[source] = census_.states.add(state);
            }
            source = indices[source];
        }
    }

    /// For one more state, with so many moves into it.
    void requireRoom(std::size_t moves) const {
        const std::uint64_t listed = isMap_ ? 0 : met_.bytesWith(moves) + 3 * sizeof(double) * met_.size();
        budget_.require(census_.bytesWith(1, moves) + listed + 2 * waiting_.size() * sizeof(Reached));
    }

    const Problem& problem_;
    bool isMap_;
    const MemoryBudget& budget_;
    Census& census_;
    StateList met_; ///< empty on a map
    std::vector<double> best_;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> waiting_;
};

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
        StateCounter(*census, budget).count(task);
    }
    return census;
}

} // namespace searchlab
