#include "core/engine/listing.hpp"

#include "core/search/random.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"

#include <queue>

namespace searchlab {
namespace {

std::uint32_t addToListing(StateList& states, StateView state) {
    const std::uint32_t index = states.add(state);
    if (states.size() > mostListedStates) {
        throw InputError(tr("This needs a list of the problem's states, and there are more than %1.")
                             .arg(formatCount(mostListedStates)));
    }
    return index;
}

} // namespace

ReachableStates::ReachableStates(const Problem& problem) : states(problem.start().size()), sources(1) {
    states.add(problem.start());
    std::optional<double> usualCost;
    for (std::uint32_t index = 0; index < states.size(); ++index) {
        for (const Transition& move : problem.successors(states[index], Order::Forward)) {
            const std::uint32_t target = addToListing(states, move.state);
            sources.resize(states.size());
            if (sources[target].empty() || sources[target].back() != index) {
                sources[target].push_back(index);
            }
            hasEqualCosts = hasEqualCosts && isSameCost(move.cost, usualCost.value_or(move.cost));
            usualCost = move.cost;
        }
    }
}

GoalDistances::GoalDistances(const Problem& problem, const Task& task) : states_(problem.start().size()) {
    using Waiting = std::tuple<double, std::size_t, std::uint32_t>; // distance, depth, state
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    const auto reach = [&](StateView state, double distance, std::size_t depth) {
        const std::uint32_t index = addToListing(states_, state);
        distances_.resize(states_.size(), infinity);
        if (distance < distances_[index]) {
            distances_[index] = distance;
            waiting.emplace(distance, depth, index);
        }
    };
    for (const State& goal : problem.goalStates()) {
        reach(goal, 0, 0);
    }
    while (!waiting.empty()) {
        const auto [distance, depth, index] = waiting.top();
        waiting.pop();
        if (distance > distances_[index]) {
            continue;
        }
        if (index % 4096 == 0) {
            task.report(tr("Measuring true distances"));
        }
        byDepth_.resize(std::max(byDepth_.size(), depth + 1));
        byDepth_[depth].push_back(index);
        for (const Transition& back : problem.predecessors(states_[index])) {
            reach(back.state, distance + back.cost, depth + 1);
        }
    }
}

double GoalDistances::from(StateView state) const {
    const auto index = states_.find(state);
    return index ? distances_[*index] : infinity;
}

State GoalDistances::randomState(Random& random) const {
    return copyOf(states_[random.below(states_.size())]);
}

State GoalDistances::randomStateAt(int depth, Random& random) const {
    return copyOf(states_[random.pick(byDepth_[depth])]);
}

} // namespace searchlab
