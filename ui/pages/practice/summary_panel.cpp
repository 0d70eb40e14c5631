#include "ui/pages/practice/summary_panel.hpp"

#include "core/text/tr.hpp"
#include "ui/pages/practice/panel_text.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"

#include <QScrollArea>

namespace searchlab {
namespace {

QLabel* paragraph(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    return label;
}

/// Each with its heading.
using Paragraphs = std::vector<std::pair<QString, QString>>;

QWidget* makeReview(const Paragraphs& paragraphs) {
    QBoxLayout* lines = column({});
    for (const auto& [heading, text] : paragraphs) {
        lines->addWidget(titleLabel(heading));
        lines->addWidget(paragraph(text));
    }
    lines->addStretch();
    auto* review = new QScrollArea;
    review->setAccessibleName(tr("Review"));
    review->setFrameShape(QFrame::NoFrame);
    review->setWidgetResizable(true);
    review->setWidget(group(lines));
    review->widget()->setAutoFillBackground(false);
    review->viewport()->setAutoFillBackground(false);
    return review;
}

/// Without a score, nothing was asked.
QWidget* makeSummary(const QString& score, const QString& remark, const Paragraphs& review,
                     const std::function<void()>& again, const std::function<void()>& fresh) {
    auto* retry = new Button(tr("Try it again"));
    auto* another = new Button(tr("Try a fresh problem"), Look::Primary);
    retry->onClick(again);
    another->onClick(fresh);
    QWidget* panel = group(column({promptLabel(score.isEmpty() ? tr("There is nothing to ask here") : score),
                                   remarkLabel(remark, 20),
                                   {makeReview(review), 1},
                                   row({stretch(), retry, another})}));
    retry->setVisible(!score.isEmpty());
    panel->setFocusProxy(another);
    return panel;
}

} // namespace

QWidget* makeSummaryPanel(const Quiz& quiz, const std::function<void()>& again,
                          const std::function<void()>& fresh) {
    const QuestionSet& exercise = quiz.exercise();
    Paragraphs review;
    if (!exercise.ending.isEmpty()) {
        review.emplace_back(tr("The search"), exercise.ending);
    }
    for (const Quiz::Mistake& mistake : quiz.mistakes()) {
        const std::size_t step = exercise.questions[mistake.question].step;
        const std::size_t number = mistake.question + 1;
        review.emplace_back(step > 0 ? tr("Question %1, step %2").arg(number).arg(step)
                                     : tr("Question %1").arg(number),
                            mistake.reason);
    }
    return makeSummary(quiz.answered() > 0 ? quiz.score() : QString(), quiz.scoresByKind().join("  ·  "),
                       review, again, fresh);
}

QWidget* makeSummaryPanel(const MockExam& exam, const std::function<void()>& again,
                          const std::function<void()>& fresh) {
    Paragraphs review;
    for (std::size_t index = 0; index < exam.size(); ++index) {
        if (exam.marks()[index].credit != 1) {
            review.emplace_back(titleOfItem(exam.item(index)), exam.marks()[index].feedback);
        }
    }
    return makeSummary(exam.score(), {}, review, again, fresh);
}

} // namespace searchlab
