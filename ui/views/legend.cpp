#include "ui/views/legend.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QtMath>

namespace searchlab {
namespace {

constexpr double legendLineHeight = 17;

double legendZoom() {
    return std::max(1.0, theme().scale);
}

double symbolWidthOf(const LegendEntry& entry) {
    return entry.sign.isEmpty() ? 18 : textWidth(entry.sign, fontOfSize(13, QFont::DemiBold));
}

} // namespace

Legend::Legend() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setEntries(std::vector<LegendEntry> entries) {
    const bool isSame = std::ranges::equal(entries, entries_, [](const LegendEntry& a, const LegendEntry& b) {
        return a.name == b.name && a.sign == b.sign;
    });
    if (!isSame) {
        entries_ = std::move(entries);
        updateGeometry();
        update();
    }
}

std::vector<QPointF> Legend::originsIn(int width) const {
    constexpr double gap = 12;
    std::vector<QPointF> origins;
    QPointF next(1, 0);
    for (const LegendEntry& entry : entries_) {
        const double length = symbolWidthOf(entry) + 4 + textWidth(entry.name, fontOfSize(13));
        if (!origins.empty() && next.x() + length > width / legendZoom()) {
            next = {1, next.y() + legendLineHeight};
        }
        origins.push_back(next);
        next.rx() += length + gap;
    }
    return origins;
}

QSize Legend::sizeHint() const {
    return {0, theme().px(22)};
}

int Legend::heightForWidth(int width) const {
    const double above = entries_.empty() ? 0 : originsIn(width).back().y();
    return std::max(sizeHint().height(), qCeil((above + legendLineHeight + 1) * legendZoom()));
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    const QFont font = fontOfSize(13);
    const std::vector<QPointF> origins = originsIn(width());
    SmoothPainter painter(this);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const LegendEntry& entry = entries_[index];
        const double symbol = symbolWidthOf(entry);
        painter.save();
        painter.translate(0, height() / 2.0);
        painter.scale(legendZoom(), legendZoom());
        painter.translate(origins[index] + QPointF(symbol / 2, -origins.back().y() / 2));
        if (entry.sign.isEmpty()) {
            entry.draw(painter);
        } else {
            drawLine(painter, rectAround({}, {symbol, 20}), entry.sign, fontOfSize(13, QFont::DemiBold),
                     theme().ink);
        }
        drawLine(painter, {symbol / 2 + 4, -10, textWidth(entry.name, font), 20}, entry.name, font,
                 theme().muted);
        painter.restore();
    }
}

} // namespace searchlab
