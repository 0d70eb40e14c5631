#include "core/wording/narration.hpp"

#include "core/engine/trace.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/frontier_wording.hpp"

#include <algorithm>

namespace searchlab {

QString narrateStep(const Snapshot& snapshot, const Problem& problem) {
    return wordingOf(snapshot.rules.algorithm).narrator(snapshot, problem)->sentences();
}

QString narrateTaking(const Snapshot& snapshot, const Problem& problem) {
    return FrontierNarrator(snapshot, problem).choice().took;
}

QString narrateRepeat(const Snapshot& snapshot, const Problem& problem) {
    if (!snapshot.repeated) {
        return {};
    }
    return joinSentences(
        {problem.traits().namesStates ? tr("Going in circles: this path visits %1 twice.")
                                            .arg(isolated(labelInSentence(*snapshot.repeated, problem)))
                                      : tr("Going in circles: this path visits the same board twice."),
         keepsOnlyPath(snapshot.rules.algorithm) ? tr("Forbidding cycles would prevent that.")
                                                 : tr("Graph search would prevent that.")});
}

QString headlineOf(const Result& result, const Problem& problem, const CostFormat& format) {
    switch (result.status) {
    case Status::Solved:
        return problem.traits().countsMoves
                   ? trn("Solved in %n move", "Solved in %n moves", result.moves.size())
                   : tr("Solved at cost %1").arg(format(result.cost));
    case Status::ExpansionLimit: return tr("Stopped at the limit on expansions");
    case Status::TimeLimit: return tr("Stopped at the time limit");
    case Status::MemoryLimit: return tr("Stopped at the memory limit");
    case Status::OutOfMemory: return tr("The machine ran out of memory");
    case Status::NoSolution: return tr("No solution");
    case Status::GaveUp: return tr("Gave up");
    case Status::Searching: break;
    }
    return tr("Searching");
}

QString narrateOutcome(const Outcome& outcome, const Rules& rules, const Problem& problem) {
    const Result& result = outcome.result;
    if (!result.whyUnsolvable.isEmpty()) {
        return joinSentences({tr("No solution."), result.whyUnsolvable});
    }
    const QString effort = tr("%1: %2 expanded and %3 generated in %4.")
                               .arg(headlineOf(result, problem), formatCount(result.counters.expanded),
                                    formatCount(result.counters.generated), outcome.timeText());
    if (!result.remark.isEmpty()) {
        return joinSentences({effort, result.remark.section('\n', 0, 0)});
    }
    if (result.status == Status::Solved) {
        return joinSentences({effort, describeGuarantee(outcome.guarantee)});
    }
    if (result.status == Status::GaveUp) {
        return joinSentences({effort, wordingOf(rules.algorithm).gaveUp});
    }
    return joinSentences({effort, isLimit(result.status) ? adviceAtLimit(rules, problem)
                                                         : tr("Nothing that the start leads to is a goal.")});
}

QString describeGuarantee(const Guarantee& guarantee) {
    using enum Guarantee::Reason;
    switch (guarantee.reason) {
    case OfAlgorithm: break;
    case OnlyPath: return tr("Guaranteed shortest: in this tree, only one path leads to the goal.");
    case Admissible: return tr("Guaranteed shortest: h never overestimates.");
    case Consistent: return tr("Guaranteed shortest: h is consistent, so no state needs reopening.");
    case EarlyGoalTest:
        return tr(
            "Not guaranteed shortest: the goal was accepted as soon as it was made, before a cheaper path "
            "could turn up.");
    case Overestimates: return tr("Not guaranteed shortest: this heuristic can overestimate.");
    case Weighted:
        return tr("Not guaranteed shortest: with weight %1, the weighted h can overestimate.")
            .arg(CostFormat({1, guarantee.weight})(guarantee.weight));
    case NeverReopened:
        return tr("Not guaranteed shortest: h is not consistent, and expanded states are never reopened.");
    case NotAudited:
        return tr("Not guaranteed shortest: only an audit can tell whether this heuristic is admissible.");
    case UnknownCosts:
        return tr("It has the fewest moves, and so is the shortest if every move costs the same.");
    case OwnSearch: return tr("Whether that is the shortest depends on your code.");
    case OnlySampled:
        return tr("Not guaranteed shortest: the audit found no overestimate, but a sample is no proof.");
    }
    const Wording wording = wordingOf(guarantee.algorithm);
    return guarantee.holds ? wording.shortest : wording.notShortest;
}

QString adviceAtLimit(const Rules& rules, const Problem& problem) {
    if (rules.isTraced) {
        return tr("A search in Python is followed for up to %1 expansions.")
            .arg(formatCount(mostTracedExpansions));
    }
    if (rules.duplicates == Duplicates::None && !problem.traits().isTree &&
        keepsTable(rowOf(rules.algorithm).takes.duplicates.back())) {
        return tr("Tree search can meet the same states again and again: try graph search.");
    }
    if (usesHeuristic(rules.algorithm)) {
        return wordingOf(rules.algorithm).advice;
    }
    if (!problem.isMap() && problem.defaultHeuristic() == zeroHeuristic().name) {
        return tr("Try a smaller problem, or allow the search more.");
    }
    return problem.traits().namesStates ? tr("Try A* with a heuristic.")
                                        : tr("Try A* or IDA* with a heuristic, or a board nearer the goal.");
}

QString nameInSentence(Algorithm algorithm) {
    return wordingOf(algorithm).name;
}

CostFormat costFormatOf(const Snapshot& snapshot) {
    std::vector<double> compared;
    if (isBestFirst(snapshot.rules.algorithm)) {
        std::ranges::transform(snapshot.frontier, std::back_inserter(compared), &NodeView::f);
        std::ranges::transform(snapshot.expanded, std::back_inserter(compared), &NodeView::f);
    } else if (snapshot.round && !isByDepth(snapshot.rules.bound)) {
        compared.push_back(snapshot.round->bound);
    }
    for (const std::vector<NodeView>* nodes : {&snapshot.cut, &snapshot.backedUp}) {
        std::ranges::transform(*nodes, std::back_inserter(compared), &NodeView::f);
    }
    for (const std::vector<NodeView>* nodes : {&snapshot.path, &snapshot.backedUp}) {
        for (const NodeView& node : *nodes) {
            if (node.limit) {
                compared.push_back(*node.limit);
            }
        }
    }
    for (const std::optional<Incumbent>* best : {&snapshot.best, &snapshot.formerBest}) {
        if (*best) {
            compared.insert(compared.end(), {(*best)->cost, (*best)->lowerBound});
        }
    }
    if (snapshot.current) {
        compared.push_back(snapshot.current->f);
    }
    return CostFormat(std::move(compared));
}

QString writeF(double g, double h, const Rules& rules, const CostFormat& format) {
    const QString f = format(rules.f(g, h));
    return rules.priority < Priority::F ? f : writeTerms(g, h, rules, format) + " = " + f;
}

QString writeTerms(double g, double h, const Rules& rules, const CostFormat& format) {
    if (rules.priority == Priority::MeetInMiddle) {
        return QString("max(%1 + %2, 2 × %1)").arg(format(g), format(h));
    }
    return format(g) + " + " + (rules.weight == 1 ? "" : formatCost(rules.weight) + " × ") + format(h);
}

} // namespace searchlab
