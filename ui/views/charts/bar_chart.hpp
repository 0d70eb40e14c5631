#pragma once

#include "ui/views/charts/chart_base.hpp"

class QAbstractBarSeries;

namespace searchlab {

/// One horizontal bar for each run, in the run's colour, with its number at the end.
class BarChart : public ChartBase {
public:
    struct Bar {
        QString name;
        double value = 0;
        bool isGrowing = false;
    };

    explicit BarChart(const QString& name);

    void setBars(std::vector<Bar> bars);

    Table numbers() const override;

protected:
    void rebuild() override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    double lengthOfBar(const Bar& bar) const;

    std::vector<Bar> bars_;
    QAbstractBarSeries* series_;
};

} // namespace searchlab
