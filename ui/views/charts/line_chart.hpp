#pragma once

#include "ui/views/charts/chart_base.hpp"
#include "ui/views/charts/curve_names.hpp"
#include "ui/views/charts/key.hpp"

class QLineSeries;

namespace searchlab {

struct Curve {
    QString name;                ///< written beside it, or else in a key
    std::function<QPen()> pen;   ///< asked for again when the theme changes
    QList<QPointF> points;       ///< x must rise
    QList<QPointF> marked = {};  ///< points that get a ring
    QList<QPointF> crosses = {}; ///< figures from elsewhere, to compare it with
    QString pastEnd = {};        ///< what pointing reads beyond its last point
};

/// Pointing at it gives the numbers of all its curves, as do Up and Down once it has the focus.
class LineChart : public ChartBase {
public:
    struct Manner {
        bool hasMargin = true; ///< at the right, for names
        bool hasKey = true;    ///< for the names that find no room
        bool isLogLog = false; ///< the logarithmic scale is for both axes
        bool isShaded = false; ///< under each curve, as far as it outlasts the shorter ones

        bool operator==(const Manner&) const = default;
    };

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
    void setManner(const Manner& manner);

    Table numbers() const override;

protected:
    void rebuild() override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF pixelOfValue(QPointF point) const {
        return pixelOf({x_.coordinateOf(point.x()), y_.coordinateOf(point.y())});
    }
    /// Too low for the titles of the axes to have lines of their own.
    bool isStrip() const;
    void fitAxes();
    void drawShades(QPainter& painter) const;
    void drawNames(QPainter& painter) const;

    double valueAtPixel(double x) const;
    void readNear(std::optional<double> x);
    std::vector<Key::Entry> readings() const;
    QString readingHeading() const;
    void drawReading(QPainter& painter) const;
    void describe();

    const char* xTitle_;
    const char* yTitle_;
    double textSize_ = 13;
    std::vector<Curve> curves_;
    double leastReach_ = 0;
    bool startsAtZero_ = true;
    std::vector<QLineSeries*> series_;
    Scale x_;
    Scale y_;
    Manner manner_;
    std::vector<QPolygonF> lines_; ///< the curves as drawn, in pixels
    CurveNames names_;
    std::optional<double> readAt_;
};

} // namespace searchlab
