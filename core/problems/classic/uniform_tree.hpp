#pragma once

#include "core/engine/plain_problem.hpp"

namespace searchlab {

/// A tree whose inner nodes all have as many children. A state is a node's number: level by level, from 1.
/// All is worked out from the numbers, so the tree is never listed.
class UniformTree final : public PlainProblem<UniformTree> {
public:
    static constexpr int mostBranching = 100;
    static constexpr int mostDepth = 1000;
    static constexpr int mostNodes = 2'000'000'000;

    UniformTree(int branching, int depth, int goal);

    /// Without a goal, it is the last leaf. Throws an InputError.
    static ProblemPtr read(const Instance& written);

    int branching() const { return branching_; }
    int depth() const { return depth_; }
    int goal() const { return goal_; }
    int nodeCount() const { return nodeCount_; }
    /// 0 for the root.
    int parentOf(int node) const { return node == 1 ? 0 : (node - 2) / branching_ + 1; }
    int depthOf(int node) const;

    QString kind() const override { return "tree"; }
    bool isGoal(StateView state) const override { return state[0] == goal_; }
    std::vector<Transition> moves(StateView state) const override;
    QString text(StateView state) const override { return QString::number(state[0]); }

    std::vector<State> goalStates() const override { return {State{goal_}}; }
    std::vector<Transition> predecessors(StateView state) const override;
    std::vector<HeuristicEntry> heuristics() const override;
    RunSpec shortestRun() const override;
    /// Another goal.
    ProblemPtr randomVariant(Random& random) const override;
    Traits traits() const override {
        return {.noun = Noun::GraphNodes, .namesMoves = false, .countsMoves = true, .isTree = true};
    }
    ProblemDescription description() const override;
    Instance instance() const override;
    State stateNamed(const QString& name) const override;

private:
    int branching_;
    int depth_;
    int goal_;
    int nodeCount_;
};

} // namespace searchlab
