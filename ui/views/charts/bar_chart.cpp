#include "ui/views/charts/bar_chart.hpp"

#include "core/text/format.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>

#include <cmath>

namespace searchlab {
namespace {

QString numberOn(const BarChart::Bar& bar) {
    return formatCost(bar.value) + (bar.isGrowing ? " …" : "");
}

} // namespace

BarChart::BarChart(const QString& name) : ChartBase(name), series_(new QHorizontalStackedBarSeries) {
    attach(series_);
}

void BarChart::setBars(std::vector<Bar> bars) {
    bars_ = std::move(bars);
    QStringList readings;
    for (const Bar& bar : bars_) {
        readings << bar.name + ' ' + formatCost(bar.value);
    }
    setAccessibleDescription(readings.join(", "));
    invalidateChart();
}

double BarChart::lengthOfBar(const Bar& bar) const {
    return isLogarithmic() ? std::log10(1 + bar.value) : bar.value;
}

void BarChart::rebuild() {
    const int count = static_cast<int>(bars_.size());
    // A colour belongs to a set, so each bar is a set of its own that is empty in every other row.
    if (series_->count() != count) {
        series_->clear();
        for (int index = 0; index < count; ++index) {
            auto* set = new QBarSet({});
            set->append(QList<qreal>(count, 0));
            series_->append(set);
        }
    }
    const QFont font = theme().font(14, QFont::DemiBold);
    double longest = 1;
    QMarginsF margins;
    for (int index = 0; index < count; ++index) {
        QBarSet* set = series_->barSets().at(index);
        set->replace(count - 1 - index, lengthOfBar(bars_[index]));
        set->setBrush(theme().runPen(index).color());
        set->setPen(Qt::NoPen);
        longest = std::max(longest, lengthOfBar(bars_[index]));
        margins =
            margins | QMarginsF(std::min(textWidth(bars_[index].name, font), 0.35 * width()) + theme().px(10),
                                0, textWidth(numberOn(bars_[index]), font) + theme().px(12), 0);
    }
    series_->setBarWidth(std::min(0.66, 40.0 * theme().scale * count / std::max(1, height())));
    setPlot(margins, {0, -0.5, longest, std::max(1.0, static_cast<double>(count))});
}

void BarChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const double gap = theme().px(8);
    auto row = static_cast<double>(bars_.size());
    for (const Bar& bar : bars_) {
        const QPointF end = pixelOf({lengthOfBar(bar), --row});
        drawLine(*painter, {0, end.y() - gap, plot().left() - gap, 2 * gap}, bar.name, theme().font(14),
                 theme().ink, Qt::AlignRight);
        drawLine(*painter, {end.x() + gap, end.y() - gap, width() - end.x(), 2 * gap}, numberOn(bar),
                 theme().font(14, QFont::DemiBold), theme().ink, Qt::AlignLeft);
    }
}

Table BarChart::numbers() const {
    Table table{{{tr("run"), false, "run"}, {tr("nodes"), true, "nodes"}}};
    for (const Bar& bar : bars_) {
        table.rows << QStringList{bar.name, plainNumber(bar.value)};
    }
    return table;
}

} // namespace searchlab
