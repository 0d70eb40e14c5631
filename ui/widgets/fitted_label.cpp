#include "ui/widgets/fitted_label.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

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
    // A small window must leave room for the lines that the box holds at the least size.
    constexpr int leastLineHeight = 16;
    const int lines = static_cast<int>(boxHeight_) / leastLineHeight;
    return {0, std::max(theme().px(boxHeight_), lines * leastLineHeight)};
}

QSize FittedLabel::minimumSizeHint() const {
    return sizeHint();
}

int FittedLabel::textFlags() const {
    return static_cast<int>(alignment()) | Qt::TextWordWrap;
}

FittedLabel::Fit FittedLabel::fit() const {
    QFont font = fontOfSize(std::max(leastTextSize, theme().px(textSize_)), weight_);
    const auto fits = [&](const QString& words) {
        const QRectF needed = QFontMetricsF(font).boundingRect(rect(), textFlags(), words);
        return needed.height() <= height() + 1 && needed.width() <= width();
    };
    while (!fits(text())) {
        if (font.pixelSize() == leastTextSize) {
            const auto cutTo = [this](qsizetype length) { return text().left(length).trimmed() + "…"; };
            qsizetype fitting = 0;
            for (qsizetype tooLong = text().size(); tooLong - fitting > 1;) {
                const qsizetype middle = (fitting + tooLong) / 2;
                (fits(cutTo(middle)) ? fitting : tooLong) = middle;
            }
            return {font, text().isEmpty() ? QString() : cutTo(fitting)};
        }
        font.setPixelSize(font.pixelSize() - 1);
    }
    return {font, text()};
}

bool FittedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && fit().text != text()) {
        // The markup keeps the text from being read as markup.
        QToolTip::showText(dynamic_cast<QHelpEvent&>(*event).globalPos(),
                           Qt::convertFromPlainText(text(), Qt::WhiteSpaceNormal), this);
        return true;
    }
    return QLabel::event(event);
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    const Fit fitted = fit();
    SmoothPainter painter(this);
    painter.setFont(fitted.font);
    painter.setPen(colour());
    painter.drawText(rect(), textFlags(), fitted.text);
}

} // namespace searchlab
