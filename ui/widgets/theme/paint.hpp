#pragma once

#include "ui/widgets/theme/theme.hpp"

#include <QPainter>

#include <functional>
#include <span>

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

/// Lines one pixel wide, from the top of the area to its foot, at these places within it.
void drawUprights(QPainter& painter, const QRectF& area, std::span<const double> places,
                  const QColor& colour);

/// A small shape that one painting repeats many times. On a screen it is drawn once and then copied.
class Stamp {
public:
    using Draw = std::function<void(QPainter&, QPointF centre)>;

    /// The shape keeps within `reach` of its centre.
    Stamp(double reach, Draw draw) : reach_(reach), draw_(std::move(draw)) {}

    void drawAt(QPainter& painter, QPointF centre);

private:
    double reach_;
    Draw draw_;
    QImage image_;
};

} // namespace searchlab
