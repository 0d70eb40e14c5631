#include "core/teaching/print/worksheet.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/problems/tiles/tile_problem.hpp"
#include "core/teaching/practice/generator.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"

namespace searchlab {
namespace {

QString taskOf(const Problem& problem, const RunSpec& run, bool isCutShort) {
    QString ends = "from the start board to the goal board";
    if (const auto* route = dynamic_cast<const GraphProblem*>(&problem)) {
        QStringList goals;
        for (const int goal : route->goals()) {
            goals << problem.label(State{goal});
        }
        ends = "from " + isolated(problem.label(problem.start())) +
               (goals.isEmpty() ? "" : " to " + joinWords(goals, "or"));
    } else if (const auto* grid = dynamic_cast<const GridProblem*>(&problem)) {
        ends = QString("from %1 to %2, with (0,0) at the top left")
                   .arg(problem.label(problem.start()), problem.label(State{grid->to()}));
    }
    return QString("Trace %1 search %2. Write one row for each node that is taken, and %3.")
        .arg(termOf(run.algorithm).title, ends,
             isCutShort ? QString("stop after step %1").arg(mostExerciseSteps)
                        : "give the path found with its cost");
}

QString movesFromStart(const Problem& problem, Order order) {
    QStringList moves;
    for (const Transition& move : problem.successors(problem.start(), order)) {
        moves << move.move;
    }
    return moves.join(", ");
}

/// The moves are read off a problem that has them all, so that they are those of the key.
QString successorOrderOf(const Problem& problem, Order order) {
    constexpr int centre = 4;
    if (const auto* grid = dynamic_cast<const GridProblem*>(&problem)) {
        const GridProblem open(std::make_shared<Grid>(3, 3, Grid::Costs(9, 1)), centre, 0,
                               grid->hasDiagonals());
        return movesFromStart(open, order) +
               (grid->hasDiagonals() ? "; a diagonal costs √2 times as much and cuts no corner" : "");
    }
    if (problem.isMap()) {
        return isListed(order)     ? "as listed below"
               : isReversed(order) ? "by name, Z to A"
                                   : "by name, A to Z";
    }
    if (problem.kind() == "tiles") {
        const State board{1, 2, 3, 4, blankTile, 5, 6, 7, 8};
        return "the blank moves " + movesFromStart(TileProblem({3, 3}, board, board), order);
    }
    return movesFromStart(problem, order) + " (a letter turns its block clockwise, and with ' anticlockwise)";
}

QString listedSuccessorsOf(const GraphProblem& problem, Order order) {
    QStringList lists;
    for (int place = 0; place < problem.placeCount(); ++place) {
        QStringList names;
        for (const Transition& move : problem.successors(State{place}, order)) {
            names << problem.label(move.state);
        }
        if (names.size() > 1) {
            lists << isolated(problem.label(State{place})) + " → " + isolated(names).join(", ");
        }
    }
    return lists.join(";  ");
}

QStringList rulesOf(const Problem& problem, const RunSpec& run) {
    const Rules rules = resolveRules(run, problem);
    const auto uncapitalized = [](const QString& text) { return text.left(1).toLower() + text.mid(1); };
    const bool reopensNothing = keepsTable(rules.duplicates) && !isBestFirst(rules.algorithm);
    QStringList lines{termOf(reopensNothing ? Duplicates::Closed : rules.duplicates).title + '.'};
    if (keepsTable(rules.duplicates)) {
        lines[0] += rules.algorithm == Algorithm::Bfs   ? " The first path to a state stays."
                    : rules.algorithm == Algorithm::Dfs ? " A new path replaces a waiting one."
                    : rules.keepsDearerNodes()          ? " The dearer node is still taken in its turn."
                                                        : " A cheaper path replaces a waiting one.";
    }
    lines << "Goal test: " +
                 (keepsOnlyPath(rules.algorithm) ? "on a visit within the bound"
                                                 : uncapitalized(termOf(rules.goalTest).title)) +
                 '.';
    if (isBestFirst(rules.algorithm)) {
        lines << "Ties: " + uncapitalized(termOf(rules.ties).title) + '.';
    }
    lines << "Successors: " + successorOrderOf(problem, rules.order) + '.';
    if (const auto* graph = dynamic_cast<const GraphProblem*>(&problem);
        graph != nullptr && isListed(rules.order) && graph->placeCount() <= 100) {
        lines << listedSuccessorsOf(*graph, rules.order);
    }
    if (usesHeuristic(rules.algorithm)) {
        const QString f = !usesWeight(rules.algorithm) ? "h"
                          : rules.weight == 1          ? "g + h"
                                                       : "g + " + formatCost(rules.weight) + " × h";
        lines << "Heuristic: " + heuristicOf(run, problem).title + ", and f = " + f + '.';
    }
    return lines;
}

QString estimatesOf(const Problem& problem, const RunSpec& run, const Task& task) {
    if (!usesHeuristic(run.algorithm) || dynamic_cast<const GraphProblem*>(&problem) == nullptr ||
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

/// A picture shows a graph's own estimates as h, which they are not under another heuristic.
ProblemPtr asDrawn(const ProblemPtr& problem, const RunSpec& run) {
    const auto* route = dynamic_cast<const GraphProblem*>(problem.get());
    if (problem->kind() != "graph" || !route->graph().hasEstimates() || !usesHeuristic(run.algorithm) ||
        (!run.script && heuristicOf(run, *problem).name == "table")) {
        return problem;
    }
    std::vector<Graph::Place> places = route->graph().places();
    for (Graph::Place& place : places) {
        place.estimate.reset();
    }
    return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, route->graph().edges()),
                                          route->from(), route->goals());
}

Exercise exerciseOf(const ProblemPtr& problem, const RunSpec& run, const Limits& limits, const Task& task) {
    Exercise exercise{.problem = asDrawn(problem, run),
                      .rules = rulesOf(*problem, run),
                      .estimates = estimatesOf(*problem, run, task),
                      .trace = traceOf(problem, run, limits, unlimited, mostExerciseSteps, task)};
    exercise.task = taskOf(*problem, run, exercise.trace.isCutShort);
    const auto timeline = Timeline::open(problem, run, limits, task);
    exercise.lastStep = std::make_shared<Snapshot>(timeline->snapshot(mostExerciseSteps));
    if (const auto& outcome = exercise.lastStep->outcome;
        outcome && outcome->result.status == Status::Solved) {
        QStringList places;
        for (const State& state : outcome->result.path) {
            places << isolated(problem->label(state));
        }
        exercise.path =
            problem->isMap() || places.size() == 1 ? places.join(" → ") : outcome->result.moves.join(", ");
    }
    return exercise;
}

} // namespace

std::vector<Exercise> exercisesOf(const ProblemPtr& problem, const RunSpec& run, int count,
                                  std::uint64_t seed, const Task& task, std::size_t maxBytes) {
    const Limits limits{.maxBytes = maxBytes};
    std::vector<Exercise> exercises{exerciseOf(problem, run, limits, task)};
    Random random(seed);
    // A new graph brings its own estimates, and a script would not know its nodes.
    RunSpec onVariants = run;
    if (problem->kind() == "graph") {
        onVariants.script.reset();
    }
    for (const ProblemPtr& variant : variantsOf(*problem, onVariants, count - 1, random, task, maxBytes)) {
        exercises.push_back(exerciseOf(variant, onVariants, limits, task));
    }
    return exercises;
}

} // namespace searchlab
