#include "ui/views/charts/key.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

// In lines of text.
constexpr double keyPadding = 0.25;
constexpr double keySwatch = 1.7;
constexpr double keyGap = 0.5;

} // namespace

void drawSwatch(QPainter& painter, const QRectF& box, const QPen& pen) {
    const double radius = 1.8 * pen.widthF();
    const QPointF dot(box.right() - radius, box.center().y());
    painter.setPen(pen);
    painter.drawLine(QPointF(box.left(), dot.y()), dot);
    drawDisc(painter, dot, radius, pen.color());
}

void drawElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment, Qt::TextElideMode mode) {
    const bool fits = textWidth(text, font) <= box.width() + 0.5;
    drawLine(painter, box, fits ? text : QFontMetricsF(font).elidedText(text, mode, box.width()), font,
             colour, alignment);
}

Key::Key(QString heading, std::vector<Entry> entries, const QFont& font, QSizeF room)
    : heading_(std::move(heading)), entries_(std::move(entries)), font_(font),
      line_(1.25 * font.pixelSize()) {
    const int count = std::max(1, static_cast<int>(entries_.size()));
    const int fitting =
        static_cast<int>(room.height() / line_ - 2 * keyPadding) - (heading_.isEmpty() ? 0 : 1);
    columns_ = (count - 1) / std::max(1, fitting) + 1;
    rows_ = (count - 1) / columns_ + 1;
    columnWidth_ = textWidth(heading_, font_) / columns_ + keyGap * line_;
    for (const Entry& entry : entries_) {
        const double value = entry.value.isEmpty() ? 0 : textWidth(entry.value, font_) + keyGap * line_;
        columnWidth_ =
            std::max(columnWidth_, (keySwatch + keyGap) * line_ + textWidth(entry.name, font_) + value);
    }
    columnWidth_ = std::min(columnWidth_, (room.width() - keyGap * line_) / columns_);
}

QSizeF Key::size() const {
    return {columns_ * columnWidth_ + keyGap * line_,
            (rows_ + (heading_.isEmpty() ? 0 : 1) + 2 * keyPadding) * line_};
}

void Key::paint(QPainter& painter, QPointF topLeft, const QPen& outline) const {
    drawBox(painter, {topLeft, size()}, 4, theme().card, outline);
    QPointF origin = topLeft + QPointF(keyGap, keyPadding) * line_;
    if (!heading_.isEmpty()) {
        drawElided(painter, {origin, QSizeF(size().width() - 2 * keyGap * line_, line_)}, heading_, font_,
                   theme().muted);
        origin.ry() += line_;
    }
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const Entry& entry = entries_[index];
        const auto [across, down] = std::div(index, rows_);
        const QRectF box(origin + QPointF(across * columnWidth_, down * line_),
                         QSizeF(columnWidth_ - keyGap * line_, line_));
        drawSwatch(painter, {box.topLeft(), QSizeF((keySwatch - 0.3) * line_, line_)}, entry.pen);
        drawElided(painter, box.adjusted(keySwatch * line_, 0, -textWidth(entry.value, font_), 0), entry.name,
                   font_, entry.pen.color());
        drawElided(painter, box, entry.value, font_, theme().ink, Qt::AlignRight);
    }
}

} // namespace searchlab
