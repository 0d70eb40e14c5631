#pragma once

#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// The sliding-tile puzzle.
class TileProblem final : public BoardProblem {
public:
    using BoardProblem::BoardProblem;

    /// Throws an InputError unless the puzzle comes in this size.
    static void checkShape(const Shape& shape);

    BoardProblemPtr withBoards(const State& start, const State& goal) const override;
    QString movesKey() const override { return R"(tiles )" + shape().text(); }
    int lowestNumber() const override { return blankTile; }
    bool canReachGoal(StateView board) const override;
    QString strongestHeuristic() const override;
    int deepestWalk() const override { return 40; }

    QString kind() const override { return "tiles"; }
    std::vector<Transition> successors(StateView state, Order order) const override;
    std::vector<Transition> predecessors(StateView state) const override;
    std::optional<QString> whyUnsolvable() const override;
    std::vector<HeuristicEntry> heuristics() const override;
    std::unique_ptr<Engine> makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const override;
    Traits traits() const override;
    ProblemDescription description() const override;

    /// The named goals that the start can reach.
    QStringList reachableGoalNames() const;
};

} // namespace searchlab
