#include "ui/pages/heuristics/verdict_card.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {

QColor Theme::* colourOfVerdict(std::optional<bool> holds) {
    return !holds ? &Theme::ink : *holds ? &Theme::goal : &Theme::current;
}

QString notesOnScript(const Survey& survey) {
    return survey.calling
               ? (QStringList{survey.calling->sentence()} + survey.calling->caveats() << survey.likeness)
                     .join(' ')
                     .trimmed()
               : QString();
}

VerdictCard::VerdictCard(const std::function<void(const State&)>& useGoal)
    : lines_{{{new FittedLabel(22, 28, QFont::Bold), new FittedLabel(15, 24)},
              {new FittedLabel(18, 26, QFont::Bold), new FittedLabel(15, 22)}}},
      notes_(new FittedLabel(14, 38)), ownGoalButton_(new Button(tr("Use its goal"))) {
    ownGoalButton_->onClick([this, useGoal] { useGoal(State(ownGoal_)); });
    notes_->setColour(&Theme::muted);
    QBoxLayout* content = column({lines_[0].headline, lines_[0].reason, lines_[1].headline, lines_[1].reason,
                                  row({{notes_, 1}, ownGoalButton_})});
    content->setSpacing(0);
    setLayout(content);
}

void VerdictCard::present(const Survey& survey, const QString& excuse) {
    const bool hasFailed = !survey.error.isEmpty() && !survey.audit;
    std::array<Verdict, 2> verdicts{{{std::nullopt, excuse}}};
    if (survey.audit) {
        verdicts = {admissibilityOf(*survey.audit), consistencyOf(*survey.audit)};
        if (!survey.error.isEmpty()) {
            verdicts[1].reason += ' ' + tr("The rest of this page is unfinished.") + ' ' + survey.error;
        }
    } else if (hasFailed) {
        verdicts[0] = {false, tr("No verdict"), survey.error};
    }
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        lines_[index].headline->setText(verdicts[index].headline);
        lines_[index].headline->setColour(colourOfVerdict(verdicts[index].holds));
        lines_[index].reason->setText(verdicts[index].reason);
    }
    // An error takes the room of the second verdict, and more.
    lines_[0].reason->setSizes(15, hasFailed ? 130 : 24);
    lines_[1].reason->setSizes(15, survey.error.isEmpty() ? 22 : 64);
    lines_[1].headline->setVisible(!hasFailed);
    lines_[1].reason->setVisible(!hasFailed);

    const Calling calling = survey.calling.value_or(Calling{});
    notes_->setText(notesOnScript(survey));
    notes_->setColour(calling.isInDoubt() ? &Theme::ink : &Theme::muted);
    notes_->setSizes(14, notes_->text().size() > 150 ? 56 : 38);
    notes_->setVisible(survey.calling.has_value());
    ownGoal_ = calling.ownGoal;
    ownGoalButton_->setVisible(!ownGoal_.empty());
}

} // namespace searchlab
