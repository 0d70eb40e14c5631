#include "ui/pages/explore/search_chart.hpp"

#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <cmath>

namespace searchlab {
namespace {

std::vector<Curve> curvesOfNodes(const Snapshot& snapshot) {
    return {{nameOf(stockOf(snapshot.rules)), [] { return roundPen(theme().frontier, 2.5 * theme().scale); },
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

/// The climber's way down, and a branch from where it stands to each of its lowest neighbours.
std::vector<Curve> curvesOfHill(const Snapshot& snapshot, const Problem& problem) {
    constexpr std::size_t mostNeighbours = 4;
    std::vector curves{curveOfF(snapshot)};

    if (!snapshot.current) {
        return curves;
    }
    const CostFormat format = costFormatOf(snapshot);
    const QPointF here(static_cast<double>(snapshot.counters.steps), snapshot.current->h);

    curves.front().points.removeIf([](QPointF point) { return point.x() == 0; });
    std::vector<Successor> lowest = snapshot.successors;
    std::ranges::stable_sort(lowest, {}, [](const Successor& successor) { return successor.node.h; });
    lowest.resize(std::min(lowest.size(), mostNeighbours));
    for (const Successor& successor : lowest) {
        const NodeView& node = successor.node;
        const QString name = problem.isMap() ? isolated(problem.label(node.state)) : node.move;
        curves.push_back(
            {name + ": " + format(node.h) + (isCheaper(node.h, here.y()) ? " < " : " ≥ ") + format(here.y()),
             [role = node.role] {
                 return QPen(colourOf(role), 2 * theme().scale,
                             role == Role::CutOff ? Qt::DashLine : Qt::SolidLine);
             },
             {here, {here.x() + 1, node.h}}});
    }
    curves.front().name.clear();
    curves.front().marked = {here};
    return curves;
}

QStringList subjectTitles(bool isClimbing) {
    return {tr("Nodes"), isClimbing ? tr("h along the way") : tr("f of each node taken")};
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
    : chart_(new LineChart(tr("Chart of nodes"), QT_TR_NOOP("step"), QT_TR_NOOP("nodes"))),
      subject_(new Switcher(subjectTitles(false), Look::Segment)),
      title_(titleLabel(subjectTitles(false).first())) {
    fill(this, row({makeChartCard(group(row({subject_, title_})), chart_, scale_)}));
    title_->hide();
    connect(subject_, &Switcher::chosen, this, [this](int index) { emit viewChosen(Choice::Chart, index); });
    connect(scale_, &Switcher::chosen, this, [this](int index) { emit viewChosen(Choice::Scale, index); });
}

void SearchChart::showSubject(bool showsF) {
    showsF_ = showsF;
    subject_->setTitles(subjectTitles(isClimbing_));
    subject_->setCurrent(showsF ? 1 : 0);
    title_->setText(subjectTitles(isClimbing_)[showsF ? 1 : 0]);
    chart_->setAccessibleName(!showsF       ? tr("Chart of nodes")
                              : isClimbing_ ? tr("Chart of h")
                                            : tr("Chart of f"));
    chart_->setYTitle(!showsF ? QT_TR_NOOP("nodes") : isClimbing_ ? "h" : "f");
    chart_->setStartsAtZero(!showsF);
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
        return;
    }
    scale_->setCurrent(moment().view.at(Choice::Scale, 0));
    scale_->setVisible(!moment().isPresenting);
    subject_->setVisible(!moment().isPresenting);
    title_->setVisible(moment().isPresenting);
    chart_->setLogarithmic(scale_->current() == 1);
    const bool isClimbing = snapshot->rules.bound == Bound::CurrentH;
    const bool showsF = moment().view.at(Choice::Chart, isClimbing ? 1 : 0) == 1;
    if (isClimbing != isClimbing_ || showsF != showsF_) {
        isClimbing_ = isClimbing;
        showSubject(showsF);
    } else if (snapshot == before.snapshot || (before.snapshot && wouldLookTheSame(*snapshot))) {
        return;
    }
    drawnStep_ = snapshot->counters.steps;
    chart_->setCurves(!showsF_      ? curvesOfNodes(*snapshot)
                      : isClimbing_ ? curvesOfHill(*snapshot, *moment().problem)
                                    : std::vector{curveOfF(*snapshot)},
                      5);
    const bool marksReopened = !isClimbing_ && !chart_->curves().front().marked.isEmpty();
    chart_->setXTitle(marksReopened ? QT_TR_NOOP("step (rings mark reopened nodes)") : QT_TR_NOOP("step"));
}

} // namespace searchlab
