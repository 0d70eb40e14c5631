#include "ui/widgets/fitted_label.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

FittedLabel::FittedLabel(double textSize, double boxHeight, QFont::Weight weight)
    : textSize_(textSize), boxHeight_(boxHeight), weight_(weight) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FittedLabel::setColour(QColor Theme::* colour) {
    colour_ = colour;
    update();
}

void FittedLabel::setSizes(double textSize, double boxHeight) {
    textSize_ = textSize;
    boxHeight_ = boxHeight;
    updateGeometry();
    update();
}

QSize FittedLabel::sizeHint() const {
    return {0, theme().px(boxHeight_)};
}

QSize FittedLabel::minimumSizeHint() const {
    return sizeHint();
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    constexpr int smallestSize = 10;
    const int flags = static_cast<int>(alignment()) | Qt::TextWordWrap;
    QFont fitted = theme().font(textSize_, weight_);
    const auto fits = [&] {
        const QRectF needed = QFontMetricsF(fitted).boundingRect(rect(), flags, text());
        return needed.height() <= height() + 1 && needed.width() <= width();
    };
    while (!fits() && fitted.pixelSize() > smallestSize) {
        fitted.setPixelSize(fitted.pixelSize() - 1);
    }
    SmoothPainter painter(this);
    painter.setFont(fitted);
    painter.setPen(theme().*colour_);
    painter.drawText(rect(), flags, text());
}

} // namespace searchlab
