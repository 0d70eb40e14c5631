#pragma once

#include "core/engine/problem.hpp"
#include "core/problems/grid/grid.hpp"

namespace searchlab {

/// Driving a car from one free cell of a grid to another. A state is a cell's number.
class GridProblem final : public Problem {
public:
    GridProblem(std::shared_ptr<const Grid> grid, int from, int to, bool hasDiagonals)
        : grid_(std::move(grid)), from_(from), to_(to), hasDiagonals_(hasDiagonals) {}

    const Grid& grid() const { return *grid_; }
    const std::shared_ptr<const Grid>& sharedGrid() const { return grid_; }
    int from() const { return from_; }
    int to() const { return to_; }
    bool hasDiagonals() const { return hasDiagonals_; }
    std::shared_ptr<const GridProblem> withEnds(int from, int to) const {
        return std::make_shared<GridProblem>(grid_, from, to, hasDiagonals_);
    }

    QString kind() const override { return "grid"; }
    State start() const override { return {from_}; }
    bool isGoal(StateView state) const override { return state[0] == to_; }
    ProblemPtr withStart(const State& start) const override { return withEnds(start[0], to_); }
    std::vector<Transition> successors(StateView state, Order order) const override;
    std::vector<State> goalStates() const override { return {State{to_}}; }
    std::vector<Transition> predecessors(StateView state) const override;
    QString text(StateView state) const override { return grid_->text(state[0]); }
    QString label(StateView state) const override { return '(' + text(state) + ')'; }
    /// Walls are counted, though no move leads to one.
    int placeCount() const override { return grid_->size(); }
    bool hasEqualCosts() const override;

    std::vector<HeuristicEntry> heuristics() const override;
    QString defaultHeuristic() const override { return hasDiagonals_ ? "octile" : "manhattan"; }
    RunSpec shortestRun() const override;
    std::unique_ptr<Engine> makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const override;

    Traits traits() const override;
    ProblemDescription description() const override;
    State stateNamed(const QString& name) const override { return {grid_->freeCellNamed(name)}; }
    std::size_t fingerprint(bool isForScript) const override;
    SharedData sharedData() const override { return {grid_.get(), grid_->costs().size()}; }

private:
    std::shared_ptr<const Grid> grid_;
    int from_;
    int to_;
    bool hasDiagonals_;
};

using GridProblemPtr = std::shared_ptr<const GridProblem>;

} // namespace searchlab
