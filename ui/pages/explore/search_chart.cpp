#include "ui/pages/explore/search_chart.hpp"

#include "core/text/tr.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <cmath>

namespace searchlab {
namespace {

std::vector<Curve> curvesOfNodes(const Snapshot& snapshot) {
    return {{keepsOnlyPath(snapshot.rules.algorithm) ? tr("path") : tr("frontier"),
             [] { return roundPen(theme().frontier, 2.5 * theme().scale); },
             pointsOf(snapshot, &SeriesPoint::frontier)},
            {tr("expanded"), [] { return roundPen(theme().expanded, 2.5 * theme().scale); },
             pointsOf(snapshot, &SeriesPoint::expanded)}};
}

Curve curveOfF(const Snapshot& snapshot) {
    Curve curve{"f", [] { return roundPen(theme().ink, 2 * theme().scale); }};
    for (const SeriesPoint& point : snapshot.series) {
        curve.points << QPointF(static_cast<double>(point.step), point.f);
        if (point.isReopened && std::isfinite(point.f)) {
            curve.marked << curve.points.last();
        }
    }
    return curve;
}

} // namespace

QList<QPointF> pointsOf(const Snapshot& snapshot, std::uint64_t SeriesPoint::* counter) {
    QList<QPointF> points;
    for (const SeriesPoint& point : snapshot.series) {
        points << QPointF(static_cast<double>(point.step), static_cast<double>(point.*counter));
    }
    return points;
}

SearchChart::SearchChart()
    : chart_(new LineChart(tr("Chart of nodes"), QT_TR_NOOP("step"), QT_TR_NOOP("nodes"))) {
    auto* subject = new Switcher({tr("Nodes"), tr("f of each node taken")}, Look::Segment);
    fill(this, row({makeChartCard(subject, chart_)}));
    connect(subject, &Switcher::chosen, this, [this](int index) {
        showsF_ = index == 1;
        chart_->setAccessibleName(showsF_ ? tr("Chart of f") : tr("Chart of nodes"));
        chart_->setStartsAtZero(!showsF_);
        follow({});
    });
}

/// Drawing the chart is the slowest part of a step, and far into a search a step is less than a pixel.
bool SearchChart::wouldLookTheSame(const Snapshot& snapshot) const {
    const std::uint64_t step = snapshot.counters.steps;
    const std::uint64_t apart = std::max(step, drawnStep_) - std::min(step, drawnStep_);
    return !showsF_ && !snapshot.outcome && apart < step / 2000;
}

void SearchChart::follow(const Moment& before) {
    const auto& snapshot = moment().snapshot;
    if (!snapshot) {
        chart_->setCurves({});
    } else if (snapshot != before.snapshot && !(before.snapshot && wouldLookTheSame(*snapshot))) {
        drawnStep_ = snapshot->counters.steps;
        chart_->setCurves(showsF_ ? std::vector{curveOfF(*snapshot)} : curvesOfNodes(*snapshot), 5);
        chart_->setYTitle(showsF_ ? "f" : QT_TR_NOOP("nodes"));
        chart_->setXTitle(chart_->curves().front().marked.isEmpty()
                              ? QT_TR_NOOP("step")
                              : QT_TR_NOOP("step (rings mark reopened nodes)"));
    }
}

} // namespace searchlab
