#include "ui/problems/pattern_style.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

constexpr int patternStyles = 4;

/// None is the amber, blue or green of a node's role.
QColor patternColour(int group) {
    constexpr std::array<QRgb, patternStyles> onLight{0x6a3fc4, 0xd0358a, 0x0b8793, 0x8a6a1c};
    constexpr std::array<QRgb, patternStyles> onDark{0xa98bff, 0xff7fb8, 0x3fd0d4, 0xd8c060};
    return (theme().isDark ? onDark : onLight)[group % patternStyles];
}

} // namespace

QColor patternFill(int group) {
    return blend(theme().card, patternColour(group), theme().isDark ? 0.36 : 0.27);
}

void paintPatternMark(QPainter& painter, QPointF centre, double radius, int group) {
    const std::array<QPolygonF, patternStyles> shapes{QPolygonF(), QPolygonF(QRectF(-0.9, -0.9, 1.8, 1.8)),
                                                      QPolygonF{{0, -1.1}, {1.15, 0.9}, {-1.15, 0.9}},
                                                      QPolygonF{{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}}};
    const QPolygonF& shape = shapes[group % patternStyles];
    if (shape.isEmpty()) {
        drawDisc(painter, centre, radius, patternColour(group));
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(patternColour(group));
    painter.drawPolygon(QTransform::fromScale(radius, radius).map(shape).translated(centre));
}

} // namespace searchlab
