#include "ui/pages/practice/feedback_line.hpp"

#include "ui/widgets/layouts.hpp"

#include <QAccessible>

namespace searchlab {

FeedbackLine::FeedbackLine() {
    fill(this, row({{verdict_, 1}, {reason_, 8}}));
    verdict_->hide();
}

void FeedbackLine::say(const Quiz::Feedback& feedback) {
    switch (feedback.verdict) {
    case Quiz::Verdict::Right: say(feedback.text, tr("Right"), &Theme::goal); break;
    case Quiz::Verdict::Tie: say(feedback.text, tr("A tie"), &Theme::goal); break;
    case Quiz::Verdict::Wrong: say(feedback.text + ' ' + tr("Try again."), tr("Not yet")); break;
    case Quiz::Verdict::Shown: say(feedback.text, tr("Answer"), &Theme::accent); break;
    case Quiz::Verdict::Unfinished: say(feedback.text); break;
    }
}

void FeedbackLine::say(const QString& text, const QString& verdict, QColor Theme::* colour) {
    verdict_->setText(verdict);
    verdict_->setColour(colour);
    verdict_->setVisible(!verdict.isEmpty());
    reason_->setText(text);
    QAccessibleEvent alert(reason_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace searchlab
