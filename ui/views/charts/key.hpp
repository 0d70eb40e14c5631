#pragma once

#include <QPainter>

// What ties a name to its curve, in a chart or beside one.
namespace searchlab {

/// A stretch of the curve across the middle of `box`, ending in its dot.
void drawSwatch(QPainter& painter, const QRectF& box, const QPen& pen);

/// One line of text that is cut short rather than made smaller.
void drawElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft,
                Qt::TextElideMode mode = Qt::ElideRight);

/// A list of curves on a patch of its own, in as many columns as its height calls for.
class Key {
public:
    struct Entry {
        QPen pen;
        QString name;
        QString value = {};
    };

    Key(QString heading, std::vector<Entry> entries, const QFont& font, QSizeF room);

    QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft, const QPen& outline) const;

private:
    QString heading_;
    std::vector<Entry> entries_;
    QFont font_;
    double line_;
    int rows_;
    int columns_;
    double columnWidth_ = 0;
};

} // namespace searchlab
