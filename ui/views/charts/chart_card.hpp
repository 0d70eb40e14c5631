#pragma once

#include "ui/views/charts/chart_base.hpp"

namespace searchlab {

/// A card with a heading, a switch between the linear and the logarithmic scale, and the chart.
QWidget* makeChartCard(QWidget* heading, ChartBase* chart, bool startsLogarithmic = false);

} // namespace searchlab
