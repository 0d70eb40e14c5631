#include "ui/problems/grid/grid_rulers.hpp"

#include "ui/widgets/theme/paint.hpp"
#include "ui/widgets/theme/theme.hpp"

namespace searchlab {
namespace {

/// 1, 2, 5, 10, 20 and so on.
int strideFor(double room, double cell) {
    for (int decade = 1;; decade *= 10) {
        for (const int stride : {decade, 2 * decade, 5 * decade}) {
            if (stride * cell >= room || stride >= 10'000) {
                return stride;
            }
        }
    }
}

} // namespace

void paintRulers(QPainter& painter, const QRectF& bounds, const GridFrame& frame, QSize cells,
                 QSizeF thickness) {
    const QFont font = theme().font(13);
    const double left = std::max(bounds.left(), frame.origin.x() - thickness.width());
    const double top = std::max(bounds.top(), frame.origin.y() - thickness.height());
    const QRectF across(left, top, bounds.right() - left, thickness.height());
    const QRectF down(left, top, thickness.width(), bounds.bottom() - top);
    painter.fillRect(across, theme().card);
    painter.fillRect(down, theme().card);
    const double widest = textWidth(QString(QString::number(cells.width() - 1).size(), '0'), font) + 2;
    for (int column = 0; column < cells.width(); column += strideFor(widest + 4, frame.cell)) {
        const QRectF box =
            rectAround({frame.box({column, 0}).center().x(), across.center().y()}, {widest, across.height()});
        if (box.left() >= left && box.right() <= bounds.right()) {
            drawLine(painter, box, QString::number(column), font, theme().muted);
        }
    }
    for (int row = 0; row < cells.height(); row += strideFor(across.height() - 2, frame.cell)) {
        const QRectF box = rectAround({down.center().x(), frame.box({0, row}).center().y()}, thickness);
        if (box.center().y() >= across.bottom() && box.bottom() <= bounds.bottom() + 2) {
            drawLine(painter, box, QString::number(row), font, theme().muted);
        }
    }
}

} // namespace searchlab
