#include "core/teaching/check/search_check.hpp"

#include "core/engine/solve.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

constexpr std::size_t mostRulesNamed = 4;

std::vector<RunSpec> matchingRules(std::span<const Trial> trials, Algorithm algorithm, const Task& task) {
    std::vector<RunSpec> matching;
    for (const RunSpec& variant : ruleVariants(algorithm, *trials.front().problem)) {
        task.throwIfCancelled();
        const auto isExact = [&](const Trial& trial) {
            return trial.trace.isWatched && kinshipOf(trial, variant).isExact;
        };
        if (matching.size() < mostRulesNamed && std::ranges::all_of(trials, isExact)) {
            matching.push_back(variant);
        }
    }
    return matching;
}

ProblemCheck checkOnProblem(const ScriptSearch& search, RunSpec run, const ProblemPtr& problem,
                            const Limits& limits, const Task& task) {
    run.search.reset();
    const PreparedRun ours = prepareRun(
        *problem, {.algorithm = run.algorithm, .heuristic = run.heuristic, .script = run.script}, task);
    task.report(tr("Running your search"));
    ProblemCheck check{
        {problem, ours.heuristic,
         search.trace(*problem, ours.heuristic.get(), resolveRules(run, *problem).order, limits)}};
    task.report(tr("Checking"));
    check.ruling = ruleOn(check.trial, run.algorithm);
    if (check.ruling.isRight() && !check.isUnfinished()) {
        check.rules = matchingRules({&check.trial, 1}, run.algorithm, task);
        check.range = rangeOfCounts(*problem, ours.heuristic.get(), run.algorithm, task);
        const Result result = solve(*problem, ours, {.maxExpanded = 10 * mostTracedExpansions}, {task.stop});
        if (!isLimit(result.status) && result.whyUnsolvable.isEmpty()) {
            check.ourCount = result.counters.expanded;
        }
    }
    return check;
}

QString describeMatch(const std::vector<RunSpec>& rules, const Problem& problem) {
    return rules.empty() ? tr("None of our rules gives exactly its order.")
                         : tr("Its order is exactly ours with these rules: %1.")
                               .arg(describeRules(resolveRules(rules.front(), problem)));
}

QString describeCounts(const ProblemCheck& check) {
    const std::vector<State>& order = check.trial.trace.order;
    const std::size_t distinct = std::set(order.begin(), order.end()).size();
    QStringList sentences{distinct == order.size()
                              ? trn("It expands %n node.", "It expands %n nodes.", order.size())
                              : tr("It expands %1 nodes, of %2 different states.")
                                    .arg(formatCount(order.size()), formatCount(distinct))};
    if (check.ourCount && *check.ourCount != order.size()) {
        sentences << tr("Ours, with its usual rules, expands %1.").arg(formatCount(*check.ourCount));
    }
    if (check.range) {
        sentences << (check.range->least == check.range->most
                          ? trn("Every correct one expands just %n state.",
                                "Every correct one expands just %n states.", check.range->most)
                          : tr("A correct one expands from %1 to %2 states, depending on its ties.")
                                .arg(formatCount(check.range->least), formatCount(check.range->most)));
    }
    return sentences.join(' ');
}

} // namespace

SearchCheck checkSearch(const RunSpec& run, const ProblemPtr& problem, bool alsoHunts, const Limits& limits,
                        const Task& task) {
    requireTraceable(run.algorithm);
    task.report(tr("Starting Python"));
    const ScriptSearch search(run.search.value(), run.algorithm, task);
    SearchCheck check{run.algorithm, search.function(), search.functions()};
    if (problem) {
        check.onProblem = checkOnProblem(search, run, problem, limits, task);
    }
    if (!problem || alsoHunts || !check.onProblem->ruling.isRight()) {
        check.hunt = huntForFault(search, run.algorithm, task);
        if (!check.hunt->counterexample) {
            check.huntRules = matchingRules(check.hunt->trials, run.algorithm, task);
        }
    }
    if (problem && check.onProblem->ruling.slip == Ruling::Slip::Endless && !check.hunt->counterexample) {
        check.onProblem->ruling = {}; // it ends on small graphs, so it is only slow
        check.onProblem->trial.trace.ending = SearchTrace::Ending::Stopped;
    }
    if (problem && check.onProblem->ruling.slip == Ruling::Slip::Crash && !check.hunt->counterexample) {
        // It may count on something that only this problem lacks, which is no reason to call it wrong.
        const SearchTrace& trace = check.onProblem->trial.trace;
        throw ScriptError(tr("It has no fault on small graphs, but does not run on this problem.") + ' ' +
                              trace.failure,
                          {trace.line});
    }
    return check;
}

