#include "ui/shell/assess/part_editor.hpp"

#include "core/text/tr.hpp"
#include "ui/controls/number_fields.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace searchlab {

PartEditor::PartEditor(PartKind kind, const ExamQuestion& question, const std::function<void()>& onChange)
    : tick_(new QCheckBox(termOf(kind).title)), subject_(new Chooser(tr("%1: asked of").arg(tick_->text()))),
      step_(new WholeNumberField), points_(new DecimalField), wording_(new QLineEdit) {
    const auto stored = std::ranges::find(question.parts, kind, &QuestionPart::kind);
    given_ = stored != question.parts.end() ? *stored : usualPart(kind);
    const QString whyNot = whyNotAsked(usualPart(kind), question);
    tick_->setChecked(stored != question.parts.end());
    tick_->setEnabled(whyNot.isEmpty() || tick_->isChecked());
    fillSubjects(question);

    step_->setAccessibleName(tr("Step of the frontier"));
    step_->setPrefix(tr("step "));
    step_->setRange(1, QuestionPart::lastStep);
    step_->setValue(static_cast<int>(given_.step));
    points_->setAccessibleName(tr("%1: points").arg(tick_->text()));
    points_->setToolTip(tr("Points for each answer"));
    points_->setSuffix(tr(" pt"));
    points_->setRange(0, QuestionPart::mostPoints);
    points_->setValue(given_.points);
    points_->setFixedWidth(theme().px(84));
    wording_->setAccessibleName(tr("%1: wording").arg(tick_->text()));
    const QString usual = usualWording(given_, question);
    wording_->setPlaceholderText(usual);
    wording_->setText(given_.wording.isEmpty() ? usual : given_.wording);
    wording_->setCursorPosition(0);
    wording_->setToolTip(
        tr("The preview shows all of it. {node} and {step} stand for those of each variant."));

    QWidget* settings = group(row({step_, subject_, points_}));
    QLabel* reason = captionLabel(whyNot);
    QBoxLayout* lines = column({row({tick_, stretch(), reason, settings}), wording_});
    lines->setSpacing(4);
    fill(this, lines);
    step_->setVisible(kind == PartKind::Frontier);
    subject_->setVisible(subjects_.size() > 2);
    reason->setVisible(!whyNot.isEmpty());
    const auto unfold = [=, this] {
        settings->setVisible(tick_->isChecked() && whyNot.isEmpty());
        wording_->setVisible(tick_->isChecked() && whyNot.isEmpty());
    };
    unfold();
    connect(tick_, &QCheckBox::toggled, this, unfold);
    connect(tick_, &QCheckBox::toggled, this, onChange);
    connect(subject_, &QComboBox::activated, this, onChange);
    connect(step_, &QSpinBox::valueChanged, this, onChange);
    connect(points_, &QDoubleSpinBox::valueChanged, this, onChange);
    connect(wording_, &QLineEdit::textChanged, this, onChange);
}

void PartEditor::fillSubjects(const ExamQuestion& question) {
    QuestionPart any = given_;
    any.algorithm.reset();
    any.node.clear();
    QStringList titles{any.kind == PartKind::Ranges ? tr("Busiest node") : tr("Every search")};
    subjects_ = {any};
    if (any.kind == PartKind::Ranges && whyNotAsked(any, question).isEmpty()) {
        for (int place = 0; place < question.problem->placeCount(); ++place) {
            titles << (subjects_.emplace_back(any).node = question.problem->text(State{place}));
        }
    }
    for (const RunSpec& run : !isAboutH(any.kind) ? question.runs : std::vector<RunSpec>()) {
        if (isAskedOf(any, run) && !titles.contains(rowOf(run.algorithm).title)) {
            subjects_.emplace_back(any).algorithm = run.algorithm;
            titles << rowOf(run.algorithm).title;
        }
    }
    const auto current = std::ranges::find(subjects_, given_);
    subject_->setChoices(titles, current == subjects_.end() ? 0 : current - subjects_.begin());
}

std::optional<QuestionPart> PartEditor::part() const {
    if (!tick_->isChecked()) {
        return std::nullopt;
    }
    QuestionPart part = subjects_[subject_->currentIndex()];
    part.step = step_->value();
    part.points = points_->value();
    const QString wording = wording_->text().trimmed();
    part.wording = wording == wording_->placeholderText() ? QString() : wording;
    return part;
}

} // namespace searchlab
