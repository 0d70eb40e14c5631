#include "core/teaching/print/worksheet.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/teaching/practice/variant.hpp"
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

QString whatToWrite(const Rules& rules, bool isCutShort) {
    if (isCutShort) {
        return tr("Write one row for each node that is taken, and stop after step %1.")
            .arg(mostExerciseSteps);
    }
    const bool mayGiveUp =
        rules.limit < infinity || rules.bound == Bound::Width || rules.bound == Bound::CurrentH;
    return mayGiveUp
               ? tr("Write one row for each node that is taken, and give the path found with its cost, or "
                    "say that the search gives up.")
               : tr("Write one row for each node that is taken, and give the path found with its cost.");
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
        lines << ruleOfTies(rules.ties);
    }
    lines << TeachingKit::of(problem)->rulesOfMoves(rules.order);
    if (usesHeuristic(rules.algorithm)) {
        const HeuristicEntry heuristic = heuristicOf(run, problem);
        lines << joinSentences(
            {tr("Heuristic: %1, and f = %2.").arg(heuristic.title, formulaOfF(rules)), heuristic.method});
    }
    return lines;
}

QString listEstimates(const Problem& problem, const Heuristic& heuristic) {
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

QString estimatesOf(const Problem& problem, const RunSpec& run, const Task& task) {
    if (!usesHeuristic(run.algorithm)) {
        return {};
    }
    const PreparedRun prepared = prepareRun(problem, run, task);
    const bool areListed = TeachingKit::of(problem)->looksUpH() && problem.placeCount() <= 100;
    QString forward = areListed ? listEstimates(problem, *prepared.heuristic) : QString();
    if (!hasTwoSides(run.algorithm)) {
        return forward;
    }
    const QString backward =
        !prepared.backward ? tr("Backward, h is 0.")
        : areListed ? tr("Backward, h aims at the start: %1").arg(listEstimates(problem, *prepared.backward))
                    : tr("Backward, h is worked out in the same way, but to the start.");
    return (forward + QChar::LineSeparator + backward).trimmed();
}

Exercise exerciseOf(const ProblemPtr& problem, const RunSpec& run, const Limits& limits, const Task& task) {
    const auto kit = TeachingKit::of(*problem);
    const ProblemPtr redrawn = kit->withoutOtherH(run);
    Exercise exercise{.problem = redrawn ? redrawn : problem,
                      .rules = rulesOf(*problem, run),
                      .estimates = estimatesOf(*problem, run, task),
                      .trace = traceOf(problem, run, limits, unlimited, mostExerciseSteps, task)};
    if (const ProblemDescription description = problem->description(); !description.rules.isEmpty()) {
        exercise.rules.prepend(description.title + ". " + description.rules);
    }
    exercise.task = kit->task(nameInSentence(run.algorithm)) + ' ' +
                    whatToWrite(resolveRules(run, *problem), exercise.trace.isCutShort);
    const auto timeline = Timeline::open(problem, run, limits, task);
    exercise.lastStep = std::make_shared<Snapshot>(timeline->snapshot(mostExerciseSteps));
    if (const auto& outcome = exercise.lastStep->outcome;
        outcome && outcome->result.status == Status::Solved) {
        QStringList places;
        for (const State& state : outcome->result.path) {
            places << isolated(problem->label(state));
        }
        exercise.path = !problem->traits().namesMoves || places.size() == 1
                            ? places.join(" → ")
                            : outcome->result.moves.join(", ");
    }
    return exercise;
}

} // namespace

std::vector<Exercise> exercisesOf(const ProblemPtr& problem, RunSpec run, int count, std::uint64_t seed,
                                  const Task& task, std::size_t maxBytes) {
    run.search.reset(); // the key must be right
    const Limits limits{.maxBytes = maxBytes};
    std::vector<Exercise> exercises{exerciseOf(problem, run, limits, task)};
    Random random(seed);
    RunSpec onVariants = run;
    if (TeachingKit::of(*problem)->variantsHaveOtherStates()) {
        onVariants.script.reset();
    }
    for (const ProblemPtr& variant : variantsOf(*problem, onVariants, count - 1, random, task, maxBytes)) {
        exercises.push_back(exerciseOf(variant, onVariants, limits, task));
    }
    return exercises;
}

} // namespace searchlab
