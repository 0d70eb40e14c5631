#pragma once

#include <QString>

#include <cstdlib>

namespace searchlab {

/// A board's size. Cells are numbered row by row, from 0.
struct Shape {
    int rows = 3;
    int columns = 3;

    constexpr int cells() const { return rows * columns; }
    constexpr int rowOf(int cell) const { return cell / columns; }
    constexpr int columnOf(int cell) const { return cell % columns; }
    constexpr int cellAt(int row, int column) const { return row * columns + column; }
    constexpr bool contains(int row, int column) const {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    int rowsApart(int a, int b) const { return std::abs(rowOf(a) - rowOf(b)); }
    int columnsApart(int a, int b) const { return std::abs(columnOf(a) - columnOf(b)); }
    int stepsApart(int a, int b) const { return rowsApart(a, b) + columnsApart(a, b); }

    QString text() const { return QString("%1x%2").arg(rows).arg(columns); }

    bool operator==(const Shape&) const = default;
};

inline constexpr int blankTile = 0;
inline constexpr int mostBoardCells = 100;

} // namespace searchlab
