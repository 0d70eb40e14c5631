#include "ui/problems/board/board_painter.hpp"

#include "core/text/format.hpp"
#include "ui/problems/pattern_style.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <cmath>

namespace searchlab {
namespace {

constexpr double rim = 0.05;         // of the pitch
constexpr double gapBetween = 0.035; // on each side of a tile

} // namespace

BoardGeometry::BoardGeometry(const Shape& boardShape, const QRectF& area)
    : shape(boardShape), pitch(std::max(1.0, std::min((area.width() - 2) / (shape.columns + 2 * rim),
                                                      (area.height() - 2) / (shape.rows + 2 * rim)))),
      frame(rectAround(area.center(), QSizeF(shape.columns + 2 * rim, shape.rows + 2 * rim) * pitch)) {}

QRectF BoardGeometry::cellRect(int cell) const {
    const QPointF centre(shape.columnOf(cell) + 0.5 + rim, shape.rowOf(cell) + 0.5 + rim);
    return rectAround(frame.topLeft() + centre * pitch, QSizeF(pitch, pitch) * (1 - 2 * gapBetween));
}

int BoardGeometry::cellAt(QPointF pixel) const {
    const QPointF at = (pixel - frame.topLeft()) / pitch - QPointF(rim, rim);
    const int row = static_cast<int>(std::floor(at.y()));
    const int column = static_cast<int>(std::floor(at.x()));
    return shape.contains(row, column) ? shape.cellAt(row, column) : -1;
}

QPointF BoardGeometry::pivot(int block) const {
    const int row = block / (shape.columns - 1);
    const int column = block % (shape.columns - 1);
    return frame.topLeft() + QPointF(column + 1 + rim, row + 1 + rim) * pitch;
}

void paintTile(QPainter& painter, const QRectF& rect, int number, bool isHome, const Working::Share* share) {
    const Theme& look = theme();
    const double side = rect.width();
    const bool isInConflict = share != nullptr && share->inConflict;
    const int group = share != nullptr ? share->group : -1;
    drawBox(painter, rect, 0.11 * side,
            group >= 0    ? patternFill(group)
            : isHome      ? look.goalFill
            : look.isDark ? blend(look.card, look.ink, 0.08)
                          : look.card,
            isInConflict ? QPen(look.current, std::max(2.0, side / 22), Qt::DashLine) : QPen(look.road, 1));
    if (group >= 0 && side >= 30) {
        paintPatternMark(painter, rect.topLeft() + QPointF(0.16, 0.16) * side, 0.075 * side, group);
    }
    const bool showsShare = share != nullptr && side >= 38 && share->amount + share->penalty > 0;
    const double drop = (showsShare || group >= 0) && side >= 30 && side < 60 ? 0.08 * side : 0;
    drawLine(
        painter, rect.adjusted(1, 2 * drop, -1, 0), QString::number(number),
        fontOfSize(std::max(side * (number > 9 ? 0.44 : 0.52), std::min(13.0, 0.85 * side)), QFont::DemiBold),
        look.ink);
    if (showsShare) {
        const double size = std::max(13.0, 0.2 * side);
        const QString text = (share->amount > 0 ? '+' + formatCost(share->amount) : QString()) +
                             (share->penalty > 0 ? '+' + formatCost(share->penalty) : QString());
        drawLine(painter, {rect.left() + 0.1 * side, rect.top() + 0.04 * side, 0.76 * side, 1.15 * size},
                 text, fontOfSize(size, QFont::Bold), group >= 0 ? look.ink : look.current, Qt::AlignRight);
    }
}

void paintPivot(QPainter& painter, const BoardGeometry& geometry, int block, bool isLit) {
    const double radius = geometry.pivotRadius();
    drawDisc(painter, geometry.pivot(block), radius, isLit ? theme().accent : theme().ink,
             QPen(theme().well, radius / 7));
    if (radius >= 7) {
        drawLine(painter, rectAround(geometry.pivot(block), QSizeF(radius, radius) * 2), QChar('A' + block),
                 fontOfSize(std::max(13.0, 1.2 * radius), QFont::Bold), theme().card);
    }
}

void paintWayHome(QPainter& painter, const BoardGeometry& geometry, int cell, int home,
                  Working::Measure measure) {
    const double width = std::max(2.0, geometry.pitch / 20);
    drawBox(painter, geometry.cellRect(home), 0.1 * geometry.pitch, Qt::NoBrush, QPen(theme().goal, width));
    if (cell == home || (measure != Working::Measure::Steps && measure != Working::Measure::StraightLine)) {
        return;
    }
    // The line runs off centre, to keep clear of the numbers.
    const QPointF aside = QPointF(-0.3, 0.3) * geometry.pitch;
    const QPointF start = geometry.cellRect(cell).center() + aside;
    const QPointF end = geometry.cellRect(home).center() + aside;
    const QPointF corner(start.x(), end.y());
    const QPointF tail = corner == end || measure == Working::Measure::StraightLine ? start : corner;
    painter.setPen(roundPen(theme().goal, width));
    const QPointF neck = end - (end - tail) * 2 * width / lengthOf(end - tail);
    painter.drawPolyline(QPolygonF{start, tail, neck});
    drawDisc(painter, start, 1.4 * width, theme().goal);
    drawArrowHead(painter, tail, end, 3.6 * width, theme().goal);
}

void paintSmallBoard(QPainter& painter, const QRectF& rect, const Shape& shape, StateView cells) {
    const double pitch = rect.width() / shape.columns;
    // A tree has hundreds of these tiles, and smoothing their straight edges would gain nothing.
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QFont font = fontOfSize(pitch * (shape.cells() > 9 ? 0.6 : 0.7), QFont::DemiBold);
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cells[cell] != blankTile) {
            const QRectF tile(rect.topLeft() + QPointF(shape.columnOf(cell), shape.rowOf(cell)) * pitch,
                              QSizeF(pitch, pitch));
            painter.fillRect(tile.adjusted(1, 1, -1, -1), theme().card);
            drawLine(painter, tile, QString::number(cells[cell]), font, theme().ink);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

} // namespace searchlab
