#pragma once

#include "core/teaching/practice/quiz.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {

/// The verdict on the last answer in a word, and its reason.
class FeedbackLine : public QWidget {
public:
    FeedbackLine();

    void say(const Quiz::Feedback& feedback);
    void say(const QString& text, const QString& verdict = {}, QColor Theme::* colour = &Theme::current);

private:
    FittedLabel* verdict_ = new FittedLabel(22, 62, QFont::Bold);
    FittedLabel* reason_ = new FittedLabel(17, 62);
};

} // namespace searchlab
