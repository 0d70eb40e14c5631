#pragma once

#include "core/analysis/audit/density.hpp"
#include "ui/views/chart_data.hpp"

#include <QWidget>

namespace searchlab {

/// Estimate against true distance. A click or the arrow keys choose a cell.
class DensityPlot : public QWidget, public ChartData {
    Q_OBJECT

public:
    DensityPlot();

    /// Null for an empty plot.
    void setDensity(std::shared_ptr<const Density> density, ProblemPtr problem);
    QRectF rectOf(const Density::Cell& cell) const;
    Table numbers() const override;

signals:
    void chosen(const searchlab::Density::Cell& cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    QRectF range() const;
    QPointF pixelOf(double distance, double h) const;
    /// Null if there is none near.
    const Density::Cell* cellAt(QPointF pixel) const;
    QString describe(const Density::Cell& cell) const;
    void choose(const Density::Cell* cell);

    void paintAxes(QPainter& painter) const;
    void paintCells(QPainter& painter) const;
    void paintLegend(QPainter& painter, const QString& text, const QColor& colour, bool isAbove) const;

    std::shared_ptr<const Density> density_;
    ProblemPtr problem_;
    const Density::Cell* chosen_ = nullptr;
};

} // namespace searchlab