RunSpec closestRun(const Trial& trial, Algorithm algorithm) {
    std::vector<RunSpec> variants = ruleVariants(algorithm, *trial.problem);
    std::erase_if(variants, [](const RunSpec& run) { return run.duplicates.has_value(); });
    return *std::ranges::max_element(
        variants, {}, [&](const RunSpec& variant) { return kinshipOf(trial, variant).stepsAgreed; });
}

QString headlineOfHunt(const SearchCheck& check) {
    const QString algorithm = nameInSentence(check.algorithm);
    const std::optional<Hunt::Counterexample>& found = check.hunt->counterexample;
    if (!found) {
        return tr("It passes as %1: no fault in %2 graphs")
            .arg(algorithm, formatCount(check.hunt->trials.size()));
    }
    return tr("Not a correct %1: %2").arg(algorithm, faultOfCounterexample(*found));
}

QString faultOfCounterexample(const Hunt::Counterexample& found) {
    return !found.fault.title.isEmpty() ? found.fault.title
           : found.isResultWrong        ? tr("it can return a longer path")
                                        : tr("it takes nodes out of turn");
}

QStringList sentencesOfHunt(const SearchCheck& check) {
    const Hunt& hunt = *check.hunt;
    if (!hunt.counterexample) {
        return hunt.notes + QStringList{describeMatch(check.huntRules, *hunt.trials.front().problem)};
    }
    const Hunt::Counterexample& found = *hunt.counterexample;
    QStringList sentences{
        found.fault.advice,
        trn("The smallest graph found on which it fails has %n node.",
            "The smallest graph found on which it fails has %n nodes.", found.trial.problem->placeCount()),
        usesHeuristic(check.algorithm) ? tr("Its h is admissible and consistent.") : QString()};
    sentences.removeAll("");
    return sentences;
}

QStringList sentencesOfProblem(const SearchCheck& check) {
    const ProblemCheck& on = *check.onProblem;
    const SearchTrace& trace = on.trial.trace;
    if (!on.ruling.isRight()) {
        return {explainRuling(on.ruling, on.trial, check.algorithm)};
    }
    if (on.isUnfinished()) {
        return {trn("It was right for %n expansion, and then a limit stopped it.",
                    "It was right for %n expansions, and then a limit stopped it.", trace.order.size())};
    }
    if (!trace.isWatched) {
        return {
            tr("What it returns is right. It works on a copy of the graph, so its steps cannot be seen.")};
    }
    QStringList sentences{describeCounts(on), describeMatch(on.rules, *on.trial.problem)};
    if (rowOf(check.algorithm).priority == Priority::F && isResultWrong(on.trial, check.algorithm)) {
        sentences << tr(
            "Its path is not the shortest, since it never reopens a state and this h is not consistent.");
    }
    return sentences;
}

QString describeOnProblem(const SearchCheck& check, const RunSpec& run) {
    const QString sentences = sentencesOfProblem(check).join(' ');
    return usesHeuristic(run.algorithm)
               ? tr("On this problem, with %1: %2")
                     .arg(heuristicOf(run, *check.onProblem->trial.problem).title, sentences)
               : tr("On this problem: %1").arg(sentences);
}

} // namespace searchlab
