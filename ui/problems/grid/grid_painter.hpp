#pragma once

#include "core/problems/grid/grid_problem.hpp"
#include "ui/document/moment.hpp"
#include "ui/problems/grid/grid_image.hpp"

#include <QPainter>

namespace searchlab {

/// Where a grid lies on the screen.
struct GridFrame {
    QPointF origin;
    double cell = 1; ///< its side in pixels

    QRectF box(QPoint point) const { return {origin + QPointF(point) * cell, QSizeF(cell, cell)}; }
    QPoint pointAt(QPointF pixel) const;
    /// For the car and the goal, which must be seen however small the cells are.
    double markerRadius() const;
};

/// Draws a search on its grid, with the more detail the larger the cells are.
void paintGrid(QPainter& painter, const QRectF& bounds, const GridFrame& frame, const GridProblem& problem,
               const Moment& moment, GridImage& image);

/// The key to the shading, in a strip.
void paintContourKey(QPainter& painter, const QRectF& strip, const Contours& contours, const Rules& rules);

} // namespace searchlab
