#include "ui/widgets/theme/paint.hpp"

#include <QCache>
#include <QPaintEngine>

#include <cmath>

namespace searchlab {

SmoothPainter::SmoothPainter(QPaintDevice* device) : QPainter(device) {
    setRenderHints(Antialiasing | LosslessImageRendering);
    if (paintEngine() != nullptr && paintEngine()->type() == QPaintEngine::Pdf) {
        setClipRect(0, 0, device->width(), device->height());
    }
}

QRectF rectAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

double textWidth(const QString& text, const QFont& font) {
    // Laying text out takes as long as drawing it, and most of it is the same from one frame to the next.
    static auto& widths =
        *new QCache<std::pair<QString, QFont>, double>(4096); // never freed: Qt is gone by then
    const std::pair key(text, font);
    if (!widths.contains(key)) {
        widths.insert(key, new double(QFontMetricsF(font).horizontalAdvance(text)));
    }
    return *widths[key];
}

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawBox(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawDisc(QPainter& painter, QPointF centre, double radius, const QBrush& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void drawArrowHead(QPainter& painter, QPointF tail, QPointF tip, double size, const QColor& colour) {
    const QPointF along = (tip - tail) * size / std::max(1e-9, lengthOf(tip - tail));
    const QPointF across = QPointF(-along.y(), along.x()) * 0.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip - along + across, tip - along - across});
}

void drawLine(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& colour,
              Qt::Alignment alignment) {
    QString shown = text;
    if (const double width = textWidth(text, font); width > rect.width() + 0.5) {
        const double factor = std::max(0.78, rect.width() / width);
        const double legible =
            13 * std::min(1.0, theme().scale) /
            std::max(0.01, std::hypot(painter.transform().m11(), painter.transform().m12()));
        const int least = std::clamp(qCeil(legible), 1, std::max(1, font.pixelSize()));
        font.setPixelSize(std::max(least, static_cast<int>(font.pixelSize() * factor)));
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1);
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(
        rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
             const QColor& colour) {
    const QRectF patch = rectAround(centre, {textWidth(text, font) + 6, font.pixelSize() + 3.0});
    drawBox(painter, patch, 4, theme().card);
    drawLine(painter, patch, text, font, colour);
}

} // namespace searchlab
