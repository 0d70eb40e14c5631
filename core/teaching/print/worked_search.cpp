#include "core/teaching/print/worked_search.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/narrator.hpp"

#include <cmath>

namespace searchlab {
namespace {

QString ruleOfDuplicates(const Rules& rules) {
    QString title = termOf(rules.priority < Priority::G ? std::min(rules.duplicates, Duplicates::Closed)
                                                        : rules.duplicates)
                        .title +
                    '.';
    if (!keepsTable(rules.duplicates)) {
        return title;
    }
    if (rules.duplicates == Duplicates::Reopen && rules.priority >= Priority::G) {
        return tr("Graph search: a cheaper path replaces a waiting one, and reopens an expanded state.");
    }
    return title + ' ' +
           (rules.priority == Priority::Oldest    ? tr("The first path to a state stays.")
            : rules.priority == Priority::Deepest ? tr("A new path replaces a waiting one.")
            : rules.keepsDearerNodes()            ? tr("The dearer node is still taken in its turn.")
                                                  : tr("A cheaper path replaces a waiting one."));
}

QString ruleOfTies(Ties ties) {
    switch (ties) {
    case Ties::Fifo: return tr("Ties: oldest first (FIFO).");
    case Ties::Lifo: return tr("Ties: newest first (LIFO).");
    case Ties::Alphabetical: return tr("Ties: alphabetical.");
    case Ties::LowG: return tr("Ties: lowest g, then oldest.");
    case Ties::LowH: break;
    }
    return tr("Ties: lowest h, then newest.");
}

QStringList rulesOfTwoSides(const Rules& rules) {
    return {tr("Search forward from the start and backward from the goal, each side with its own frontier. "
               "Backward, a "
               "node's successors are the states that lead to it, and g counts from the goal."),
            tr("Take from the side whose first node has the lower f, and forward on a tie. The sides meet "
               "where one "
               "adds a node whose state the other has reached."),
            rules.priority == Priority::G
                ? tr("Stop when a frontier is empty, or when the lowest g of the two add up to at least the "
                     "best meeting.")
                : tr("Stop when a frontier is empty, or when the best meeting costs no more than one of "
                     "these: the lowest "
                     "f, the lowest g + h of either side, or the sum of the sides’ lowest g.")};
}

/// When the goal is tested, what is cut, and when the search ends.
QStringList rulesOfControl(const Rules& rules) {
    QStringList test{rules.goalTest == GoalTest::Expand ? tr("Goal test: when a node is taken.")
                                                        : tr("Goal test: when a node is made.")};
    switch (rules.bound) {
    case Bound::None: return hasTwoSides(rules.algorithm) ? rulesOfTwoSides(rules) : test;
    case Bound::RisingDepth:
    case Bound::RisingF: return {tr("Goal test: on a visit within the bound.")};
    case Bound::Depth:
        return test << tr("Limit: a node at depth %1 that is not a goal is cut off. The start is at depth 0.")
                           .arg(formatCost(std::floor(rules.limit)));
    case Bound::BestSolution:
        return {tr("Depth-first: a node whose f is not below the bound is cut off. The bound starts at %1.")
                    .arg(formatCost(rules.limit)),
                tr("A goal that is not cut off is the new best, and its cost the new bound. Go on until no "
                   "node is left.")};
    case Bound::BestAlternative:
        return test << tr("A row is one call, which goes to the successor with the lowest f, the first on a "
                          "tie. A successor's f is at least its parent's.")
                    << tr("The limit of a call is the lower of its parent's limit and the next best f. If a "
                          "node's best "
                          "successor is over its limit, that f is backed up to the node, and its successors "
                          "are forgotten.");
    case Bound::Width:
        return test << trn("After each expansion, the frontier is cut to its first %n node. A node that is "
                           "cut is forgotten.",
                           "After each expansion, the frontier is cut to its first %n nodes. A node that is "
                           "cut is forgotten.",
                           rules.width);
    case Bound::CurrentH: break;
    }
    return test << tr("Go to the successor with the lowest h, the first on a tie, and cut the others. If its "
                      "h is no "
                      "lower than the current one, cut it too and give up.");
}

QStringList rulesOf(const Problem& problem, const RunSpec& run) {
    const Rules rules = resolveRules(run, problem);
    const bool keepsOneNode = rules.bound == Bound::CurrentH; // so it has neither duplicates nor a tie rule
    QStringList lines = rulesOfControl(rules);
    if (!keepsOneNode) {
        lines.prepend(ruleOfDuplicates(rules));
    }
    if (hasTwoSides(rules.algorithm) && !problem.isMap() && problem.traits().namesStates) {
        QStringList goals; // the task has them only in words
        for (const State& goal : problem.goalStates()) {
            goals << '(' + problem.label(goal) + ')';
        }
        constexpr qsizetype mostListed = 24;
        lines << (goals.isEmpty() ? tr("The backward side has no goal to begin with.")
                  : goals.size() > mostListed
                      ? tr("The backward side begins with every goal that the start leads to.")
                      : tr("The backward side begins with %1.").arg(joinWords(goals, mostListed)));
        lines.last() = joinSentences({lines.last(), problem.description().backwardRules});
    }
    if (hasTwoSides(rules.algorithm) && !usesHeuristic(rules.algorithm)) {
        lines << tr("Here f is g.");
    }
    if (isBestFirst(rules.algorithm) && !keepsOneNode) {
        lines << ruleOfTies(rules.ties == Ties::LowH && !usesHeuristic(rules.algorithm) ? Ties::Lifo
                                                                                        : rules.ties);
    }
    lines << TeachingKit::of(problem)->rulesOfMoves(rules.order);
    if (usesHeuristic(rules.algorithm)) {
        const HeuristicEntry heuristic = heuristicOf(run, problem);
        lines << joinSentences(
            {tr("Heuristic: %1, and f = %2.").arg(heuristic.title, formulaOfF(rules)), heuristic.method});
    }
    return lines;
}

QString describeBackwardH(const Problem& problem, const RunSpec& run, const Task& task) {
    if (!usesHeuristic(run.algorithm) || !hasTwoSides(run.algorithm)) {
        return {};
    }
    const HeuristicPtr backward = prepareRun(problem, run, task).backward;
    if (!backward) {
        return tr("Backward, h is 0.");
    }
    const QString listed = listEstimates(problem, *backward);
    return listed.isEmpty() ? tr("Backward, h is worked out in the same way, but to the start.")
                            : tr("Backward, h aims at the start: %1").arg(listed);
}

void followToEnd(Timeline& timeline, WorkedSearch& worked) {
    for (std::uint64_t step = 1;; ++step) {
        const Snapshot now = timeline.snapshot(step, {.listRows = 0, .treeNodes = 0, .pictures = false});
        if (now.counters.steps < step || (now.round && now.round->visit == Visit::Stopped)) {
            break;
        }
        worked.order.push_back(now.current->state);
        if (now.round && now.round->number > worked.bounds.size()) {
            worked.bounds.push_back(now.round->bound);
        }
    }
    timeline.snapshot(unlimited, {.listRows = 0, .treeNodes = 0, .pictures = false});
    worked.result = unlessOutOfMemory(timeline.outcome()->result);
}

} // namespace

QString listEstimates(const Problem& problem, const Heuristic& heuristic) {
    constexpr int mostListed = 100;
    if (!TeachingKit::of(problem)->looksUpH() || problem.placeCount() > mostListed) {
        return {};
    }
    std::vector<double> estimates(problem.placeCount());
    for (int place = 0; place < problem.placeCount(); ++place) {
        estimates[place] = heuristic.estimate(State{place});
    }
    const CostFormat format(estimates);
    QStringList entries;
    for (int place = 0; place < problem.placeCount(); ++place) {
        const QString entry =
            "h(" + isolated(problem.label(State{place})) + ") = " + format(estimates[place]);
        entries << QString(entry).replace(' ', QChar::Nbsp);
    }
    return entries.join(",   ");
}

WorkedSearch workOut(const ProblemPtr& problem, const RunSpec& run, std::size_t maxBytes, const Task& task) {
    const Limits limits{.maxBytes = maxBytes, .threads = 1};
    WorkedSearch worked{rulesOf(*problem, run), describeBackwardH(*problem, run, task),
                        traceOf(problem, run, limits, unlimited, mostWorkedSteps, task)};
    const auto timeline = Timeline::open(
        problem, run, {.maxExpanded = mostWorkedSteps, .maxBytes = maxBytes, .threads = 1}, task);
    worked.lastStep = std::make_shared<Snapshot>(timeline->snapshot(mostWorkedSteps));
    followToEnd(*timeline, worked);
    return worked;
}

} // namespace searchlab
