#pragma once

#include "ui/problems/grid/grid_painter.hpp"

namespace searchlab {

/// Numbers the columns above the grid and the rows at its left, as many as have room. They stay in sight when
/// the grid is zoomed.
void paintRulers(QPainter& painter, const QRectF& bounds, const GridFrame& frame, QSize cells,
                 QSizeF thickness);

} // namespace searchlab
