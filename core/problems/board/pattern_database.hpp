#pragma once

#include "core/problems/board/board_problem.hpp"
#include "core/problems/board/cells.hpp"
#include "core/text/tr.hpp"

// Additive pattern databases (Korf and Felner 2002). A pattern is a few of the numbers. Its table holds the
// fewest moves of those numbers that bring them home from anywhere, when the others are all alike and move
// for free. No move is counted twice, so the patterns of one split add up. h is the larger of two splits.
namespace searchlab {

/// The goal cells of the numbers that are counted together.
using Pattern = std::vector<int>;
using Split = std::vector<Pattern>;

inline constexpr int splitCount = 2;
inline constexpr int mostPatternSize = 6;

/// Every cell, row by row or column by column.
std::vector<int> cellsInLines(const Shape& shape, bool byColumns);

/// Consecutive cells in patterns of `size`; the first has what is left over.
Split splitInto(int size, std::span<const int> cells);

/// One split's look-ups for a board.
struct SplitReading {
    const Split& split;
    std::vector<int> moves; ///< by pattern
};

/// The larger sum, divided and rounded up. A pattern's moves stand as the share of its first cell.
Working explainPatterns(const BoardGoal& goal, StateView board, const SplitReading& first,
                        const SplitReading& second, int divisor);

/// The heuristic around an estimator that also has `read(split, tally)`.
template <class Estimator>
class PatternDatabase final : public Heuristic {
public:
    PatternDatabase(const BoardProblem& problem, Estimator estimator)
        : goal_(problem.goal()), lowestNumber_(problem.lowestNumber()), estimator_(std::move(estimator)) {}

    /// Null if the heuristic is another.
    static const Estimator* estimatorOf(const Heuristic* heuristic) {
        const auto* database = dynamic_cast<const PatternDatabase*>(heuristic);
        return database == nullptr ? nullptr : &database->estimator_;
    }

    double estimate(StateView board) const override {
        const auto cells = packCells<PackedCells>(board, lowestNumber_);
        return static_cast<double>(estimator_.value(estimator_.tally(cells), cells));
    }

    Working explain(StateView board) const override {
        const auto tally = estimator_.tally(packCells<PackedCells>(board, lowestNumber_));
        return explainPatterns(goal_, board, estimator_.read(0, tally), estimator_.read(1, tally),
                               Estimator::numbersPerMove);
    }

private:
    BoardGoal goal_;
    int lowestNumber_;
    Estimator estimator_;
};

/// `Puzzle` is the problem that the estimator is made from.
template <class Estimator, class Puzzle>
HeuristicEntry patternDatabaseEntry() {
    return {"pattern-database",
            tr("Pattern databases"),
            Promise::Consistent,
            [](const Problem& problem, const Task& task) {
                const auto& puzzle = dynamic_cast<const Puzzle&>(problem);
                return std::make_shared<PatternDatabase<Estimator>>(puzzle, Estimator(puzzle, task));
            },
            {},
            false};
}

} // namespace searchlab
