#pragma once

#include "core/problems/board/board_problem.hpp"

#include <array>

namespace searchlab {

enum class Turns { Both, Clockwise, Anticlockwise };

/// "both", "clockwise" and "anticlockwise", in the order of the enum.
QStringList turnsNames();

/// A quarter turn of one 2x2 block. Blocks are numbered, and lettered, in reading order.
struct Turn {
    Turn(const Shape& shape, int blockIndex, bool isClockwise);

    QString name() const;
    State appliedTo(StateView board) const;

    int block;
    bool clockwise;
    std::array<int, 4> ring; ///< each of these cells passes its number to the next
};

/// Twiddle: sort the numbers by turning 2x2 blocks.
class TwiddleProblem final : public BoardProblem {
public:
    TwiddleProblem(Shape shape, State start, State goal, Turns turns);

    /// Throws an InputError unless the puzzle comes in this size.
    static void checkShape(const Shape& shape);
    static State ascending(const Shape& shape);

    Turns turns() const { return turns_; }
    std::vector<Turn> allowedTurns(Order order) const;

    BoardProblemPtr withBoards(const State& start, const State& goal) const override;
    QString movesKey() const override;
    int lowestNumber() const override { return 1; }
    bool canReachGoal(StateView board) const override;
    QString strongestHeuristic() const override { return "pattern-database"; }
    int deepestWalk() const override { return 9; }

    QString kind() const override { return "twiddle"; }
    std::vector<Transition> successors(StateView state, Order order) const override;
    std::vector<Transition> predecessors(StateView state) const override;
    std::optional<QString> whyUnsolvable() const override;
    std::vector<HeuristicEntry> heuristics() const override;
    std::unique_ptr<Engine> makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const override;
    Traits traits() const override;
    ProblemDescription description() const override;

private:
    Turns turns_;
};

} // namespace searchlab
