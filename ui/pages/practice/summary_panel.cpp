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

QWidget* makeReview(const Quiz& quiz) {
    const QuestionSet& exercise = quiz.exercise();
    QBoxLayout* lines = column({});
    if (!exercise.ending.isEmpty()) {
        lines->addWidget(titleLabel(tr("The search")));
        lines->addWidget(paragraph(exercise.ending));
    }
    for (const Quiz::Mistake& mistake : quiz.mistakes()) {
        const std::size_t step = exercise.questions[mistake.question].step;
        const std::size_t number = mistake.question + 1;
        lines->addWidget(titleLabel(step > 0 ? tr("Question %1, step %2").arg(number).arg(step)
                                             : tr("Question %1").arg(number)));
        lines->addWidget(paragraph(mistake.reason));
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

} // namespace

QWidget* makeSummaryPanel(const Quiz& quiz, const std::function<void()>& again,
                          const std::function<void()>& fresh) {
    const bool hadQuestions = quiz.answered() > 0;
    auto* retry = new Button(tr("Try it again"));
    auto* another = new Button(tr("Try a fresh problem"), Look::Primary);
    retry->onClick(again);
    another->onClick(fresh);
    QWidget* panel =
        group(column({promptLabel(hadQuestions ? quiz.score() : tr("There is nothing to ask here")),
                      remarkLabel(quiz.scoresByKind().join("  ·  "), 20),
                      {makeReview(quiz), 1},
                      row({stretch(), retry, another})}));
    retry->setVisible(hadQuestions);
    panel->setFocusProxy(another);
    return panel;
}

} // namespace searchlab
