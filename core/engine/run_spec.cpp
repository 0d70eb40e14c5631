#include "core/engine/run_spec.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"

#include <utility>

namespace searchlab {
namespace {

bool takes(Algorithm algorithm, Duplicates duplicates) {
    return std::ranges::count(rowOf(algorithm).takes.duplicates, duplicates) > 0;
}

Rules defaultRules(const AlgorithmRow& row, const Problem& problem) {
    return {.algorithm = row.value,
            .goalTest = row.goalTest,
            .ties = problem.defaultTies(),
            .duplicates = row.duplicates.value_or(problem.defaultDeepeningDuplicates()),
            .priority = row.priority,
            .bound = row.bound};
}

/// An algorithm ignores what it cannot take of a preset.
void applyPreset(Rules& rules, Preset preset) {
    Duplicates duplicates = rules.duplicates;
    if (preset == Preset::Cs188) {
        rules.goalTest = GoalTest::Expand;
        rules.ties = Ties::Fifo;
        rules.order = Order::Listed;
        duplicates = Duplicates::Closed;
    } else if (preset == Preset::Tree) {
        duplicates = Duplicates::None;
    } else if (preset == Preset::AimaCode && isBestFirst(rules.algorithm)) {
        rules.ties = Ties::LowG;
        duplicates = Duplicates::Reached;
    } else if (preset == Preset::AimaCode && isByDepth(rules.bound)) {
        rules.order = Order::Reverse;
        duplicates = Duplicates::Path;
    }
    if (takes(rules.algorithm, duplicates)) {
        rules.duplicates = duplicates;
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

void refuseWhatItCannotTake(const Rules& rules) {
    const AlgorithmRow& row = rowOf(rules.algorithm);
    if (rules.goalTest == GoalTest::Generate && !row.takes.goalTest) {
        throw InputError(tr("%1 tests for the goal as it visits a node, so its goal test cannot be generate.")
                             .arg(row.name));
    }
    if (!takes(row.value, rules.duplicates)) {
        QStringList names;
        for (const Duplicates each : row.takes.duplicates) {
            names << nameOf(each);
        }
        const QString refusal = keepsTable(rules.duplicates) && !keepsTable(row.takes.duplicates.back())
                                    ? tr("%1 keeps no table of states, so duplicates cannot be %2. Use %3.")
                                    : tr("For %1, duplicates cannot be %2. Use %3.");
        throw InputError(refusal.arg(row.name, nameOf(rules.duplicates), joinAlternatives(names)));
    }
}

Rules tracedRules(const Rules& given) {
    requireTraceable(given.algorithm);
    return {.algorithm = given.algorithm,
            .ties = Ties::Fifo,
            .order = given.order,
            .duplicates = rowOf(given.algorithm).duplicates.value_or(Duplicates::Closed),
            .priority = given.priority,
            .isTraced = true};
}

} // namespace

Rules resolveRules(const RunSpec& run, const Problem& problem) {
    const AlgorithmRow& row = rowOf(run.algorithm);
    Rules rules = defaultRules(row, problem);
    applyPreset(rules, run.preset);
    rules.weight = row.takes.weight ? run.weight : 1;
    rules.limit = row.takes.limit ? run.limit.value_or(*row.takes.limit) : infinity;
    rules.width = row.takes.width ? run.width.value_or(*row.takes.width) : 0;
    rules.goalTest = run.goalTest.value_or(rules.goalTest);
    rules.ties = run.ties.value_or(rules.ties);
    rules.order = orderOn(problem, run.order.value_or(rules.order), run.preset);
    rules.duplicates = run.duplicates.value_or(rules.duplicates);
    refuseWhatItCannotTake(rules);
    return run.search ? tracedRules(rules) : rules;
}

bool canBeTraced(Algorithm algorithm) {
    return rowOf(algorithm).keeps == Keeps::Frontier && rowOf(algorithm).bound == Bound::None;
}

void requireTraceable(Algorithm algorithm) {
    if (!canBeTraced(algorithm)) {
        throw InputError(
            tr("A search in Python can be bfs, dfs, ucs, greedy or astar, not %1.").arg(nameOf(algorithm)));
    }
}

RunSpec withAlgorithm(RunSpec run, Algorithm algorithm) {
    if (std::exchange(run.algorithm, algorithm) != algorithm) {
        run.search.reset();
    }
    const SuspendedSettings earlier = std::exchange(run.suspended, {});
    run.goalTest = run.goalTest ? run.goalTest : earlier.goalTest;
    run.duplicates = run.duplicates ? run.duplicates : earlier.duplicates;
    if (!rowOf(algorithm).takes.goalTest) {
        run.goalTest.swap(run.suspended.goalTest);
    }
    if (run.duplicates && !takes(algorithm, *run.duplicates)) {
        run.duplicates.swap(run.suspended.duplicates);
    }
    return run;
}

bool hasOrder(const Problem& problem, Order order) {
    const Order unreversed = isReversed(order) ? opposite(order) : order;
    return unreversed == Order::Forward || unreversed == problem.traits().ownOrder;
}

HeuristicEntry heuristicOf(const RunSpec& run, const Problem& problem) {
    // Looked up even when unused, so that a misspelt name never passes unnoticed.
    HeuristicEntry entry = run.script ? scriptEntry(*run.script) : problem.heuristicNamed(run.heuristic);
    return usesHeuristic(run.algorithm) ? entry : zeroHeuristic();
}

} // namespace searchlab
