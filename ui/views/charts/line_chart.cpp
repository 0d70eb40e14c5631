#include "ui/views/charts/line_chart.hpp"

#include "core/text/format.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QLineSeries>

#include <cmath>

namespace searchlab {
namespace {

/// Stroking a wide line is slow, so of each few pixels only the lowest and the highest point are kept.
QList<QPointF> thinned(const QList<QPointF>& points, double bucketWidth) {
    QList<QPointF> kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto end = std::find_if(first + 1, points.end(),
                                      [&](QPointF point) { return point.x() >= first->x() + bucketWidth; });
        const auto [low, high] = std::ranges::minmax_element(first, end, {}, &QPointF::y);
        kept << *std::min(low, high);
        if (low != high) {
            kept << *std::max(low, high);
        }
        first = end;
    }
    if (!points.isEmpty() && kept.last() != points.last()) {
        kept << points.last();
    }
    return kept;
}

/// Moves the boxes up or down, as little as it can, until none overlaps another or leaves the bounds.
void spreadApart(std::vector<QRectF*> boxes, const QRectF& bounds) {
    std::ranges::stable_sort(boxes, {}, &QRectF::top);
    const auto shareColumns = [](const QRectF& a, const QRectF& b) {
        return a.left() < b.right() && b.left() < a.right();
    };
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        boxes[index]->moveTop(std::max(boxes[index]->top(), bounds.top()));
        for (std::size_t above = 0; above < index; ++above) {
            if (shareColumns(*boxes[index], *boxes[above])) {
                boxes[index]->moveTop(std::max(boxes[index]->top(), boxes[above]->bottom()));
            }
        }
    }
    for (std::size_t index = boxes.size(); index-- > 0;) {
        boxes[index]->moveBottom(std::min(boxes[index]->bottom(), bounds.bottom()));
        for (std::size_t below = index + 1; below < boxes.size(); ++below) {
            if (shareColumns(*boxes[index], *boxes[below])) {
                boxes[index]->moveBottom(std::min(boxes[index]->bottom(), boxes[below]->top()));
            }
        }
    }
}

} // namespace

LineChart::LineChart(const QString& name, const char* xTitle, const char* yTitle)
    : ChartBase(name), xTitle_(xTitle), yTitle_(yTitle) {}

void LineChart::setCurves(std::vector<Curve> curves, double leastReach) {
    curves_ = std::move(curves);
    leastReach_ = leastReach;
    QStringList ends;
    for (Curve& curve : curves_) {
        curve.points.removeIf([](QPointF point) { return !std::isfinite(point.y()); });
        if (!curve.points.isEmpty()) {
            ends << curve.name + ' ' + formatCost(curve.points.last().y());
        }
    }
    setAccessibleDescription(ends.join(", "));
    invalidateChart();
}

void LineChart::rebuild() {
    const QFont font = theme().font(textSize_, QFont::DemiBold);
    const double line = font.pixelSize() * 1.25;
    QPointF highest(leastReach_, 4);
    double lowest = std::numeric_limits<double>::infinity();
    double nameWidth = 0;
    for (const Curve& curve : curves_) {
        nameWidth = std::max(nameWidth, textWidth(curve.name, font));
        for (const QPointF point : curve.points + curve.crosses) {
            highest = {std::max(highest.x(), point.x()), std::max(highest.y(), point.y())};
            lowest = std::min(lowest, point.y());
        }
    }
    const int tickCount = std::clamp(static_cast<int>(height() / (1.9 * line)), 3, 8);
    y_ = startsAtZero_ || isLogarithmic() || std::isinf(lowest)
             ? Scale::upTo(highest.y(), isLogarithmic(), tickCount)
             : Scale::between(lowest, highest.y(), tickCount);
    const QMarginsF margins(textWidth(formatCost(y_.ticks.back()), font) + 1.6 * line, 0.6 * line,
                            std::min(nameWidth, 0.3 * width()) + line, 2.15 * line);
    const double tickWidth = textWidth(formatCost(std::ceil(highest.x())), font) + 1.5 * line;
    const double plotWidth = std::max(1.0, width() - margins.left() - margins.right());
    x_ = Scale::upTo(highest.x(), false, std::clamp(static_cast<int>(plotWidth / tickWidth) + 1, 2, 11));
    const double bottom = y_.coordinateOf(y_.ticks.front());
    setPlot(margins, {0, bottom, x_.ticks.back(), y_.coordinateOf(y_.ticks.back()) - bottom});

    while (series_.size() < curves_.size()) {
        series_.push_back(new QLineSeries);
        attach(series_.back());
    }
    for (std::size_t index = 0; index < series_.size(); ++index) {
        QList<QPointF> points;
        if (index < curves_.size()) {
            points = thinned(curves_[index].points, x_.ticks.back() / std::min(plotWidth / 4, 120.0));
            series_[index]->setPen(curves_[index].pen());
        }
        for (QPointF& point : points) {
            point.setY(y_.coordinateOf(point.y()));
        }
        series_[index]->replace(points);
    }
}

