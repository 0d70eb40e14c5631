#pragma once

#include "ui/widgets/theme/theme.hpp"

#include <QPainter>

// Small drawing steps that many views share.
namespace searchlab {

/// A painter with smooth edges, which keeps to its device even in a PDF, where Qt clips no widget.
class SmoothPainter : public QPainter {
public:
    explicit SmoothPainter(QPaintDevice* device);
};

QRectF rectAround(QPointF centre, QSizeF size);
double textWidth(const QString& text, const QFont& font);
double lengthOf(QPointF vector);
QPen roundPen(const QColor& colour, double width);

void drawBox(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill,
             const QPen& outline = Qt::NoPen);
void drawDisc(QPainter& painter, QPointF centre, double radius, const QBrush& fill,
              const QPen& outline = Qt::NoPen);
/// Its tip is at `tip`, and it points away from `tail`.
void drawArrowHead(QPainter& painter, QPointF tail, QPointF tip, double size, const QColor& colour);

/// One line of plain text. If it is too wide it shrinks by up to a quarter, but not below 13 pixels, and is
/// then elided.
void drawLine(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignCenter);
/// Text on a patch of the card's colour, so that it can stand on a line.
void drawTag(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& colour);

} // namespace searchlab
