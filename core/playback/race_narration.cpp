#include "core/playback/race_narration.hpp"

#include "core/analysis/comparison.hpp"
#include "core/playback/narration.hpp"
#include "core/text/format.hpp"

namespace searchlab {
namespace {

struct Finisher {
    QString title;
    const Outcome* outcome;

    const Counters& counters() const { return outcome->result.counters; }
};

QString narrateEffort(const std::vector<Finisher>& solvers) {
    const Finisher& first = solvers.front();
    const Finisher& last = solvers.back();
    const QString expansions = countOf(first.counters().expanded, "expansion");
    QStringList leaders;
    for (const Finisher& solver : solvers) {
        if (solver.counters().expanded == first.counters().expanded) {
            leaders << solver.title;
        }
    }
    QString lead = QString("%1 finished %2, after %3.")
                       .arg(joinWords(leaders), leaders.size() > 1 ? "together" : "first", expansions);
    if (last.counters().expanded == first.counters().expanded) {
        return lead;
    }
    const double ratio = static_cast<double>(last.counters().expanded) /
                         static_cast<double>(std::max<std::uint64_t>(1, first.counters().expanded));
    const QString times = ratio < 10 ? QString::number(ratio, 'f', 1) : formatCount(std::llround(ratio));
    const bool isTelling = ratio >= 1.1 && first.counters().expanded > 0;
    return lead + ' ' + last.title + " needed " +
           (isTelling ? times + " times as many." : formatCount(last.counters().expanded) + '.');
}

QString narrateLeastFrontier(const std::vector<Snapshot>& snapshots, const QStringList& titles) {
    const auto [least, most] = std::ranges::minmax_element(
        snapshots, {}, [](const Snapshot& snapshot) { return snapshot.counters.frontier; });
    if (least->counters.frontier == most->counters.frontier) {
        return "Each has " + countOf(least->counters.frontier, "node") + " waiting.";
    }
    return QString("%1 has %2 waiting, and %3 has %4.")
        .arg(titles[least - snapshots.begin()], countOf(least->counters.frontier, "node"),
             titles[most - snapshots.begin()], formatCount(most->counters.frontier));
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
    for (qsizetype run = 0; run < titles.size(); ++run) {
        const Outcome* outcome = snapshots[run].outcome.get();
        if (outcome != nullptr && outcome->result.status == Status::Solved) {
            solvers.push_back({titles[run], outcome});
            if (excessOf(*outcome, outcomes, frame.shortestCost) > 0) {
                tooLong << titles[run];
            }
        } else if (outcome != nullptr && isLimit(outcome->result.status)) {
            stopped << titles[run];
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
        sentences << joinWords(stopped) + " stopped at a limit: try a stronger heuristic, or IDA*.";
    }
    if (const std::size_t going = snapshots.size() - outcomes.size(); going > 0) {
        sentences << countOf(going, "run") + (going == 1 ? " is" : " are") + " still searching.";
    }
    return sentences.join(' ');
}

} // namespace searchlab
