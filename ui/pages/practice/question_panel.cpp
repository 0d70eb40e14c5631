#include "ui/pages/practice/question_panel.hpp"

#include "ui/pages/practice/choice_grid.hpp"
#include "ui/pages/practice/panel_text.hpp"
#include "ui/pages/practice/value_form.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

QuestionPanel::QuestionPanel(std::shared_ptr<Quiz> quiz) : quiz_(std::move(quiz)) {
    const Question& question = quiz_->question();
    auto* giveUp = new Button(tr("Show answer"));
    giveUp->onClick([this] { emit answered(quiz_->showAnswer()); });
    QString place =
        tr("Question %1 of %2").arg(quiz_->answered() + 1).arg(quiz_->exercise().questions.size());
    place += question.step > 0 ? " · " + tr("step %1").arg(question.step) : QString();
    QBoxLayout* foot = row({{remarkLabel(place, 20), 1}, giveUp});

    const bool isChoice = !question.choices.empty();
    QWidget* answer = isChoice ? makeChoices() : makeForm(foot);
    const QString help = isChoice ? tr("Click it, or press the key at its left.") : "";
    const QString given = (question.given + ' ' + help).trimmed();
    fill(this, column({promptLabel(question.prompt),
                       remarkLabel(given, 20 + 18 * std::min(4, static_cast<int>(given.size() - 1) / 62)),
                       {answer, 1},
                       foot}));
    setFocusProxy(answer);
}

QWidget* QuestionPanel::makeChoices() {
    choices_ = new ChoiceGrid(quiz_->exercise().problem, quiz_->question().choices);
    connect(choices_, &ChoiceGrid::pointed, this, &QuestionPanel::pointed);
    connect(choices_, &ChoiceGrid::chosen, this,
            [this](const NodeChoice& choice) { choose(choice.state, choice.node); });
    return choices_;
}

QWidget* QuestionPanel::makeForm(QLayout* buttons) {
    auto* form = new ValueForm(quiz_->exercise().problem, quiz_->question());
    const auto check = [this, form] {
        const Quiz::Feedback feedback =
            quiz_->fillIn([form](Quiz::Field field) { return form->typedIn(field); });
        if (!feedback.faultyFields.empty()) {
            form->showFaults(feedback);
        }
        emit answered(feedback);
    };
    auto* button = new Button(tr("Check"), Look::Primary);
    button->onClick(check);
    buttons->addWidget(button);
    connect(form, &ValueForm::submitted, this, check);
    connect(form, &ValueForm::pointed, this, &QuestionPanel::pointed);
    return form;
}

void QuestionPanel::choose(const State& state, std::optional<std::uint64_t> node) {
    if (choices_ == nullptr) {
        return;
    }
    const Quiz::Feedback feedback = quiz_->choose(state, node);
    if (feedback.verdict == Quiz::Verdict::Wrong) {
        choices_->strikeOut(state, node);
    }
    emit answered(feedback);
}

} // namespace searchlab
