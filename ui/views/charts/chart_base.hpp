#pragma once

#include "core/io/lesson/view_choices.hpp"
#include "ui/views/chart_data.hpp"

#include <QGraphicsView>

class QAbstractSeries;
class QChart;
class QValueAxis;

// Qt Charts is GPLv3 and deprecated from Qt 6.10, so nothing outside this folder includes it.
namespace searchlab {

class Document;
class Switcher;

/// A linear or logarithmic range with round ticks.
struct Scale {
    /// From 0, or from 1 if logarithmic, to a round number that is at least `highest`.
    static Scale upTo(double highest, bool isLogarithmic, int mostTicks);
    /// Linear, from a round number that is at most `lowest`.
    static Scale between(double lowest, double highest, int mostTicks);

    /// Its coordinate in the chart. A logarithmic scale puts all that is below 1 at the bottom.
    double coordinateOf(double value) const;
    double valueAt(double coordinate) const;

    bool isLogarithmic = false;
    std::vector<double> ticks{0, 1};
};

/// Qt Charts draws the series. Ticks and titles are drawn here, where they can have thousands separators,
/// follow the theme and take little room.
class ChartBase : public QGraphicsView, public ChartData {
public:
    void setLogarithmic(bool isOn);
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    explicit ChartBase(const QString& name);

    /// Brings the series, the ranges and the plot area up to date, just before painting.
    virtual void rebuild() = 0;
    /// Asks for that.
    void invalidateChart();

    bool isLogarithmic() const { return isLogarithmic_; }
    void attach(QAbstractSeries* series);
    void setPlot(const QMarginsF& margins, const QRectF& range);
    QRectF plot() const { return plot_; }
    QPointF pixelOf(QPointF coordinates) const;
    QPointF coordinatesOf(QPointF pixel) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QChart* chart_;
    QValueAxis* across_;
    QValueAxis* upward_;
    QRectF plot_{0, 0, 1, 1};
    QRectF range_{0, 0, 1, 1};
    bool isLogarithmic_ = false;
    bool isStale_ = true;
};

/// Between the linear and the logarithmic scale.
Switcher* makeScaleSwitch();

/// A card with a heading, such a switch, and the chart.
QWidget* makeChartCard(QWidget* heading, ChartBase* chart, Switcher* scale);
/// The same, with a scale that is a choice of the document's scene.
QWidget* makeChartCard(QWidget* heading, ChartBase* chart, Document& document, Choice choice,
                       const std::function<bool()>& isUsuallyLogarithmic);

} // namespace searchlab
