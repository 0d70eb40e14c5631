#include "core/problems/grid/grid_problem.hpp"

#include "core/engine/run_spec.hpp"
#include "core/engine/typed_engines.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_space.hpp"
#include "core/text/tr.hpp"

#include <QHashFunctions>

namespace searchlab {
namespace {

HeuristicEntry metricEntry(QString name, QString title, Promise promise, GridDistance::Metric metric) {
    const auto aimedAt = [metric](int (GridProblem::*end)() const) {
        return [metric, end](const Problem& problem, const Task& /*task*/) -> HeuristicPtr {
            const auto& drive = dynamic_cast<const GridProblem&>(problem);
            return std::make_shared<GridDistance>(metric, drive.grid().point((drive.*end)()),
                                                  drive.grid().width());
        };
    };
    return {std::move(name), std::move(title), promise, aimedAt(&GridProblem::to),
            aimedAt(&GridProblem::from)};
}

HeuristicPtr makeDrivingDistance(const Problem& problem, const Task& /*task*/) {
    const auto& drive = dynamic_cast<const GridProblem&>(problem);
    return makeTableHeuristic(drive.grid().distancesTo(drive.to(), drive.hasDiagonals()));
}

HeuristicPtr makeDrivingDistanceFromStart(const Problem& problem, const Task& /*task*/) {
    const auto& drive = dynamic_cast<const GridProblem&>(problem);
    return makeTableHeuristic(drive.grid().distancesFrom(drive.from(), drive.hasDiagonals()));
}

} // namespace

std::vector<Transition> GridProblem::successors(StateView state, Order order) const {
    std::vector<Transition> all;
    std::array<Grid::Step, 8> buffer{};
    const std::span<Grid::Step> steps = grid_->stepsFrom(grid_->point(state[0]), hasDiagonals_, buffer);
    Grid::arrange(steps, order);
    for (const Grid::Step step : steps) {
        all.push_back({directions[step.direction].name, {grid_->neighbour(state[0], step)}, step.cost()});
    }
    return all;
}

std::vector<Transition> GridProblem::predecessors(StateView state) const {
    std::vector<Transition> all;
    std::array<Grid::Step, 8> buffer{};
    for (const Grid::Step step : grid_->stepsFrom(grid_->point(state[0]), hasDiagonals_, buffer)) {
        const Direction& back = directions[directions.size() - 1 - step.direction];
        all.push_back({back.name, {grid_->neighbour(state[0], step)}, grid_->cost(state[0]) * back.length});
    }
    return all;
}

bool GridProblem::hasEqualCosts() const {
    return !hasDiagonals_ && std::ranges::all_of(grid_->costs(), [usual = grid_->cost(to_)](int cost) {
        return cost == Grid::wall || cost == usual;
    });
}

std::vector<HeuristicEntry> GridProblem::heuristics() const {
    using enum GridDistance::Metric;
    return {metricEntry("manhattan", tr("Manhattan"),
                        hasDiagonals_ ? Promise::Overestimates : Promise::Consistent, Manhattan),
            metricEntry("euclidean", tr("Euclidean"), Promise::Consistent, Euclidean),
            metricEntry("octile", tr("Octile"), Promise::Consistent, Octile), zeroHeuristic(),
            trueDistanceHeuristic(makeDrivingDistance, makeDrivingDistanceFromStart)};
}

std::unique_ptr<Engine> GridProblem::makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const {
    return makeTypedEngine(GridSpace(*this, rules.order, heuristic), rules);
}

RunSpec GridProblem::shortestRun() const {
    return {Algorithm::AStar, "perfect"};
}

Traits GridProblem::traits() const {
    return {.noun = Noun::Cells,
            .namesMoves = false,
            .ownOrder = Order::Compass,
            .hasExperiments = false,
            .pythonForm = PythonForm::Point,
            .pythonExamples = "grid"};
}

ProblemDescription GridProblem::description() const {
    return {
        tr("A %1x%2 grid with %3 moves").arg(grid_->width()).arg(grid_->height()).arg(hasDiagonals_ ? 8 : 4),
        labelsOfGoals()};
}

std::size_t GridProblem::fingerprint(bool /*isForScript*/) const {
    return qHashMulti(qHashBits(grid_->costs().data(), grid_->costs().size()), grid_->width(), to_,
                      hasDiagonals_);
}

} // namespace searchlab
