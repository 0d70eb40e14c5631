#include "core/wording/race_narration.hpp"

#include "core/analysis/comparison.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/wording.hpp"

#include <algorithm>
#include <cmath>

namespace searchlab {
namespace {

struct Finisher {
    QString title;
    const Outcome* outcome;

    const Counters& counters() const { return outcome->result.counters; }
};

/// The runs that ended in one way without an answer.
struct Setback {
    QStringList titles;
    QStringList advice;

    void add(const QString& title, const QString& ownAdvice) {
        titles << title;
        advice << ownAdvice;
        advice.removeDuplicates();
    }

    /// With the advice, if it is the same for all.
    QString toldAs(const QString& text) const {
        return titles.isEmpty()
                   ? ""
                   : joinSentences({text.arg(joinWords(titles)), advice.size() == 1 ? advice[0] : ""});
    }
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
    const std::uint64_t fewest = first.counters().expanded;
    const QStringList winners = leadersBy(&Counters::steps, solvers);
    const QStringList thriftiest = leadersBy(&Counters::expanded, solvers);
    QString lead;
    if (std::ranges::all_of(winners, [&](const QString& title) { return thriftiest.contains(title); })) {
        lead = (winners.size() > 1 ? trn("%1 finished together, after %n expansion.",
                                         "%1 finished together, after %n expansions.", fewest)
                                   : trn("%1 finished first, after %n expansion.",
                                         "%1 finished first, after %n expansions.", fewest))
                   .arg(joinWords(winners));
    } else {
        lead = (winners.size() > 1 ? trn("%1 finished together, but %2 needed only %n expansion.",
                                         "%1 finished together, but %2 needed only %n expansions.", fewest)
                                   : trn("%1 finished first, but %2 needed only %n expansion.",
                                         "%1 finished first, but %2 needed only %n expansions.", fewest))
                   .arg(joinWords(winners), joinWords(thriftiest));
    }
    const std::uint64_t most = last.counters().expanded;
    if (most == fewest) {
        return lead;
    }
    const double ratio = static_cast<double>(most) / static_cast<double>(std::max<std::uint64_t>(1, fewest));
    const QString times = ratio < 10 ? QString::number(ratio, 'f', 1) : formatCount(std::llround(ratio));
    return lead + ' ' +
           (ratio >= 1.1 && fewest > 0 ? tr("%1 needed %2 times as many.").arg(isolated(last.title), times)
                                       : tr("%1 needed %2.").arg(isolated(last.title), formatCount(most)));
}

/// A deepening search keeps a path, on which nothing waits.
QString describeHolding(const Snapshot& snapshot) {
    const std::uint64_t count = snapshot.counters.frontier;
    if (!keepsOnlyPath(snapshot.rules.algorithm)) {
        return trn("%n node waiting", "%n nodes waiting", count);
    }
    return snapshot.rules.bound == Bound::BestAlternative
               ? trn("%n node on or beside its path", "%n nodes on or beside its path", count)
               : trn("%n node on its path", "%n nodes on its path", count);
}

QString narrateLeastFrontier(const std::vector<Snapshot>& snapshots, const QStringList& titles) {
    const auto [least, most] = std::ranges::minmax_element(
        snapshots, {}, [](const Snapshot& snapshot) { return snapshot.counters.frontier; });
    if (least->counters.frontier == most->counters.frontier) {
        return trn("Each holds %n node.", "Each holds %n nodes.", least->counters.frontier);
    }
    return tr("%1 has %2, and %3 has %4.")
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
        return frame.step == 0
                   ? tr("Each step takes one node in every run. Which will finish first?")
                   : tr("No run has finished yet.") + ' ' + narrateLeastFrontier(snapshots, titles);
    }
    std::vector<Finisher> solvers;
    QStringList tooLong;
    Setback gaveUp;
    Setback stopped;
    QString noSolution;
    for (qsizetype run = 0; run < titles.size(); ++run) {
        const Outcome* outcome = snapshots[run].outcome.get();
        const Rules& rules = snapshots[run].rules;
        const Status status = outcome == nullptr ? Status::Searching : outcome->result.status;
        if (status == Status::Solved) {
            solvers.push_back({titles[run], outcome});
            if (excessOf(*outcome, outcomes, frame.shortestCost) > 0) {
                tooLong << titles[run];
            }
        } else if (status == Status::GaveUp) {
            gaveUp.add(titles[run], wordingOf(rules.algorithm).gaveUp);
        } else if (isLimit(status)) {
            stopped.add(titles[run], adviceAtLimit(rules, problem));
        } else if (status == Status::NoSolution && noSolution.isEmpty()) {
            noSolution = narrateOutcome(*outcome, rules, problem);
        }
    }
    std::ranges::stable_sort(solvers, {}, [](const Finisher& solver) { return solver.counters().expanded; });

    QStringList sentences;
    if (!solvers.empty()) {
        sentences << narrateEffort(solvers);
    } else if (stopped.titles.isEmpty()) {
        sentences << noSolution;
    }
    if (!tooLong.isEmpty()) {
        sentences << tr("%1 missed the shortest solution.").arg(joinWords(tooLong));
    }
    sentences << gaveUp.toldAs(tr("%1 gave up.")) << stopped.toldAs(tr("%1 stopped at a limit."));
    if (const std::size_t going = snapshots.size() - outcomes.size(); going > 0) {
        sentences << trn("%n run is still searching.", "%n runs are still searching.", going);
    }
    return joinSentences(sentences);
}

} // namespace searchlab
