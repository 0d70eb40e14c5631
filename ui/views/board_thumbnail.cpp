#include "ui/views/board_thumbnail.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

constexpr double thumbnailRim = 2;
constexpr double leastRowPitch = 14;

bool showsNumbers(const Shape& shape) {
    return shape.rows <= 5 && shape.cells() <= 25;
}

} // namespace

double thumbnailHeight(const Shape& shape) {
    const int rows = showsNumbers(shape) ? std::max(3, shape.rows) : 4;
    return rows * leastRowPitch * std::max(1.0, theme().scale) + 2 * thumbnailRim;
}

QSizeF thumbnailSize(const Shape& shape, double height) {
    const double pitch = (height - 2 * thumbnailRim) / std::max(3, shape.rows);
    const double widening = !showsNumbers(shape) ? 1 : shape.cells() > 9 ? 1.36 : 1.08;
    return {std::round(shape.columns * pitch * widening) + 2 * thumbnailRim,
            shape.rows * pitch + 2 * thumbnailRim};
}

void paintThumbnail(QPainter& painter, const QRectF& rect, const BoardGoal& goal, StateView cells,
                    const QColor& ground, const QPen& outline) {
    const Shape& shape = goal.shape;
    const QRectF inside = rect.adjusted(thumbnailRim, thumbnailRim, -thumbnailRim, -thumbnailRim);
    const QSizeF pitch(inside.width() / shape.columns, inside.height() / shape.rows);
    const QFont font = fontOfSize(std::max(13.0, 0.78 * pitch.height()), QFont::Medium);
    drawBox(painter, rect.adjusted(0.75, 0.75, -0.75, -0.75), 4, ground, outline);
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cells[cell] == blankTile) {
            continue;
        }
        const QRectF tile(inside.topLeft() + QPointF(shape.columnOf(cell) * pitch.width(),
                                                     shape.rowOf(cell) * pitch.height()),
                          pitch);
        const bool isShaded = !showsNumbers(shape) && goal.cells[cell] != cells[cell];
        painter.fillRect(tile.adjusted(0.5, 0.5, -0.5, -0.5), isShaded ? theme().muted : theme().card);
        if (showsNumbers(shape)) {
            drawLine(painter, tile, QString::number(cells[cell]), font, theme().ink);
        }
    }
}

} // namespace searchlab
