#include "core/analysis/guarantee.hpp"

#include "core/analysis/verdicts.hpp"

namespace searchlab {
namespace {

Guarantee byLowestCost(const Rules& rules, const Problem& problem) {
    if (rules.goalTest == GoalTest::Generate && !problem.hasEqualCosts()) {
        return {false, Guarantee::Reason::EarlyGoalTest};
    }
    return {true};
}

Guarantee byHeuristic(const RunSpec& run, const Rules& rules, const Problem& problem) {
    using enum Guarantee::Reason;
    const HeuristicEntry heuristic = heuristicOf(run, problem);
    if (rules.weight == 0 || heuristic.name == zeroHeuristic().name) {
        return byLowestCost(rules, problem);
    }
    // An audit looks only toward the goal, so it cannot vouch for the same estimate aimed at the start.
    const bool aimsBack = hasTwoSides(run.algorithm) && heuristic.makeBackward;
    const Promise promise = aimsBack ? heuristic.promise : promiseOf(run, problem);
    if (promise == Promise::Overestimates) {
        return {false, Overestimates};
    }
    if (rules.weight > 1) {
        return {false, Weighted};
    }
    if (rules.goalTest == GoalTest::Generate) {
        return {false, EarlyGoalTest};
    }
    if (promise == Promise::Unknown) {
        return {.reason = recordedVerdict(run, problem) ? OnlySampled : NotAudited, .isUndecided = true};
    }
    if (rules.duplicates != Duplicates::Closed) {
        return {true, Admissible};
    }
    return promise == Promise::Consistent ? Guarantee{true, Consistent} : Guarantee{false, NeverReopened};
}

} // namespace

Guarantee guaranteeOf(const RunSpec& run, const Problem& problem) {
    const Rules rules = resolveRules(run, problem);
    if (run.search) {
        return {false, Guarantee::Reason::OwnSearch, true, run.algorithm};
    }
    Guarantee guarantee;
    switch (rowOf(run.algorithm).optimality) {
    case Optimality::Never: break;
    case Optimality::FewestMoves:
        guarantee = problem.traits().knowsItsCosts ? Guarantee{problem.hasEqualCosts()}
                                                   : Guarantee{false, Guarantee::Reason::UnknownCosts, true};
        break;
    case Optimality::LowestCost: guarantee = byLowestCost(rules, problem); break;
    case Optimality::IfAdmissible: guarantee = byHeuristic(run, rules, problem); break;
    }
    if (!guarantee.holds && problem.traits().isTree && problem.goalStates().size() == 1) {
        guarantee = {true, Guarantee::Reason::OnlyPath};
    }
    guarantee.algorithm = run.algorithm;
    guarantee.weight = rules.weight;
    return guarantee;
}

} // namespace searchlab
