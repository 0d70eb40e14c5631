#include "ui/widgets/theme/paint.hpp"

#include <QCache>
#include <QPaintEngine>
#include <QStaticText>
#include <QtMath>

#include <cmath>

namespace searchlab {

namespace {

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine() != nullptr && painter.paintEngine()->type() == QPaintEngine::Raster;
}

const QStaticText& laidOut(const QString& text, const QFont& font) {
    static auto& texts =
        *new QCache<std::pair<QString, QFont>, QStaticText>(4096); // never freed: Qt is gone by then
    const std::pair key(text, font);
    if (!texts.contains(key)) {
        auto* laid = new QStaticText(text);
        laid->setTextFormat(Qt::PlainText);
        laid->prepare({}, font);
        texts.insert(key, laid);
    }
    return *texts[key];
}

} // namespace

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
    if (paintsPixels(painter) && !painter.transform().isScaling() && !shown.contains('\n')) {
        const QStaticText& laid = laidOut(shown, font);
        const QSizeF spare = rect.size() - QSizeF(textWidth(shown, font), laid.size().height());
        const double left = alignment.testFlag(Qt::AlignRight)     ? 1
                            : alignment.testFlag(Qt::AlignHCenter) ? 0.5
                                                                   : 0;
        painter.drawStaticText(rect.topLeft() +
                                   QPointF(spare.width() * left,
                                           spare.height() * (alignment.testFlag(Qt::AlignBottom) ? 1 : 0.5)),
                               laid);
        return;
    }
    painter.drawText(
        rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

void drawUprights(QPainter& painter, const QRectF& area, std::span<const double> places,
                  const QColor& colour) {
    if (!paintsPixels(painter) || places.empty()) {
        for (const double x : places) {
            painter.fillRect(QRectF(x, area.top(), 1, area.height()), colour);
        }
        return;
    }
    // Qt blends a tall, thin shape far more slowly than one row of pixels that it stretches.
    const int left = qRound(area.left());
    QImage row(qCeil(area.width()) + 1, 1, QImage::Format_ARGB32_Premultiplied);
    row.fill(Qt::transparent);
    for (const double x : places) {
        row.setPixelColor(qRound(x) - left, 0, colour);
    }
    painter.drawImage(QRectF(left, area.top(), row.width(), area.height()), row);
}

void Stamp::drawAt(QPainter& painter, QPointF centre) {
    if (!paintsPixels(painter) || painter.transform().isScaling()) {
        draw_(painter, centre);
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const int half = qCeil(reach_ * ratio);
    if (image_.isNull()) {
        image_ = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        image_.setDevicePixelRatio(ratio);
        image_.fill(Qt::transparent);
        SmoothPainter own(&image_);
        draw_(own, QPointF(half, half) / ratio);
    }
    painter.drawImage(QPointF((centre * ratio).toPoint() - QPoint(half, half)) / ratio, image_);
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
             const QColor& colour) {
    const QRectF patch = rectAround(centre, {textWidth(text, font) + 6, font.pixelSize() + 3.0});
    drawBox(painter, patch, 4, theme().card);
    drawLine(painter, patch, text, font, colour);
}

} // namespace searchlab
