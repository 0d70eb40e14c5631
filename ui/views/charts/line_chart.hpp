#pragma once

#include "ui/views/charts/chart_base.hpp"

class QLineSeries;

namespace searchlab {

struct Curve {
    QString name;                ///< written at its end, in place of a legend
    std::function<QPen()> pen;   ///< asked for again when the theme changes
    QList<QPointF> points;       ///< x must rise
    QList<QPointF> marked = {};  ///< points that get a ring
    QList<QPointF> crosses = {}; ///< figures from elsewhere, to compare it with
};

class LineChart : public ChartBase {
public:
    /// Titles are given as QT_TR_NOOP: the axes have them translated, and a CSV has them in English.
    LineChart(const QString& name, const char* xTitle, const char* yTitle);

    /// The x axis reaches at least to `leastReach`.
    void setCurves(std::vector<Curve> curves, double leastReach = 0);
    const std::vector<Curve>& curves() const { return curves_; }
    /// If not, a linear y axis starts at a round number just below the lowest point.
    void setStartsAtZero(bool starts) { startsAtZero_ = starts; }
    void setXTitle(const char* title) { xTitle_ = title; }
    void setYTitle(const char* title) { yTitle_ = title; }
    /// In a 1280x720 window; 13 at first.
    void setTextSize(double size) { textSize_ = size; }

    Table numbers() const override;

protected:
    void rebuild() override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    QPointF pixelOfValue(QPointF point) const { return pixelOf({point.x(), y_.coordinateOf(point.y())}); }

    const char* xTitle_;
    const char* yTitle_;
    double textSize_ = 13;
    std::vector<Curve> curves_;
    double leastReach_ = 0;
    bool startsAtZero_ = true;
    std::vector<QLineSeries*> series_;
    Scale x_;
    Scale y_;
};

} // namespace searchlab
