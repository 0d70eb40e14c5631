#include "core/analysis/guarantee.hpp"

#include "core/analysis/verdicts.hpp"
#include "core/text/cost_format.hpp"

namespace searchlab {
namespace {

Guarantee byFewestMoves(const QString& algorithm, const Problem& problem) {
    if (problem.hasEqualCosts()) {
        return {true, algorithm + " finds the fewest moves, and every move costs the same"};
    }
    return {false, algorithm + " finds the fewest moves, and here moves differ in cost"};
}

Guarantee byLowestCost(const Rules& rules, const Problem& problem) {
    if (rules.goalTest == GoalTest::Generate && !problem.hasEqualCosts()) {
        return {false, "the goal was accepted as soon as it was made, before a cheaper path could turn up"};
    }
    return {true, "uniform-cost search takes nodes in order of cost"};
}

Guarantee byHeuristic(const RunSpec& run, const Rules& rules, const Problem& problem) {
    if (rules.weight == 0 || heuristicOf(run, problem).name == zeroHeuristic().name) {
        const Guarantee byCost = byLowestCost(rules, problem);
        return byCost.holds ? Guarantee{true, "f is g alone, so a cheaper path is always tried first"}
                            : byCost;
    }
    const Promise promise = promiseOf(run, problem);
    if (promise == Promise::Overestimates) {
        return {false, "this heuristic can overestimate"};
    }
    if (rules.weight > 1) {
        return {false, "with weight " + CostFormat({1, rules.weight})(rules.weight) +
                           ", the weighted h can overestimate"};
    }
    if (rules.goalTest == GoalTest::Generate) {
        return {false, "the goal was accepted as soon as it was made, before a cheaper path could turn up"};
    }
    if (promise == Promise::Unknown) {
        return {.reason = recordedVerdict(run, problem)
                              ? "the audit found no overestimate, but a sample is no proof"
                              : "only an audit can tell whether this heuristic is admissible",
                .isUndecided = true};
    }
    if (rules.duplicates != Duplicates::Closed) {
        return {true, "h never overestimates"};
    }
    if (promise == Promise::Consistent) {
        return {true, "h is consistent, so no state needs reopening"};
    }
    return {false, "h is not consistent, and expanded states are never reopened"};
}

} // namespace

QString Guarantee::sentence() const {
    return (holds ? "Guaranteed shortest: " : "Not guaranteed shortest: ") + reason + '.';
}

Guarantee guaranteeOf(const RunSpec& run, const Problem& problem) {
    const Rules rules = resolveRules(run, problem);
    switch (run.algorithm) {
    case Algorithm::Bfs: return byFewestMoves("breadth-first search", problem);
    case Algorithm::Ids: return byFewestMoves("iterative deepening", problem);
    case Algorithm::Dfs: return {false, "depth-first search keeps the first path that it finds"};
    case Algorithm::Greedy: return {false, "greedy search ignores the cost so far"};
    case Algorithm::Ucs: return byLowestCost(rules, problem);
    case Algorithm::AStar:
    case Algorithm::IdaStar: break;
    }
    return byHeuristic(run, rules, problem);
}

} // namespace searchlab
