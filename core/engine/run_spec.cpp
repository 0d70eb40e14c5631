#include "core/engine/run_spec.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/python/script_heuristic.hpp"
#include "core/text/input_error.hpp"

#include <utility>

namespace searchlab {
namespace {

Rules defaultRules(Algorithm algorithm, const Problem& problem) {
    Rules rules{algorithm};
    rules.goalTest = algorithm == Algorithm::Bfs ? GoalTest::Generate : GoalTest::Expand;
    rules.ties = problem.defaultTies();
    if (isDeepening(algorithm)) {
        rules.duplicates = problem.defaultDeepeningDuplicates();
    } else {
        const bool reopens = algorithm == Algorithm::Ucs || algorithm == Algorithm::AStar;
        rules.duplicates = reopens ? Duplicates::Reopen : Duplicates::Closed;
    }
    return rules;
}

void applyPreset(Rules& rules, Preset preset) {
    if (preset == Preset::Cs188) {
        rules.goalTest = GoalTest::Expand;
        rules.ties = Ties::Fifo;
        rules.order = Order::Listed;
        if (!isDeepening(rules.algorithm)) {
            rules.duplicates = Duplicates::Closed;
        }
    } else if (preset == Preset::Tree) {
        rules.duplicates = Duplicates::None;
    } else if (preset == Preset::AimaCode && isBestFirst(rules.algorithm)) {
        rules.ties = Ties::LowG;
        rules.duplicates = Duplicates::Reached;
    } else if (preset == Preset::AimaCode && rules.algorithm == Algorithm::Ids) {
        rules.order = Order::Reverse;
        rules.duplicates = Duplicates::Path;
    }
}

Order orderOn(const Problem& problem, Order order, Preset preset) {
    if (hasOrder(problem, order)) {
        return order;
    }
    // Berkeley's mazes list a cell's neighbours by the compass.
    const bool isMaze = preset == Preset::Cs188 && hasOrder(problem, Order::Compass);
    const Order usual = isMaze ? Order::Compass : Order::Forward;
    return isReversed(order) ? opposite(usual) : usual;
}

void refuseWhatDeepeningLacks(const Rules& rules) {
    const QString algorithm = nameOf(rules.algorithm);
    if (rules.goalTest == GoalTest::Generate) {
        throw InputError(algorithm +
                         " tests for the goal as it visits a node, so its goal test cannot be generate.");
    }
    if (keepsTable(rules.duplicates)) {
        throw InputError(
            QString("%1 keeps no table of states, so duplicates cannot be %2. Use none, parent or path.")
                .arg(algorithm, nameOf(rules.duplicates)));
    }
}

} // namespace

Rules resolveRules(const RunSpec& run, const Problem& problem) {
    Rules rules = defaultRules(run.algorithm, problem);
    applyPreset(rules, run.preset);
    rules.weight = usesWeight(run.algorithm) ? run.weight : 1;
    rules.goalTest = run.goalTest.value_or(rules.goalTest);
    rules.ties = run.ties.value_or(rules.ties);
    rules.order = orderOn(problem, run.order.value_or(rules.order), run.preset);
    rules.duplicates = run.duplicates.value_or(rules.duplicates);
    if (isDeepening(run.algorithm)) {
        refuseWhatDeepeningLacks(rules);
    }
    return rules;
}

RunSpec withAlgorithm(RunSpec run, Algorithm algorithm) {
    run.algorithm = algorithm;
    const SuspendedSettings earlier = std::exchange(run.suspended, {});
    run.goalTest = run.goalTest ? run.goalTest : earlier.goalTest;
    run.duplicates = run.duplicates ? run.duplicates : earlier.duplicates;
    if (isDeepening(algorithm)) {
        run.goalTest.swap(run.suspended.goalTest);
        if (run.duplicates && keepsTable(*run.duplicates)) {
            run.duplicates.swap(run.suspended.duplicates);
        }
    }
    return run;
}

bool hasOrder(const Problem& problem, Order order) {
    const bool isGrid = problem.kind() == "grid";
    if (isListed(order)) {
        return problem.isMap() && !isGrid;
    }
    return isGrid || !isByCompass(order);
}

HeuristicEntry heuristicOf(const RunSpec& run, const Problem& problem) {
    // Looked up even when unused, so that a misspelt name never passes unnoticed.
    HeuristicEntry entry = run.script ? scriptEntry(*run.script) : problem.heuristicNamed(run.heuristic);
    return usesHeuristic(run.algorithm) ? entry : zeroHeuristic();
}

} // namespace searchlab
