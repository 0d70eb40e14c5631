#include "core/wording/race_narration.hpp"

#include "core/analysis/comparison.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

struct Finisher {
    QString title;
    const Outcome* outcome;

    const Counters& counters() const { return outcome->result.counters; }
};

/// The titles of those for which a counter is lowest.
QStringList leadersBy(std::uint64_t Counters::* counter, const std::vector<Finisher>& solvers) {
    const auto countOfSolver = [counter](const Finisher& solver) { return solver.counters().*counter; };
    const std::uint64_t lowest = countOfSolver(std::ranges::min(solvers, {}, countOfSolver));
    QStringList leaders;
    for (const Finisher& solver : solvers) {
        if (countOfSolver(solver) == lowest) {
            leaders << solver.title;
        }
    }
    return leaders;
}

/// The race goes by steps, and a step that takes a goal or cuts a node off expands nothing.
QString narrateEffort(const std::vector<Finisher>& solvers) {
    const Finisher& first = solvers.front();
    const Finisher& last = solvers.back();
    const QString expansions = countOf(first.counters().expanded, "expansion");
    const QStringList winners = leadersBy(&Counters::steps, solvers);
    const QStringList thriftiest = leadersBy(&Counters::expanded, solvers);
    const QString place = winners.size() > 1 ? "together" : "first";
    QString lead =
        std::ranges::all_of(winners, [&](const QString& title) { return thriftiest.contains(title); })
            ? QString("%1 finished %2, after %3.").arg(joinWords(winners), place, expansions)
            : QString("%1 finished %2, but %3 needed only %4.")
                  .arg(joinWords(winners), place, joinWords(thriftiest), expansions);
    if (last.counters().expanded == first.counters().expanded) {
        return lead;
    }
    const double ratio = static_cast<double>(last.counters().expanded) /
                         static_cast<double>(std::max<std::uint64_t>(1, first.counters().expanded));
    const QString times = ratio < 10 ? QString::number(ratio, 'f', 1) : formatCount(std::llround(ratio));
    const bool isTelling = ratio >= 1.1 && first.counters().expanded > 0;
    return lead + ' ' + isolated(last.title) + " needed " +
           (isTelling ? times + " times as many." : formatCount(last.counters().expanded) + '.');
}

/// A deepening search keeps a path, on which nothing waits.
QString describeHolding(const Snapshot& snapshot) {
    return countOf(snapshot.counters.frontier, "node") +
           (keepsOnlyPath(snapshot.rules.algorithm) ? " on its path" : " waiting");
}

QString narrateLeastFrontier(const std::vector<Snapshot>& snapshots, const QStringList& titles) {
    const auto [least, most] = std::ranges::minmax_element(
        snapshots, {}, [](const Snapshot& snapshot) { return snapshot.counters.frontier; });
    if (least->counters.frontier == most->counters.frontier) {
        return "Each holds " + countOf(least->counters.frontier, "node") + '.';
    }
    return QString("%1 has %2, and %3 has %4.")
        .arg(isolated(titles[least - snapshots.begin()]), describeHolding(*least),
             isolated(titles[most - snapshots.begin()]), describeHolding(*most));
}

} // namespace

std::vector<Outcome> outcomesOf(const Frame& frame) {
    std::vector<Outcome> outcomes;
    for (const Snapshot& snapshot : *frame.snapshots) {
        if (snapshot.outcome) {
            outcomes.push_back(*snapshot.outcome);
        }
    }
    return outcomes;
}

QString narrateRace(const Frame& frame, const QStringList& titles, const Problem& problem) {
    const std::vector<Snapshot>& snapshots = *frame.snapshots;
    const std::vector<Outcome> outcomes = outcomesOf(frame);
    if (outcomes.empty()) {
        return frame.step == 0 ? "Each step takes one node in every run. Which will finish first?"
                               : "No run has finished yet. " + narrateLeastFrontier(snapshots, titles);
    }
    std::vector<Finisher> solvers;
    QStringList tooLong;
    QStringList stopped;
    QStringList advice;
    for (qsizetype run = 0; run < titles.size(); ++run) {
        const Outcome* outcome = snapshots[run].outcome.get();
        if (outcome != nullptr && outcome->result.status == Status::Solved) {
            solvers.push_back({titles[run], outcome});
            if (excessOf(*outcome, outcomes, frame.shortestCost) > 0) {
                tooLong << titles[run];
            }
        } else if (outcome != nullptr && isLimit(outcome->result.status)) {
            stopped << titles[run];
            advice << adviceAtLimit(snapshots[run].rules, problem);
        }
    }
    std::ranges::stable_sort(solvers, {}, [](const Finisher& solver) { return solver.counters().expanded; });

    QStringList sentences;
    if (!solvers.empty()) {
        sentences << narrateEffort(solvers);
    } else if (stopped.isEmpty()) {
        sentences << narrateOutcome(outcomes.front(), snapshots.front().rules, problem);
    }
    if (!tooLong.isEmpty()) {
        sentences << joinWords(tooLong) + " missed the shortest solution.";
    }
    if (!stopped.isEmpty()) {
        sentences << joinWords(stopped) + " stopped at a limit.";
        if (advice.count(advice.first()) == advice.size()) {
            sentences << advice.first();
        }
    }
    if (const std::size_t going = snapshots.size() - outcomes.size(); going > 0) {
        sentences << countOf(going, "run") + (going == 1 ? " is" : " are") + " still searching.";
    }
    return sentences.join(' ');
}

} // namespace searchlab
