#pragma once

#include "ui/widgets/fitted_label.hpp"

// The two kinds of text at the head of the Practice page's panels.
namespace searchlab {

inline QLabel* promptLabel(const QString& text) {
    auto* label = new FittedLabel(21, 28, QFont::DemiBold);
    label->setText(text);
    return label;
}

inline QLabel* remarkLabel(const QString& text, double height) {
    auto* label = new FittedLabel(14, height);
    label->setColour(&Theme::muted);
    label->setText(text);
    return label;
}

} // namespace searchlab
