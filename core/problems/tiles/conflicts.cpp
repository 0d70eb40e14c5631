#include "core/problems/tiles/conflicts.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <array>

namespace searchlab {
namespace {

/// The tiles that stand in a row or column and also belong in it.
class Line {
public:
    void add(int cell, int home) { tiles_[size_++] = {cell, home}; }

    /// All but a longest run of tiles that are already in order must leave.
    int countLeavers(std::span<Working::Share> shares) {
        int last = -1;
        for (int index = 0; index < size_; ++index) {
            Tile& tile = tiles_[index];
            for (int earlier = 0; earlier < index; ++earlier) {
                if (tiles_[earlier].home < tile.home && tiles_[earlier].runLength >= tile.runLength) {
                    tile.runLength = tiles_[earlier].runLength + 1;
                    tile.previous = earlier;
                }
            }
            if (last < 0 || tile.runLength > tiles_[last].runLength) {
                last = index;
            }
        }
        if (!shares.empty()) {
            mark(last, shares);
        }
        return last < 0 ? 0 : size_ - tiles_[last].runLength;
    }

private:
    struct Tile {
        int cell = 0;
        int home = 0;
        int runLength = 1;
        int previous = -1;
    };

    void mark(int stayer, std::span<Working::Share> shares) const {
        for (int index = size_ - 1; index >= 0; --index) {
            const Tile& tile = tiles_[index];
            if (index == stayer) {
                stayer = tile.previous;
            } else {
                shares[tile.cell].penalty += 2;
            }
            for (int earlier = 0; earlier < index; ++earlier) {
                if (tiles_[earlier].home > tile.home) {
                    shares[tile.cell].inConflict = shares[tiles_[earlier].cell].inConflict = true;
                }
            }
        }
    }

    std::array<Tile, longestLine> tiles_;
    int size_ = 0;
};

class ManhattanWithConflicts final : public Heuristic {
public:
    ManhattanWithConflicts(const BoardGoal& goal, ConflictCounter counter)
        : goal_(goal), manhattan_(goal, {manhattanShare}), counter_(counter) {}

    double estimate(StateView board) const override {
        return manhattan_.estimate(board) + 2 * counter_(goal_, board, {});
    }

    Working explain(StateView board) const override {
        Working working = manhattan_.explain(board);
        const int conflicts = counter_(goal_, board, working.shares);
        const QString distance = formatCost(working.value);
        working.value += 2 * conflicts;
        const QString total = formatCost(working.value);
        working.shortSum = QString("%1 + 2 × %2 = %3").arg(distance, formatCount(conflicts), total);
        working.sum =
            trn("%1 (Manhattan) + 2 × %n conflict = %2", "%1 (Manhattan) + 2 × %n conflicts = %2", conflicts)
                .arg(distance, total);
        return working;
    }

    bool isLinear() const { return counter_ == countLinearConflicts; }

private:
    BoardGoal goal_;
    ShareSum manhattan_;
    ConflictCounter counter_;
};

} // namespace

int countLinearConflicts(const BoardGoal& goal, StateView board, std::span<Working::Share> shares) {
    const Shape& shape = goal.shape;
    const auto countIn = [&](int firstCell, int stride, int length, const auto& belongs) {
        Line line;
        for (int cell = firstCell; cell < firstCell + length * stride; cell += stride) {
            if (board[cell] != blankTile && belongs(goal.home(board[cell]))) {
                line.add(cell, goal.home(board[cell]));
            }
        }
        return line.countLeavers(shares);
    };
    int conflicts = 0;
    for (int row = 0; row < shape.rows; ++row) {
        conflicts += countIn(shape.cellAt(row, 0), 1, shape.columns,
                             [&](int home) { return shape.rowOf(home) == row; });
    }
    for (int column = 0; column < shape.columns; ++column) {
        conflicts += countIn(column, shape.columns, shape.rows,
                             [&](int home) { return shape.columnOf(home) == column; });
    }
    return conflicts;
}

int countNaiveConflicts(const BoardGoal& goal, StateView board, std::span<Working::Share> shares) {
    const Shape& shape = goal.shape;
    int conflicts = 0;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        const int home = goal.home(board[cell]);
        const bool isInItsRow = shape.rowOf(home) == shape.rowOf(cell);
        const bool isInItsColumn = shape.columnOf(home) == shape.columnOf(cell);
        if (board[cell] == blankTile || isInItsRow == isInItsColumn) {
            continue;
        }
        const int stride = isInItsRow ? 1 : shape.columns;
        for (int later = cell + stride; later < shape.cells(); later += stride) {
            if (board[later] != blankTile && goal.home(board[later]) < home) {
                ++conflicts;
                if (!shares.empty()) {
                    shares[cell].penalty += 2;
                    shares[cell].inConflict = shares[later].inConflict = true;
                }
            }
        }
    }
    return conflicts;
}

bool isLinearConflict(const Heuristic* heuristic) {
    const auto* own = dynamic_cast<const ManhattanWithConflicts*>(heuristic);
    return own != nullptr && own->isLinear();
}

HeuristicEntry conflictEntry(QString name, QString title, Promise promise, ConflictCounter counter) {
    return aimedEntry(std::move(name), std::move(title), promise, [counter](const BoardGoal& goal) {
        return std::make_shared<ManhattanWithConflicts>(goal, counter);
    });
}

} // namespace searchlab
