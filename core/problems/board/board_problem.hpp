#pragma once

#include "core/engine/problem.hpp"
#include "core/problems/board/shape.hpp"

namespace searchlab {

/// A goal board, with the cell where each number belongs.
struct BoardGoal {
    BoardGoal(Shape boardShape, State goalCells);

    int home(int tile) const { return homes[tile]; }

    Shape shape;
    State cells;
    std::vector<int> homes;
};

class BoardProblem;
using BoardProblemPtr = std::shared_ptr<const BoardProblem>;

/// What sliding tiles and Twiddle share: numbers on a rectangle, to be brought into the goal's order by
/// moves that cost 1.
class BoardProblem : public Problem {
public:
    /// Both boards must hold each of the puzzle's numbers once.
    BoardProblem(Shape shape, State start, State goal);

    const Shape& shape() const { return goal_.shape; }
    const BoardGoal& goal() const { return goal_; }

    virtual BoardProblemPtr withBoards(const State& start, const State& goal) const = 0;
    /// Equal for two problems exactly when their moves are the same.
    virtual QString movesKey() const = 0;
    /// 0 where there is a blank, else 1.
    virtual int lowestNumber() const = 0;
    virtual bool canReachGoal(StateView board) const = 0;
    /// The consistent heuristic that finds shortest solutions soonest on a board too large to list.
    virtual QString strongestHeuristic() const = 0;
    /// The longest solution that a scramble can promise on a board too large to list.
    virtual int deepestWalk() const = 0;

    /// The start, changed by the fewest swaps that make it solvable.
    State repairedStart() const;

    State start() const override { return start_; }
    bool isGoal(StateView state) const override;
    ProblemPtr withStart(const State& start) const override { return withBoards(start, goal_.cells); }
    QString text(StateView state) const override;
    QString label(StateView state) const override;
    QString diagram(StateView state) const override;
    std::vector<State> goalStates() const override { return {goal_.cells}; }
    QString defaultHeuristic() const override { return "manhattan"; }
    RunSpec shortestRun() const override;
    bool precedes(StateView a, StateView b) const override;
    /// Uniform where the space can be listed, and otherwise the end of a walk that leaves the goal with every
    /// move.
    State scramble(int depth, Random& random, const Task& task) const override;
    int deepestScramble(const Task& task) const override;
    State randomState(Random& random) const override;
    Traits traits() const override;
    std::size_t fingerprint(bool isForScript) const override;

protected:
    /// `own`, then the zero heuristic and, where the space can be listed, the true distance.
    std::vector<HeuristicEntry> withCommonHeuristics(std::vector<HeuristicEntry> own) const;

private:
    State start_;
    BoardGoal goal_;
};

/// The row of a heuristic that needs nothing but a board to aim at, and so can aim at the start as well.
HeuristicEntry aimedEntry(QString name, QString title, Promise promise,
                          const std::function<HeuristicPtr(const BoardGoal&)>& aimAt);

/// Null unless the problem is played on a board.
inline BoardProblemPtr asBoard(const ProblemPtr& problem) {
    return std::dynamic_pointer_cast<const BoardProblem>(problem);
}

} // namespace searchlab
