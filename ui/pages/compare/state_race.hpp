#pragma once

#include "ui/pages/compare/race_view.hpp"

namespace searchlab {

class BarChart;
class RunRows;
class StateGallery;

/// For boards and their like: one start, a row for each run, and two large charts.
class StateRace : public RaceView {
public:
    StateRace(Document& document, Player& player);

    Exportables exportables() const override;

protected:
    void arrange() override;
    void presentRuns(const std::vector<RunReport>& reports) override;

private:
    void arrangeCharts(QRect room);
    void presentWork(const std::vector<RunReport>& reports);

    QWidget* controls_;
    QWidget* ends_;
    StateGallery* gallery_;
    RunRows* rows_;
    QWidget* actions_;
    QWidget* rowsCard_;
    LineChart* workChart_;
    ChartCard* workCard_;
    BarChart* barsToExport_;
    bool isUnderWay_ = false;
};

} // namespace searchlab
