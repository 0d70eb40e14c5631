#include "ui/views/charts/chart_base.hpp"

#include "core/text/tr.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QChart>
#include <QGraphicsLayout>
#include <QValueAxis>

#include <cmath>

namespace searchlab {

Scale Scale::upTo(double highest, bool isLogarithmic, int mostTicks) {
    const double top = std::isfinite(highest) ? std::max(highest, 1.0) : 1.0;
    const int gaps = std::max(1, mostTicks - 1);
    Scale scale{isLogarithmic, {isLogarithmic ? 1.0 : 0.0}};
    if (isLogarithmic) {
        const double factor = std::pow(10, std::max(1.0, std::ceil(std::log10(top) / gaps)));
        while (scale.ticks.size() < 2 || scale.ticks.back() < top) {
            scale.ticks.push_back(scale.ticks.back() * factor);
        }
        return scale;
    }
    const double magnitude = std::pow(10, std::floor(std::log10(std::max(1.0, top / gaps))));
    double gap = magnitude;
    for (const double factor : {10, 5, 2, 1}) {
        gap = factor * magnitude * gaps >= top ? factor * magnitude : gap;
    }
    while (scale.ticks.back() < top) {
        scale.ticks.push_back(scale.ticks.back() + gap);
    }
    return scale;
}

Scale Scale::between(double lowest, double highest, int mostTicks) {
    // The gap must be wide enough to change a double of this size.
    const double gap = upTo(std::max(highest - lowest, highest * 1e-9), false, mostTicks).ticks[1];
    Scale scale{false, {std::floor(lowest / gap) * gap}};
    while (scale.ticks.size() < 2 || scale.ticks.back() < highest) {
        scale.ticks.push_back(scale.ticks.back() + gap);
    }
    return scale;
}

double Scale::coordinateOf(double value) const {
    return isLogarithmic ? std::log10(std::max(1.0, value)) : value;
}

double Scale::valueAt(double coordinate) const {
    return isLogarithmic ? std::pow(10, coordinate) : coordinate;
}

ChartBase::ChartBase(const QString& name)
    : chart_(new QChart), across_(new QValueAxis), upward_(new QValueAxis) {
    setAccessibleName(name);
    setScene(new QGraphicsScene(this));
    scene()->addItem(chart_);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);

    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->addAxis(across_, Qt::AlignBottom);
    chart_->addAxis(upward_, Qt::AlignLeft);
    across_->hide();
    upward_->hide();
}

QSize ChartBase::minimumSizeHint() const {
    return {theme().px(120), theme().px(60)};
}

void ChartBase::setLogarithmic(bool isOn) {
    if (std::exchange(isLogarithmic_, isOn) != isOn) {
        invalidateChart();
    }
}

void ChartBase::invalidateChart() {
    isStale_ = true;
    viewport()->update();
}

void ChartBase::attach(QAbstractSeries* series) {
    chart_->addSeries(series);
    series->attachAxis(across_);
    series->attachAxis(upward_);
}

void ChartBase::setPlot(const QMarginsF& margins, const QRectF& range) {
    plot_ = QRectF(viewport()->rect()) - margins;
    plot_.setSize(plot_.size().expandedTo({1, 1}));
    range_ = range;
    // Series are clipped to the chart's area, so that is a little larger than the plot: a line along an
    // axis then keeps its full width.
    const double spare = theme().px(3);
    const QPointF spareRange(spare * range.width() / plot_.width(), spare * range.height() / plot_.height());
    across_->setRange(range.left() - spareRange.x(), range.right() + spareRange.x());
    upward_->setRange(range.top() - spareRange.y(), range.bottom() + spareRange.y());
    chart_->setPlotArea(plot_ + QMarginsF(spare, spare, spare, spare));
    chart_->layout()->activate();
}

QPointF ChartBase::pixelOf(QPointF coordinates) const {
    return {plot_.left() + (coordinates.x() - range_.left()) / range_.width() * plot_.width(),
            plot_.bottom() - (coordinates.y() - range_.top()) / range_.height() * plot_.height()};
}

QPointF ChartBase::coordinatesOf(QPointF pixel) const {
    return {range_.left() + (pixel.x() - plot_.left()) / plot_.width() * range_.width(),
            range_.top() + (plot_.bottom() - pixel.y()) / plot_.height() * range_.height()};
}

bool ChartBase::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        invalidateChart();
    }
    return QGraphicsView::event(event);
}

void ChartBase::paintEvent(QPaintEvent* event) {
    if (std::exchange(isStale_, false)) {
        rebuild();
    }
    QGraphicsView::paintEvent(event);
}

void ChartBase::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    chart_->resize(viewport()->size());
    invalidateChart();
}

Switcher* makeScaleSwitch() {
    return new Switcher({tr("Linear"), tr("Log")}, Look::Segment);
}

QWidget* makeChartCard(QWidget* heading, ChartBase* chart, Document& document, Choice choice,
                       const std::function<bool()>& isUsuallyLogarithmic) {
    Switcher* scale = makeScaleSwitch();
    QWidget* card = makeChartCard(heading, chart, scale);
    bindChoice(
        document, choice, *scale, [isUsuallyLogarithmic] { return isUsuallyLogarithmic() ? 1 : 0; },
        [chart](int option) { chart->setLogarithmic(option == 1); });
    return card;
}

QWidget* makeChartCard(QWidget* heading, ChartBase* chart, Switcher* scale) {
    QBoxLayout* content =
        column({row({{heading, heading->sizeHint().width() == 0 ? 1 : 0}, stretch(0), scale}), {chart, 1}});
    content->setSpacing(0);
    return new Card(content);
}

} // namespace searchlab
