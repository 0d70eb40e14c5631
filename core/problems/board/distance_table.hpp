#pragma once

#include "core/problems/board/board_problem.hpp"
#include "core/problems/board/cells.hpp"

namespace searchlab {

/// Every board that can reach the goal, with its true distance: a breadth-first pass along reversed moves.
class DistanceTable {
public:
    static constexpr int mostCells = 10;

    static bool canList(const Shape& shape) { return shape.cells() <= mostCells; }

    /// The table for the problem's goal and moves. The last few are kept, and shared between threads.
    static std::shared_ptr<const DistanceTable> of(const BoardProblem& problem, const Task& task = {});

    DistanceTable(const BoardProblem& problem, const Task& task);

    /// Empty if the board cannot reach the goal.
    std::optional<int> distance(StateView board) const;
    int greatestDistance() const { return static_cast<int>(firstAt_.size()) - 2; }

    /// Boards are numbered from the goal outward; those at one distance run from firstAt(d) to firstAt(d +
    /// 1).
    std::size_t size() const { return boards_.size(); }
    std::size_t firstAt(int distance) const { return firstAt_[distance]; }
    State board(std::size_t index) const;

private:
    /// The board's place among all orders of its numbers.
    std::size_t rankOf(PackedCells cells) const;

    int cellCount_;
    int lowestNumber_;
    std::vector<std::uint8_t> distanceByRank_;
    std::vector<PackedCells> boards_;
    std::vector<std::size_t> firstAt_;
};

} // namespace searchlab
