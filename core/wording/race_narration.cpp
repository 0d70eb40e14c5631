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

/// Empty unless all found a solution of one cost.
QString narrateCommonCost(const std::vector<Finisher>& solvers, std::size_t runCount,
                          const Problem& problem) {
    const auto differs = [&](const Finisher& each) {
        return !isSameCost(each.outcome->result.cost, solvers.front().outcome->result.cost);
    };
    if (solvers.size() < runCount || std::ranges::any_of(solvers, differs)) {
        return {};
    }
    const double cost = solvers.front().outcome->result.cost;
    if (problem.traits().countsMoves) {
        const auto moves = static_cast<std::uint64_t>(cost);
        return runCount == 2
                   ? trn("Both found a solution of %n move.", "Both found a solution of %n moves.", moves)
                   : trn("All found a solution of %n move.", "All found a solution of %n moves.", moves);
    }
    return (runCount == 2 ? tr("Both found a path of cost %1.") : tr("All found a path of cost %1."))
        .arg(formatCost(cost));
}

/// Empty if the snapshot has left that depth out.
std::optional<std::uint64_t> expandedAtDepth(std::uint64_t depth, const Snapshot& snapshot) {
    const auto point = std::ranges::lower_bound(snapshot.depths, depth, {}, &DepthPoint::depth);
    if (point == snapshot.depths.end()) {
        return 0;
    }
    return point->depth == depth ? std::optional(point->expanded) : std::nullopt;
}

/// The node that a run takes, with the number that it goes by.
QString narrateChoice(const QString& title, const Snapshot& snapshot, const Problem& problem) {
    const Rules& rules = snapshot.rules;
    const NodeView& node = *snapshot.current;
    const QString name = nameOfCurrent(snapshot, problem);
    if (rules.priority < Priority::G) {
        return (keepsOnlyPath(rules.algorithm)       ? tr("%1 takes %2, the next in depth-first order.")
                : rules.priority == Priority::Oldest ? tr("%1 takes %2, which has waited longest.")
                                                     : tr("%1 takes %2, the deepest node waiting."))
            .arg(isolated(title), name);
    }
    const QChar letter = rules.priority > Priority::H ? u'f' : rules.priority == Priority::H ? u'h' : u'g';
    const CostFormat format = costFormatOf(snapshot);
    return tr("%1 takes %2, with %3 = %4.")
        .arg(isolated(title), name, letter,
             node.isBackedUp ? format(node.f) : writeF(node.g, node.h, rules, format));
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
        sentences << narrateCommonCost(solvers, snapshots.size(), problem) << narrateEffort(solvers);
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

QString narrateWork(const std::vector<Snapshot>& snapshots, const QStringList& titles) {
    DepthPoint peak;
    qsizetype busiest = 0;
    for (qsizetype run = 0; run < titles.size(); ++run) {
        for (const DepthPoint& point : snapshots[run].depths) {
            if (point.expanded > peak.expanded) {
                peak = point;
                busiest = run;
            }
        }
    }
    std::uint64_t fewest = peak.expanded;
    qsizetype idlest = busiest;
    for (qsizetype run = 0; run < titles.size(); ++run) {
        if (const auto count = expandedAtDepth(peak.depth, snapshots[run]); count && *count < fewest) {
            fewest = *count;
            idlest = run;
        }
    }
    return idlest == busiest
               ? QString()
               : tr("Depth %1: %3 for %2, %5 for %4")
                     .arg(formatCount(peak.depth), isolated(titles[busiest]), formatCount(peak.expanded),
                          isolated(titles[idlest]), formatCount(fewest));
}

QString narrateParting(const Parting& parting, const std::vector<Snapshot>& snapshots,
                       const QStringList& titles, const Problem& problem) {
    QStringList sentences{tr("Two runs part at step %1.").arg(formatCount(parting.step))};
    for (const std::size_t run : parting.runs) {
        // A run may have met the memory limit sooner on the timeline, where it shares it with a recording.
        if (snapshots[run].current && snapshots[run].counters.steps == parting.step) {
            sentences << narrateChoice(titles[static_cast<qsizetype>(run)], snapshots[run], problem);
        }
    }
    return joinSentences(sentences);
}

QString narrateAgreement(const Agreement& agreement, const QStringList& titles) {
    QStringList names;
    for (const std::size_t run : agreement.runs) {
        names << titles[static_cast<qsizetype>(run)];
    }
    const std::uint64_t steps = agreement.steps;
    QString sentence;
    switch (agreement.end) {
    case Agreement::End::Together:
        sentence = steps == 0
                       ? tr("%1 never part: they take no step.")
                       : trn("%1 never part: they take the same state in their %n step.",
                             "%1 never part: they take the same state at each of their %n steps.", steps);
        break;
    case Agreement::End::OneGoesOn:
        sentence =
            trn("%1 never part: they take the same state for %n step, and then only one goes on.",
                "%1 never part: they take the same states for %n steps, and then only one goes on.", steps);
        break;
    case Agreement::End::Limit:
        sentence = trn("%1 do not part in their first %n step, which is as far as the limits allow looking.",
                       "%1 do not part in their first %n steps, which is as far as the limits allow looking.",
                       steps);
        break;
    }
    return sentence.arg(joinWords(names));
}

} // namespace searchlab
