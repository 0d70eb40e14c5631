#include "ui/views/legend.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

void Legend::setEntries(std::vector<LegendEntry> entries) {
    if (!std::ranges::equal(entries, entries_, {}, &LegendEntry::name, &LegendEntry::name)) {
        entries_ = std::move(entries);
        update();
    }
}

QSize Legend::sizeHint() const {
    return {0, theme().px(22)};
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    constexpr double gap = 33;
    const QFont font = fontOfSize(13);
    double length = 1;
    for (const LegendEntry& entry : entries_) {
        length += textWidth(entry.name, font) + gap;
    }
    const double zoom = std::min(theme().scale, width() / length);
    SmoothPainter painter(this);
    painter.translate(9 * zoom, height() / 2.0);
    painter.scale(zoom, zoom);
    for (const LegendEntry& entry : entries_) {
        const QRectF box(12, -10, textWidth(entry.name, font), 20);
        entry.draw(painter);
        drawLine(painter, box, entry.name, font, theme().muted);
        painter.translate(box.width() + gap, 0);
    }
}

} // namespace searchlab