void LineChart::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    const QFont font = theme().font(textSize_);
    const double line = font.pixelSize() * 1.25;
    for (const double tick : y_.ticks) {
        const double y = std::round(pixelOfValue({0, tick}).y()) + 0.5;
        painter->setPen(tick == y_.ticks.front() ? theme().road : blend(theme().border, theme().card, 0.4));
        painter->drawLine(QLineF(plot().left(), y, plot().right(), y));
        drawLine(*painter, {0, y - line / 2, plot().left() - line / 2, line}, formatCost(tick), font,
                 theme().muted, Qt::AlignRight);
    }
    for (const double tick : x_.ticks) {
        drawLine(*painter, rectAround({pixelOf({tick, 0}).x(), plot().bottom() + 0.75 * line}, {300, line}),
                 formatCost(tick), font, theme().muted);
    }
    drawLine(*painter, {plot().left(), height() - line, plot().width(), line}, tr(xTitle_), font,
             theme().muted);
    painter->save();
    painter->rotate(-90);
    drawLine(*painter, rectAround({-plot().center().y(), line / 2}, {static_cast<double>(height()), line}),
             tr(yTitle_), font, theme().muted);
    painter->restore();
}

void LineChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QFont font = theme().font(textSize_, QFont::DemiBold);
    const double line = font.pixelSize() * 1.2;
    std::vector<QRectF> names(curves_.size());
    std::vector<QRectF*> placed;
    for (std::size_t index = 0; index < curves_.size(); ++index) {
        const Curve& curve = curves_[index];
        for (const QPointF point : curve.marked) {
            drawDisc(*painter, pixelOfValue(point), 0.3 * line, theme().card,
                     QPen(theme().current, 0.14 * line));
        }
        painter->setPen(roundPen(curve.pen().color(), 0.1 * line));
        for (const QPointF point : curve.crosses) {
            const QRectF box = rectAround(pixelOfValue(point), QSizeF(line, line) * 0.55);
            painter->drawLines(
                QList<QLineF>{{box.topLeft(), box.bottomRight()}, {box.bottomLeft(), box.topRight()}});
        }
        if (!curve.points.isEmpty()) {
            const QPointF end = pixelOfValue(curve.points.last());
            const double left = end.x() + 0.55 * line;
            drawDisc(*painter, end, 0.27 * line, curve.pen().color());
            names[index] = {left, end.y() - line / 2,
                            std::min(textWidth(curve.name, font) + 1, width() - left), line};
            placed.push_back(&names[index]);
        }
    }
    const QRectF bounds(0, 0, width(), plot().bottom());
    const std::vector<QRectF> wanted = names;
    spreadApart(placed, bounds);
    // Names that crowd each other would hide the curves, so they move to the margin, with leaders.
    if (!std::ranges::equal(names, wanted, [line](const QRectF& a, const QRectF& b) {
            return std::abs(a.top() - b.top()) < 1.2 * line;
        })) {
        for (std::size_t index = 0; index < names.size(); ++index) {
            const double left = plot().right() + 0.55 * line;
            names[index] = {left, wanted[index].top(), width() - left, wanted[index].height()};
        }
        spreadApart(placed, bounds);
        for (std::size_t index = 0; index < names.size(); ++index) {
            painter->setPen(QPen(curves_[index].pen().color(), 1, Qt::DotLine));
            painter->drawLine(QLineF(wanted[index].left(), wanted[index].center().y(), names[index].left(),
                                     names[index].center().y()));
        }
    }
    QColor veil = theme().card;
    veil.setAlpha(210);
    for (std::size_t index = 0; index < curves_.size(); ++index) {
        if (!names[index].isEmpty()) {
            drawBox(*painter, names[index], 3, veil);
            drawLine(*painter, names[index], curves_[index].name, font, curves_[index].pen().color(),
                     Qt::AlignLeft);
        }
    }
}

Table LineChart::numbers() const {
    Table table{{{tr("curve"), false, "curve"}, {tr(xTitle_), true, xTitle_}, {tr(yTitle_), true, yTitle_}}};
    for (const Curve& curve : curves_) {
        for (const QPointF point : curve.points) {
            table.rows << QStringList{curve.name, plainNumber(point.x()), plainNumber(point.y())};
        }
    }
    return table;
}

} // namespace searchlab
