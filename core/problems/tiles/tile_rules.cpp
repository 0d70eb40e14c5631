#include "core/problems/tiles/tile_rules.hpp"

#include "core/text/names.hpp"
#include "core/text/tr.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace searchlab {
namespace {

struct Direction {
    const char* name;
    int rows;
    int columns;
};

constexpr std::array<Direction, 4> directions{
    {{"up", -1, 0}, {"left", 0, -1}, {"right", 0, 1}, {"down", 1, 0}}};

State spiralGoal(const Shape& shape) {
    State board(shape.cells(), blankTile);
    int row = 0;
    int column = 0;
    int down = 0;
    int across = 1;
    for (int tile = 1; tile < shape.cells(); ++tile) {
        board[shape.cellAt(row, column)] = tile;
        if (!shape.contains(row + down, column + across) ||
            board[shape.cellAt(row + down, column + across)] != blankTile) {
            down = std::exchange(across, -down);
        }
        row += down;
        column += across;
    }
    return board;
}

} // namespace

std::vector<Slide> slidesFrom(const Shape& shape, int blankCell, Order order) {
    std::vector<Slide> slides;
    for (const Direction& direction : directions) {
        const int row = shape.rowOf(blankCell) + direction.rows;
        const int column = shape.columnOf(blankCell) + direction.columns;
        if (shape.contains(row, column)) {
            slides.push_back({direction.name, shape.cellAt(row, column)});
        }
    }
    if (order == Order::Reverse) {
        std::ranges::reverse(slides);
    }
    return slides;
}

int blankCellOf(StateView board) {
    return static_cast<int>(std::ranges::find(board, blankTile) - board.begin());
}

QStringList tileGoalNames() {
    return {"blank-last", "blank-first", "spiral"};
}

State namedTileGoal(const QString& name, const Shape& shape) {
    const QString known = tileGoalNames()[indexOfName(name, tileGoalNames(), tr("There is no goal “%1”."))];
    if (known == "spiral") {
        return spiralGoal(shape);
    }
    State board(shape.cells());
    std::iota(board.begin(), board.end(), 0);
    if (known == "blank-last") {
        std::ranges::rotate(board, board.begin() + 1);
    }
    return board;
}

int inversionsAgainst(StateView board, StateView goal) {
    std::vector<int> homes;
    for (const int tile : board) {
        if (tile != blankTile) {
            homes.push_back(static_cast<int>(std::ranges::find(goal, tile) - goal.begin()));
        }
    }
    int inversions = 0;
    for (auto tile = homes.begin(); tile != homes.end(); ++tile) {
        inversions +=
            static_cast<int>(std::count_if(tile, homes.end(), [&](int later) { return later < *tile; }));
    }
    return inversions;
}

bool tilesCanReach(const Shape& shape, StateView board, StateView goal) {
    // A move up or down carries one tile past columns - 1 others; a move sideways passes none.
    const int rowsToGo = shape.rowsApart(blankCellOf(board), blankCellOf(goal));
    return (inversionsAgainst(board, goal) + rowsToGo * (shape.columns - 1)) % 2 == 0;
}

} // namespace searchlab
