#pragma once

#include "core/engine/problem.hpp"
#include "core/problems/graph/graph.hpp"

#include <mutex>

namespace searchlab {

/// Finding a route on a graph, to any of several goals.
class GraphProblem : public Problem {
public:
    GraphProblem(std::shared_ptr<const Graph> graph, int from, std::vector<int> goals);

    const Graph& graph() const { return *graph_; }
    const std::shared_ptr<const Graph>& sharedGraph() const { return graph_; }
    int from() const { return from_; }
    const std::vector<int>& goals() const { return goals_; }
    /// The same graph, with another start and goals.
    virtual ProblemPtr withEnds(int from, std::vector<int> goals) const;

    QString kind() const override { return "graph"; }
    State start() const override { return {from_}; }
    bool isGoal(StateView state) const override;
    ProblemPtr withStart(const State& start) const override { return withEnds(start[0], goals_); }
    std::vector<Transition> successors(StateView state, Order order) const override;
    std::vector<State> goalStates() const override;
    std::vector<Transition> predecessors(StateView state) const override;
    QString text(StateView state) const override { return graph_->places()[state[0]].name; }
    int placeCount() const override { return graph_->size(); }
    bool hasEqualCosts() const override;

    std::vector<HeuristicEntry> heuristics() const override;
    QString defaultHeuristic() const override;
    QString moveBetween(StateView /*from*/, StateView to) const override {
        return graph_->places()[to[0]].name;
    }
    RunSpec shortestRun() const override;
    bool precedes(StateView a, StateView b) const override { return graph_->namePrecedes(a[0], b[0]); }
    std::unique_ptr<Engine> makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const override;

    Traits traits() const override;
    ProblemDescription description() const override;
    State stateNamed(const QString& name) const override { return {graph_->placeNamed(name)}; }
    std::size_t fingerprint(bool isForScript) const override;
    SharedData sharedData() const override;

private:
    Promise promiseOfTable() const;

    std::shared_ptr<const Graph> graph_;
    int from_;
    std::vector<int> goals_;
    mutable std::once_flag isTableJudged_;
    mutable Promise tablePromise_ = Promise::Unknown;
};

/// A heuristic that looks each place up in a list.
HeuristicPtr makeTableHeuristic(std::vector<double> estimates);

} // namespace searchlab
