#pragma once

#include "core/problems/board/board_problem.hpp"

#include <QPainter>

// A board among text: in a sentence, or in the row of a list.
namespace searchlab {

/// The least at which its numbers can be read, at the theme's scale.
double thumbnailHeight(const Shape& shape);
QSizeF thumbnailSize(const Shape& shape, double height);

/// The ground shows in the blank and between the tiles. A board with too many numbers to read shades the
/// tiles that are not at home instead.
void paintThumbnail(QPainter& painter, const QRectF& rect, const BoardGoal& goal, StateView cells,
                    const QColor& ground, const QPen& outline);

} // namespace searchlab
