#include "core/problems/graph/graph_problem.hpp"

#include "core/engine/run_spec.hpp"
#include "core/engine/typed_engines.hpp"
#include "core/problems/graph/graph_space.hpp"
#include "core/problems/graph/straight_line.hpp"
#include "core/text/tr.hpp"

#include <QSet>

#include <cmath>

namespace searchlab {
namespace {

HeuristicPtr makeStraightLine(const Problem& problem, const Task& /*task*/) {
    const auto& route = dynamic_cast<const GraphProblem&>(problem);
    return std::make_shared<StraightLine>(route.graph(), route.goals());
}

HeuristicPtr makeStraightLineFromStart(const Problem& problem, const Task& /*task*/) {
    return std::make_shared<StraightLine>(dynamic_cast<const GraphProblem&>(problem).graph(),
                                          problem.start());
}

std::vector<double> estimatesOf(const Graph& graph) {
    std::vector<double> estimates;
    estimates.reserve(graph.size());
    for (const Graph::Place& place : graph.places()) {
        estimates.push_back(place.estimate.value_or(0));
    }
    return estimates;
}

HeuristicPtr makeOwnTable(const Problem& problem, const Task& /*task*/) {
    return makeTableHeuristic(estimatesOf(dynamic_cast<const GraphProblem&>(problem).graph()));
}

Promise judgeEstimates(const Graph& graph, std::span<const int> goals) {
    const std::vector<double> h = estimatesOf(graph);
    const std::vector<double> distances = graph.distancesTo(goals);
    Promise promise = Promise::Consistent;
    for (int place = 0; place < graph.size(); ++place) {
        if (isCheaper(distances[place], h[place])) {
            return Promise::Overestimates;
        }
        for (const Graph::Arc& arc : graph.arcsFrom(place, Order::Listed)) {
            if (std::isfinite(distances[arc.to]) && isCheaper(arc.cost + h[arc.to], h[place])) {
                promise = Promise::Admissible;
            }
        }
    }
    return promise;
}

HeuristicPtr makeTrueDistance(const Problem& problem, const Task& /*task*/) {
    const auto& route = dynamic_cast<const GraphProblem&>(problem);
    return makeTableHeuristic(route.graph().distancesTo(route.goals()));
}

HeuristicPtr makeTrueDistanceFromStart(const Problem& problem, const Task& /*task*/) {
    const auto& route = dynamic_cast<const GraphProblem&>(problem);
    return makeTableHeuristic(route.graph().distancesFrom(route.from()));
}

} // namespace

GraphProblem::GraphProblem(std::shared_ptr<const Graph> graph, int from, std::vector<int> goals)
    : graph_(std::move(graph)), from_(from), goals_(std::move(goals)) {}

ProblemPtr GraphProblem::withEnds(int from, std::vector<int> goals) const {
    return std::make_shared<GraphProblem>(graph_, from, std::move(goals));
}

bool GraphProblem::isGoal(StateView state) const {
    return std::ranges::find(goals_, state[0]) != goals_.end();
}

std::vector<Transition> GraphProblem::successors(StateView state, Order order) const {
    std::vector<Transition> all;
    for (const Graph::Arc& arc : graph_->arcsFrom(state[0], order)) {
        all.push_back({graph_->places()[arc.to].name, {arc.to}, arc.cost});
    }
    return all;
}

std::vector<State> GraphProblem::goalStates() const {
    std::vector<State> states;
    QSet<int> listed;
    for (const int goal : goals_) {
        if (!listed.contains(goal)) {
            listed << goal;
            states.push_back({goal});
        }
    }
    return states;
}

std::vector<Transition> GraphProblem::predecessors(StateView state) const {
    std::vector<Transition> all;
    for (const Graph::Arc& arc : graph_->arcsInto(state[0])) {
        all.push_back({text(state), {arc.to}, arc.cost});
    }
    return all;
}

bool GraphProblem::hasEqualCosts() const {
    const auto& edges = graph_->edges();
    return std::ranges::all_of(edges,
                               [&](const Graph::Edge& edge) { return isSameCost(edge.cost, edges[0].cost); });
}

std::vector<HeuristicEntry> GraphProblem::heuristics() const {
    std::vector<HeuristicEntry> entries{
        {"straight-line", graph_->isGeographic() ? tr("Great-circle distance") : tr("Straight-line distance"),
         Promise::Consistent, makeStraightLine, makeStraightLineFromStart},
        zeroHeuristic(),
        trueDistanceHeuristic(makeTrueDistance, makeTrueDistanceFromStart)};
    if (graph_->hasEstimates()) {
        entries.insert(entries.begin(), {"table", tr("Table of estimates"), promiseOfTable(), makeOwnTable});
    }
    return entries;
}

QString GraphProblem::defaultHeuristic() const {
    if (graph_->hasEstimates()) {
        return "table";
    }
    // Nobody could check a search by hand against distances that only our layout knows.
    return graph_->positions() == Graph::Positions::Given ? "straight-line" : "zero";
}

RunSpec GraphProblem::shortestRun() const {
    return {Algorithm::AStar, "perfect"};
}

Traits GraphProblem::traits() const {
    return {.noun = Noun::GraphNodes,
            .namesMoves = false,
            .ownOrder = Order::Listed,
            .ties = Ties::Alphabetical,
            .hasExperiments = false,
            .pythonForm = PythonForm::Name,
            .pythonExamples = "graph"};
}

ProblemDescription GraphProblem::description() const {
    return {trn("A graph of %n node", "A graph of %n nodes", graph_->size()), labelsOfGoals()};
}

/// A script sees only names, while the built-in heuristics read estimates and positions.
std::size_t GraphProblem::fingerprint(bool isForScript) const {
    std::size_t hash = qHashRange(goals_.begin(), goals_.end());
    for (const Graph::Place& place : graph_->places()) {
        hash = isForScript
                   ? qHashMulti(hash, place.name)
                   : qHashMulti(hash, place.estimate.value_or(0), place.position.x(), place.position.y());
    }
    for (const Graph::Edge& edge : graph_->edges()) {
        hash = qHashMulti(hash, edge.from, edge.to, edge.cost, edge.oneWay);
    }
    return hash;
}

SharedData GraphProblem::sharedData() const {
    // A place has its names and a list of arcs for each order, and an edge is in each list both ways.
    constexpr std::size_t bytesOfPlace = 400;
    constexpr std::size_t bytesOfEdge = 240;
    return {graph_.get(), graph_->places().size() * bytesOfPlace + graph_->edges().size() * bytesOfEdge};
}

Promise GraphProblem::promiseOfTable() const {
    std::call_once(isTableJudged_, [this] { tablePromise_ = judgeEstimates(*graph_, goals_); });
    return tablePromise_;
}

std::unique_ptr<Engine> GraphProblem::makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const {
    return makeTypedEngine(GraphSpace(graph_, from_, goals_, rules.order, heuristic), rules);
}

HeuristicPtr makeTableHeuristic(std::vector<double> estimates) {
    return makeHeuristic([table = std::move(estimates)](StateView state) { return table[state[0]]; });
}

} // namespace searchlab
