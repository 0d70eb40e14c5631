#include "ui/explore/search_chart.hpp"

#include "ui/charts/chart_card.hpp"
#include "ui/theme/paint.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

QList<QPointF> pointsOf(const Snapshot& snapshot, std::uint64_t SeriesPoint::* counter) {
    QList<QPointF> points;
    for (const SeriesPoint& point : snapshot.series) {
        points << QPointF(static_cast<double>(point.step), static_cast<double>(point.*counter));
    }
    return points;
}

SearchChart::SearchChart() : chart_(new LineChart("Chart of nodes", "step", "nodes")) {
    fill(this, row({makeChartCard(titleLabel("Nodes"), chart_)}));
}

void SearchChart::follow(const Moment& before) {
    const auto& snapshot = moment().snapshot;
    if (!snapshot) {
        chart_->setCurves({});
    } else if (snapshot != before.snapshot) {
        chart_->setCurves({{isDeepening(snapshot->rules.algorithm) ? "path" : "frontier",
                            [] { return roundPen(theme().frontier, 2.5 * theme().scale); },
                            pointsOf(*snapshot, &SeriesPoint::frontier)},
                           {"expanded", [] { return roundPen(theme().expanded, 2.5 * theme().scale); },
                            pointsOf(*snapshot, &SeriesPoint::expanded)}},
                          5);
    }
}

} // namespace searchlab
