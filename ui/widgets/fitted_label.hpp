#pragma once

#include "ui/widgets/theme/theme.hpp"

#include <QLabel>

namespace searchlab {

/// Plain text in a box of steady height, so that nothing around it moves when the text changes. The text
/// wraps, and shrinks as far as it stays readable. What still does not fit is elided, and told by a tooltip.
class FittedLabel : public QLabel {
public:
    /// In pixels, whatever the theme's scale.
    static constexpr int leastTextSize = 13;

    /// Sizes are those of a 1280x720 window.
    FittedLabel(double textSize, double boxHeight, QFont::Weight weight = QFont::Normal);

    void setColour(QColor Theme::* colour);
    void setSizes(double textSize, double boxHeight);

    /// What is painted, at the label's present size.
    struct Fit {
        QFont font;
        QString text;
    };
    Fit fit() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QColor colour() const { return theme().*colour_; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int textFlags() const;

    double textSize_;
    double boxHeight_;
    QFont::Weight weight_;
    QColor Theme::* colour_ = &Theme::ink;
};

} // namespace searchlab
