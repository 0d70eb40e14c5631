#include "core/text/format.hpp"
#include "ui/views/charts/line_chart.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QKeyEvent>

// The numbers under the pointer, or under the cursor that the keyboard moves.
namespace searchlab {
namespace {

/// The points must not be empty.
QPointF pointNearest(double x, const QList<QPointF>& points) {
    const auto after = std::ranges::lower_bound(points, x, {}, &QPointF::x);
    if (after == points.begin() || after == points.end()) {
        return after == points.end() ? points.last() : *after;
    }
    return after->x() - x < x - std::prev(after)->x() ? *after : *std::prev(after);
}

} // namespace

/// A long curve has left points out, and then says which one it gives.
std::vector<Key::Entry> LineChart::readings() const {
    std::vector<Key::Entry> entries;
    for (const Curve& curve : curves_) {
        if (curve.points.isEmpty() || *readAt_ < curve.points.first().x()) {
            continue;
        }
        const QPointF point = pointNearest(*readAt_, curve.points);
        const QString value = *readAt_ > curve.points.last().x() ? curve.pastEnd
                              : point.x() == *readAt_
                                  ? formatCost(point.y())
                                  : tr("%1 (at %2)").arg(formatCost(point.y()), formatCost(point.x()));
        if (!value.isEmpty()) {
            entries.push_back({curve.pen(), curve.name, value});
        }
    }
    return entries;
}

QString LineChart::readingHeading() const {
    return tr("%1: %2").arg(tr(xTitle_), formatCost(*readAt_));
}

void LineChart::describe() {
    QStringList parts;
    if (readAt_) {
        parts << readingHeading();
        for (const Key::Entry& entry : readings()) {
            parts << entry.name + ' ' + entry.value;
        }
    } else {
        for (const Curve& curve : curves_) {
            if (!curve.points.isEmpty()) {
                parts << curve.name + ' ' + formatCost(curve.points.last().y());
            }
        }
    }
    setAccessibleDescription(parts.join(", "));
}

void LineChart::readNear(std::optional<double> x) {
    std::optional<double> nearest;
    for (const Curve& curve : curves_) {
        if (x && !curve.points.isEmpty()) {
            const double own = pointNearest(*x, curve.points).x();
            nearest = !nearest || std::abs(own - *x) < std::abs(*nearest - *x) ? own : *nearest;
        }
    }
    readAt_ = nearest;
    describe();
    viewport()->update();
}

double LineChart::valueAtPixel(double x) const {
    return x_.valueAt(coordinatesOf({x, 0}).x());
}

void LineChart::drawReading(QPainter& painter) const {
    const double x = pixelOfValue({*readAt_, 0}).x();
    painter.setPen(QPen(theme().road, 1));
    painter.drawLine(QLineF(x, plot().top(), x, plot().bottom()));
    for (const Curve& curve : curves_) {
        if (!curve.points.isEmpty() && *readAt_ >= curve.points.first().x() &&
            *readAt_ <= curve.points.last().x()) {
            drawDisc(painter, pixelOfValue(pointNearest(*readAt_, curve.points)), theme().px(4.5),
                     curve.pen().color(), QPen(theme().card, 1.5));
        }
    }
    const Key key(readingHeading(), readings(), theme().font(textSize_, QFont::DemiBold),
                  size() - QSize(2, 2));
    const double gap = theme().px(12);
    const double wide = key.size().width();
    const double left = x > plot().center().x() ? x - gap - wide : x + gap;
    key.paint(painter, {std::max(1.0, std::min(left, width() - wide - 1)), 1}, theme().border);
}

void LineChart::mouseMoveEvent(QMouseEvent* event) {
    readNear(valueAtPixel(event->position().x()));
}

void LineChart::leaveEvent(QEvent* /*event*/) {
    readNear(std::nullopt);
}

void LineChart::focusInEvent(QFocusEvent* event) {
    ChartBase::focusInEvent(event);
    readNear(0);
}

void LineChart::focusOutEvent(QFocusEvent* event) {
    ChartBase::focusOutEvent(event);
    readNear(std::nullopt);
}

/// Left and Right belong to the timeline. A key moves by one point, or by a few pixels where they are dense.
void LineChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        event->ignore();
        return;
    }
    const double from = readAt_.value_or(0);
    const int stride = theme().px(event->key() == Qt::Key_Up ? 4 : -4);
    readNear(from);
    for (int x = qRound(pixelOfValue({from, 0}).x()) + stride; readAt_ == from && x > 0 && x < width();
         x += stride) {
        readNear(valueAtPixel(x));
    }
}

} // namespace searchlab
