#pragma once

#include <QPainterPath>
#include <QWidget>

#include <vector>

namespace searchlab::testing {

/// What a widget really paints, caught on its way to the screen. It knows nothing of how that was laid out.
struct Ink {
    struct Text {
        QString text;
        QRectF box;  ///< round its glyphs
        double size; ///< in pixels on the screen
    };
    struct Shape {
        QPainterPath area;
        QRectF box;
        QColor colour;
    };

    explicit Ink(QWidget& widget);

    QStringList words() const;

    std::vector<Text> texts;
    std::vector<Shape> shapes; ///< fills and strokes, but none in the colour of the card
};

} // namespace searchlab::testing
