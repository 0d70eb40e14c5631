#pragma once

#include "ui/widgets/theme/theme.hpp"

#include <QLabel>

namespace searchlab {

/// Plain text in a box of steady height, so that nothing around it moves when the text changes. The text
/// wraps, and then shrinks until it fits.
class FittedLabel : public QLabel {
public:
    /// Sizes are those of a 1280x720 window.
    FittedLabel(double textSize, double boxHeight, QFont::Weight weight = QFont::Normal);

    void setColour(QColor Theme::* colour);
    void setSizes(double textSize, double boxHeight);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double textSize_;
    double boxHeight_;
    QFont::Weight weight_;
    QColor Theme::* colour_ = &Theme::ink;
};

} // namespace searchlab
