#include "ui/problems/map/crowd_painter.hpp"

#include "ui/views/node_style.hpp"

namespace searchlab {

void paintCrowd(QPainter& painter, const MapGeometry& geometry, const Marks& marks) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(theme().road, 0));
    painter.drawLines(geometry.hairlines);
    if (geometry.isCrowded) {
        std::map<Role, QList<QRectF>> dots;
        const QSizeF size(1.5 * geometry.radius, 1.5 * geometry.radius);
        for (const int place : geometry.visiblePlaces) {
            const Role role = marks.empty() ? Role::Unreached : marks[place].role;
            dots[role] << rectAround(geometry.points[place], role == Role::Unreached ? size / 2 : size);
        }
        painter.setPen(Qt::NoPen);
        for (const auto& [role, boxes] : dots) {
            painter.setBrush(colourOf(role));
            painter.drawRects(boxes);
        }
    }
    painter.restore();
}

} // namespace searchlab
