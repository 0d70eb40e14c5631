#include "ui/views/charts/bar_chart.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/views/charts/key.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QKeyEvent>

#include <cmath>

namespace searchlab {
namespace {

QString numberOn(const BarChart::Bar& bar) {
    return bar.isGrowing ? tr("%1 so far").arg(formatCost(bar.value)) : formatCost(bar.value);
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

void BarChart::onChoice(std::function<void(std::size_t)> action) {
    choose_ = std::move(action);
    setFocusPolicy(choose_ ? Qt::TabFocus : Qt::NoFocus);
    viewport()->setCursor(choose_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

double BarChart::reachOf(double longest, bool isGrowing) {
    return isGrowing ? Scale::upTo(std::max(10.0, longest), false, 3).ticks.back() : std::max(1.0, longest);
}

QRectF BarChart::rowOfBar(std::size_t bar) const {
    const double pitch = plot().height() / static_cast<double>(bars_.size());
    return {0, plot().top() + static_cast<double>(bar) * pitch, static_cast<double>(width()), pitch};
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
    const QFont font = theme().font(13, QFont::DemiBold);
    const double gap = theme().px(8);
    Bar longest;
    double nameWidth = 0;
    double numberWidth = 0;
    verdictWidth_ = detailWidth_ = 0;
    for (int index = 0; index < count; ++index) {
        const Bar& bar = bars_[index];
        QBarSet* set = series_->barSets().at(index);
        set->replace(count - 1 - index, lengthOfBar(bar));
        set->setBrush(theme().runPen(index).color());
        set->setPen(Qt::NoPen);
        longest.value = std::max(longest.value, bar.value);
        nameWidth = std::max(nameWidth, std::min(textWidth(bar.name, font), 0.5 * width()) + 2 * gap);
        numberWidth = std::max(numberWidth, textWidth(numberOn(bar), font) + 2 * gap);
        verdictWidth_ =
            std::max(verdictWidth_, bar.verdict.isEmpty() ? 0 : textWidth(bar.verdict, font) + gap);
        detailWidth_ = std::max(detailWidth_, bar.detail.isEmpty() ? 0 : static_cast<double>(width()));
    }
    const double spare = std::max(0.0, width() - nameWidth - numberWidth - theme().px(50));
    verdictWidth_ = std::min(verdictWidth_, spare);
    detailWidth_ = spare - verdictWidth_ < theme().px(160)
                       ? 0
                       : std::min({detailWidth_, spare - verdictWidth_, 0.55 * width()});
    longest.value = reachOf(longest.value, std::ranges::any_of(bars_, &Bar::isGrowing));
    series_->setBarWidth(std::min(0.7, 40.0 * theme().scale * count / std::max(1, height())));
    setPlot({nameWidth, 0, numberWidth + verdictWidth_ + detailWidth_, 0},
            {0, -0.5, lengthOfBar(longest), std::max(1.0, static_cast<double>(count))});
}

void BarChart::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    for (std::size_t index = 0; index < bars_.size(); ++index) {
        drawBox(*painter, rowOfBar(index).adjusted(1, 0.5, -1, -0.5), theme().px(4),
                bars_[index].isChosen ? blend(theme().card, theme().runPen(index).color(), 0.14) : QBrush(),
                hasFocus() && index == cursor_ ? QPen(theme().accent, 1.5) : Qt::NoPen);
    }
}

void BarChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QFont font = theme().font(13, QFont::DemiBold);
    const double gap = theme().px(8);
    for (std::size_t index = 0; index < bars_.size(); ++index) {
        const Bar& bar = bars_[index];
        const auto cell = [line = rowOfBar(index)](double left, double wide) {
            return QRectF(left, line.top(), wide, line.height());
        };
        const double notes = width() - verdictWidth_ - detailWidth_;
        drawElided(*painter, cell(gap, plot().left() - 2 * gap), bar.name, font,
                   theme().runPen(index).color());
        drawElided(*painter, cell(pixelOf({lengthOfBar(bar), 0}).x() + gap, width()), numberOn(bar), font,
                   theme().ink);
        drawElided(*painter, cell(notes, verdictWidth_), bar.verdict, font, theme().*bar.verdictColour);
        if (detailWidth_ > 0) {
            drawElided(*painter, cell(notes + verdictWidth_, detailWidth_ - gap / 2), bar.detail,
                       theme().font(13), theme().ink, Qt::AlignLeft, Qt::ElideLeft);
        }
    }
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    for (std::size_t index = 0; choose_ && index < bars_.size(); ++index) {
        if (rowOfBar(index).contains(event->position())) {
            cursor_ = index;
            const auto choose = choose_; // which may be replaced while it runs
            choose(index);
            return;
        }
    }
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    if (!choose_ || bars_.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        event->ignore();
        return;
    }
    cursor_ = (cursor_ + (event->key() == Qt::Key_Down ? 1 : bars_.size() - 1)) % bars_.size();
    const auto choose = choose_;
    choose(cursor_);
}

Table BarChart::numbers() const {
    Table table{{{tr("run"), false, "run"}, {tr("nodes"), true, "nodes"}}};
    for (const Bar& bar : bars_) {
        table.rows << QStringList{bar.name, plainNumber(bar.value)};
    }
    return table;
}

} // namespace searchlab
