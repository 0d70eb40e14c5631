#include "core/teaching/print/worksheet.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/teaching/practice/variant.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

QString ruleOfDuplicates(const Rules& rules) {
    const QString title = termOf(rules.priority < Priority::G ? std::min(rules.duplicates, Duplicates::Closed)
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

QStringList rulesOf(const Problem& problem, const RunSpec& run) {
    const Rules rules = resolveRules(run, problem);
    QStringList lines{ruleOfDuplicates(rules)};
    lines << (keepsOnlyPath(rules.algorithm)       ? tr("Goal test: on a visit within the bound.")
              : rules.goalTest == GoalTest::Expand ? tr("Goal test: when a node is taken.")
                                                   : tr("Goal test: when a node is made."));
    if (isBestFirst(rules.algorithm)) {
        lines << ruleOfTies(rules.ties);
    }
    lines << TeachingKit::of(problem)->rulesOfMoves(rules.order);
    if (usesHeuristic(rules.algorithm)) {
        lines << tr("Heuristic: %1, and f = %2.").arg(heuristicOf(run, problem).title, formulaOfF(rules));
    }
    return lines;
}

QString estimatesOf(const Problem& problem, const RunSpec& run, const Task& task) {
    if (!usesHeuristic(run.algorithm) || !TeachingKit::of(problem)->looksUpH() ||
        problem.placeCount() > 100) {
        return {};
    }
    const HeuristicPtr heuristic = prepareRun(problem, run, task).heuristic;
    std::vector<double> estimates(problem.placeCount());
    for (int place = 0; place < problem.placeCount(); ++place) {
        estimates[place] = heuristic->estimate(State{place});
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

Exercise exerciseOf(const ProblemPtr& problem, const RunSpec& run, const Limits& limits, const Task& task) {
    const auto kit = TeachingKit::of(*problem);
    const ProblemPtr redrawn = kit->withoutOtherH(run);
    Exercise exercise{.problem = redrawn ? redrawn : problem,
                      .rules = rulesOf(*problem, run),
                      .estimates = estimatesOf(*problem, run, task),
                      .trace = traceOf(problem, run, limits, unlimited, mostExerciseSteps, task)};
    exercise.task =
        kit->task(nameInSentence(run.algorithm)) + ' ' +
        (exercise.trace.isCutShort
             ? tr("Write one row for each node that is taken, and stop after step %1.").arg(mostExerciseSteps)
             : tr("Write one row for each node that is taken, and give the path found with its cost."));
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

std::vector<Exercise> exercisesOf(const ProblemPtr& problem, const RunSpec& run, int count,
                                  std::uint64_t seed, const Task& task, std::size_t maxBytes) {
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
