#include "ui/pages/heuristics/bar_pair.hpp"

#include "core/text/cost_format.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <cmath>

namespace searchlab {

void BarPair::setBars(const Bars& bars) {
    bars_ = bars;
    update();
}

QSize BarPair::sizeHint() const {
    return {0, theme().px(50)};
}

void BarPair::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    const CostFormat format({bars_.claim, bars_.bound});
    const QFont nameFont = theme().font(14);
    const QFont valueFont = theme().font(15, QFont::DemiBold);
    const double gap = theme().px(8);
    const double left =
        std::max(textWidth(bars_.claimName, nameFont), textWidth(bars_.boundName, nameFont)) + gap;
    const double right =
        std::max(textWidth(format(bars_.claim), valueFont), textWidth(format(bars_.bound), valueFont)) + gap +
        1;
    const double longest =
        std::max({std::isinf(bars_.claim) ? 2 * bars_.bound : bars_.claim, bars_.bound, 1e-9});
    const auto lengthFor = [&](double value) {
        return std::max(2.0, (width() - left - right) * std::min(1.0, value / longest));
    };
    const double line = height() / 2.0;
    const auto paintBar = [&](double top, const QString& name, double value, const QColor& colour) {
        const QRectF bar(left, top + 0.18 * line, lengthFor(value), 0.64 * line);
        drawLine(painter, {0, top, left, line}, name, nameFont, theme().muted, Qt::AlignLeft);
        drawBox(painter, bar, theme().px(3), theme().current);
        drawBox(painter, {bar.topLeft(), QSizeF(std::min(bar.width(), lengthFor(bars_.bound)), bar.height())},
                theme().px(2), colour);
        drawLine(painter, {bar.right() + gap, top, right, line}, format(value), valueFont, theme().ink,
                 Qt::AlignLeft);
    };
    paintBar(0, bars_.claimName, bars_.claim, theme().expanded);
    paintBar(line, bars_.boundName, bars_.bound, theme().goal);
}

} // namespace searchlab
