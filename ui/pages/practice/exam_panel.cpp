#include "ui/pages/practice/exam_panel.hpp"

#include "core/text/tr.hpp"
#include "ui/document/document.hpp"
#include "ui/pages/practice/panel_text.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"

#include <QLineEdit>

namespace searchlab {
namespace {

QString exampleOfAnswer(Asked asked, const Problem& problem) {
    switch (asked) {
    case Asked::Bounds: return "5, 7, …";
    case Asked::Admissible: return tr("yes, or no and a node");
    case Asked::Consistent: return tr("yes, or no and two nodes");
    case Asked::AdmissibleRange:
    case Asked::ConsistentRange: return tr("2 to 5, or none");
    case Asked::Path: return tr("%1; …, cost 7").arg(problem.label(problem.start()));
    default:
        return problem.isMap() ? tr("Type the nodes, or click them")
                               : tr("States such as %1, with ; between").arg(problem.label(problem.start()));
    }
}

} // namespace

ExamPanel::ExamPanel(std::shared_ptr<MockExam> exam) : exam_(std::move(exam)), field_(new QLineEdit) {
    const std::size_t index = exam_->marks().size();
    const Exam& whole = exam_->exam();
    auto* prompt = new FittedLabel(19, 104, QFont::DemiBold);
    prompt->setText(exam_->prompt());
    field_->setAccessibleName(tr("Answer"));
    field_->setProperty(outsideDocument, true);
    field_->setPlaceholderText(exampleOfAnswer(exam_->item(index).asked, *whole.question.problem));
    QLabel* rules = remarkLabel(
        (whole.estimates + whole.searches[0].rules + QStringList{whole.searches[0].backwardH}).join(' '), 90);
    rules->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* show = new Button(tr("Show answer"));
    auto* check = new Button(tr("Check"), Look::Primary);
    fill(this, column({remarkLabel(whole.runTitles[0] + " · " +
                                       tr("Question %1 of %2").arg(index + 1).arg(exam_->size()),
                                   20),
                       prompt,
                       field_,
                       {rules, 1},
                       row({stretch(), show, check})}));
    setFocusProxy(field_);
    show->onClick([this] {
        marking_.cancel();
        emit marked(exam_->showAnswer(), true);
    });
    check->onClick([this] { mark(); });
    connect(field_, &QLineEdit::returnPressed, this, &ExamPanel::mark);
    connect(&marking_, &BackgroundWork::failed, this,
            [this](const QString& message) { emit marked({{}, message}, false); });
}

void ExamPanel::append(const State& state) {
    const QString before = field_->text().trimmed();
    field_->setText(before + (before.isEmpty() ? "" : "; ") + exam_->exam().question.problem->label(state));
    field_->setFocus();
}

void ExamPanel::mark() {
    if (isBlankAnswer(field_->text())) {
        emit marked({{}, tr("Type an answer first.")}, false);
        return;
    }
    marking_.start(
        [exam = exam_, index = exam_->marks().size(), written = field_->text()](const Task& task) {
            return markItem(exam->exam(), exam->item(index), written, CostIs::Asked, task);
        },
        [this, index = exam_->marks().size()](const ItemMark& mark) {
            if (index == exam_->marks().size()) { // or it has been answered on a later panel
                exam_->note(mark);
                emit marked(mark, false);
            }
        });
}

} // namespace searchlab
