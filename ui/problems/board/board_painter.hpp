#pragma once

#include "core/problems/board/board_problem.hpp"

#include <QPainter>

namespace searchlab {

/// Where the cells of a board fall when it is centred in an area.
struct BoardGeometry {
    BoardGeometry(const Shape& boardShape, const QRectF& area);

    QRectF cellRect(int cell) const;
    /// -1 outside the board.
    int cellAt(QPointF pixel) const;
    /// The point between the four cells of a Twiddle block.
    QPointF pivot(int block) const;
    double pivotRadius() const { return std::max(0.16 * pitch, std::min(8.5, 0.24 * pitch)); }
    int blockCount() const { return (shape.rows - 1) * (shape.columns - 1); }

    Shape shape;
    double pitch; ///< from one cell to the next
    QRectF frame;
};

/// A tile, with its share of the heuristic in the corner if `share` is not null.
void paintTile(QPainter& painter, const QRectF& rect, int number, bool isHome, const Working::Share* share);
void paintPivot(QPainter& painter, const BoardGeometry& geometry, int block, bool isLit);
/// Outlines the home of a tile, with an arrow along the distance that the heuristic measures, if any.
void paintWayHome(QPainter& painter, const BoardGeometry& geometry, int cell, int home,
                  Working::Measure measure);

/// Just the numbers, for a node of a tree.
void paintSmallBoard(QPainter& painter, const QRectF& rect, const Shape& shape, StateView cells);

} // namespace searchlab
