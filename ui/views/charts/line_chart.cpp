#include "ui/views/charts/line_chart.hpp"

#include "core/text/format.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QLineSeries>

#include <cmath>
#include <ranges>
#include <span>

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

/// The coordinate at which an axis ends. A whole decade more would leave much of the chart empty.
double trimToFit(Scale& scale, double highest) {
    if (!scale.isLogarithmic) {
        return scale.ticks.back();
    }
    const double end = std::max(1.0, scale.coordinateOf(highest) * 1.06);
    std::erase_if(scale.ticks, [&](double tick) { return scale.coordinateOf(tick) > end; });
    return end;
}

} // namespace

LineChart::LineChart(const QString& name, const char* xTitle, const char* yTitle)
    : ChartBase(name), xTitle_(xTitle), yTitle_(yTitle) {
    setFocusPolicy(Qt::TabFocus);
}

void LineChart::setCurves(std::vector<Curve> curves, double leastReach) {
    curves_ = std::move(curves);
    leastReach_ = leastReach;
    for (Curve& curve : curves_) {
        curve.points.removeIf([](QPointF point) { return !std::isfinite(point.y()); });
    }
    readNear(readAt_);
    invalidateChart();
}

void LineChart::setManner(const Manner& manner) {
    if (std::exchange(manner_, manner) != manner) {
        invalidateChart();
    }
}

bool LineChart::isStrip() const {
    return height() < theme().px(8.5 * textSize_);
}

void LineChart::fitAxes() {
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
    const double top = trimToFit(y_, highest.y());
    const double tickWidth = textWidth(formatCost(std::ceil(highest.x())), font) + 1.5 * line;
    const double right =
        std::max({manner_.hasMargin ? std::min(nameWidth, 0.3 * width()) + line : 0, tickWidth / 2,
                  isStrip() ? tickWidth / 2 + textWidth(tr(xTitle_), font) - 0.3 * line : 0});
    const QMarginsF margins(textWidth(formatCost(y_.ticks.back()), font) + (isStrip() ? 0.6 : 1.6) * line,
                            0.6 * line, right, (isStrip() ? 1.25 : 2.15) * line);
    const double plotWidth = std::max(1.0, width() - margins.left() - margins.right());
    x_ = Scale::upTo(highest.x(), isLogarithmic() && manner_.isLogLog,
                     std::clamp(static_cast<int>(plotWidth / tickWidth) + 1, 2, 11));
    const double bottom = y_.coordinateOf(y_.ticks.front());
    setPlot(margins, {0, bottom, trimToFit(x_, highest.x()), top - bottom});
}

void LineChart::rebuild() {
    fitAxes();
    while (series_.size() < curves_.size()) {
        series_.push_back(new QLineSeries);
        attach(series_.back());
    }
    for (QLineSeries* spare : std::span(series_).subspan(curves_.size())) {
        spare->clear();
    }
    const QFont font = theme().font(textSize_, QFont::DemiBold);
    const double bucketWidth = coordinatesOf(plot().topRight()).x() / std::min(plot().width() / 4, 120.0);
    std::vector<QSizeF> nameSizes;
    lines_.clear();
    for (const Curve& curve : curves_) {
        QList<QPointF> points;
        for (const QPointF point : curve.points) {
            if (!x_.isLogarithmic || point.x() >= 1) {
                points << QPointF(x_.coordinateOf(point.x()), y_.coordinateOf(point.y()));
            }
        }
        points = thinned(points, bucketWidth);
        series_[lines_.size()]->setPen(curve.pen());
        series_[lines_.size()]->replace(points);
        for (QPointF& point : points) {
            point = pixelOf(point);
        }
        lines_.emplace_back(points);
        nameSizes.emplace_back(textWidth(curve.name, font), font.pixelSize() * 1.15);
    }
    names_.place(lines_, nameSizes, {QPointF(plot().left() + 2, 0), QPointF(width(), plot().bottom() - 1)});
}

void LineChart::drawShades(QPainter& painter) const {
    const auto endOf = [this](std::size_t index) {
        return lines_[index].value(lines_[index].size() - 1).x();
    };
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        double left = plot().left();
        for (std::size_t other = 0; other < lines_.size(); ++other) {
            left = endOf(other) < endOf(index) ? std::max(left, endOf(other)) : left;
        }
        // Those that end together would mix their colours into one that means nothing.
        const auto endsTogether = [&](std::size_t other) {
            return other != index && endOf(other) == endOf(index);
        };
        if (lines_[index].isEmpty() ||
            std::ranges::any_of(std::views::iota(std::size_t{0}, lines_.size()), endsTogether)) {
            continue;
        }
        QColor shade = curves_[index].pen().color();
        shade.setAlpha(36);
        painter.save();
        painter.setClipRect(QRectF(QPointF(left, 0), QPointF(width(), plot().bottom())));
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawPolygon(lines_[index] +
                            QList{QPointF(endOf(index), plot().bottom()), plot().bottomLeft()});
        painter.restore();
    }
}

void LineChart::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    const QFont font = theme().font(textSize_);
    const double line = font.pixelSize() * 1.25;
    if (manner_.isShaded) {
        drawShades(*painter);
    }
    for (const double tick : y_.ticks) {
        const double y = std::round(pixelOfValue({0, tick}).y()) + 0.5;
        painter->setPen(tick == y_.ticks.front() ? theme().road : blend(theme().border, theme().card, 0.4));
        painter->drawLine(QLineF(plot().left(), y, plot().right(), y));
        drawLine(*painter, {0, y - line / 2, plot().left() - line / 2, line}, formatCost(tick), font,
                 theme().muted, Qt::AlignRight);
    }
    for (const double tick : x_.ticks) {
        drawLine(*painter,
                 rectAround({pixelOfValue({tick, 0}).x(), plot().bottom() + 0.75 * line}, {300, line}),
                 formatCost(tick), font, theme().muted);
    }
    if (isStrip()) {
        drawLine(*painter, {0, plot().bottom() + 0.25 * line, static_cast<double>(width()), line},
                 tr(xTitle_), font, theme().muted, Qt::AlignRight);
        return;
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
    const double line = theme().px(textSize_) * 1.2;
    for (const Curve& curve : curves_) {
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
        if (!curve.points.isEmpty() && (!x_.isLogarithmic || curve.points.last().x() >= 1)) {
            drawDisc(*painter, pixelOfValue(curve.points.last()), 0.27 * line, curve.pen().color());
        }
    }
    drawNames(*painter);
    if (readAt_) {
        drawReading(*painter);
    }
}

void LineChart::drawNames(QPainter& painter) const {
    const QFont font = theme().font(textSize_, QFont::DemiBold);
    std::vector<Key::Entry> unplaced;
    for (std::size_t index = 0; index < curves_.size(); ++index) {
        const Curve& curve = curves_[index];
        if (const std::optional<QRectF> box = names_.boxOf(index)) {
            drawLine(painter, *box, curve.name, font, curve.pen().color());
        } else if (!curve.name.isEmpty() && !lines_[index].isEmpty()) {
            unplaced.push_back({curve.pen(), curve.name});
        }
    }
    if (!unplaced.empty() && manner_.hasKey) {
        const Key key({}, std::move(unplaced), font, {0.7 * width(), plot().bottom()});
        key.paint(painter, names_.emptiestCorner(key.size()).topLeft(), theme().road);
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
