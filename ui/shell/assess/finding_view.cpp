#include "ui/shell/assess/finding_view.hpp"

#include "core/playback/timeline.hpp"
#include "core/text/bidi.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/python/code_edit.hpp"
#include "ui/views/search_view.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/fitted_label.hpp"

#include <QTextBlock>

namespace searchlab {

FindingView::FindingView()
    : student_(new FittedLabel(18, 32, QFont::DemiBold)), which_(new Chooser(tr("Answer on show"))),
      words_(new QPlainTextEdit), code_(new CodeEdit(tr("Student’s code"))),
      caption_(new FittedLabel(13, 20)), exhibits_(column({{code_, 1}, caption_})) {
    words_->setAccessibleName(tr("Feedback"));
    words_->setReadOnly(true);
    words_->setFrameShape(QFrame::NoFrame);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    code_->setReadOnly(true);
    code_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    caption_->setColour(&Theme::muted);
    setLayout(column({row({{student_, 1}, which_}), {words_, 2}, {exhibits_, 5}}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    which_->onChoice([this](int index) { showFinding(index); });
    setStudent(nullptr);
}

void FindingView::setStudent(const GradeRow* row, const QString& mistake) {
    findings_ = row != nullptr ? row->findings : std::vector<Finding>();
    student_->setText(row != nullptr ? isolated(row->student) : QString());
    QStringList titles;
    for (const Finding& finding : findings_) {
        titles << (finding.needsPerson ? "? " : finding.mistake.isEmpty() ? "✓ " : "✗ ") + finding.title;
    }
    const auto urgency = [&](const Finding& finding) {
        return finding.mistake.isEmpty() ? 0 : finding.mistake == mistake ? 3 : finding.needsPerson ? 2 : 1;
    };
    const auto first = std::ranges::max_element(findings_, {}, urgency) - findings_.begin();
    which_->setChoices(titles, first);
    which_->setVisible(!titles.isEmpty());
    showFinding(first);
}

void FindingView::showFinding(std::size_t index) {
    const Finding finding = index < findings_.size() ? findings_[index] : Finding();
    words_->setPlainText(finding.written.isEmpty()
                             ? finding.feedback
                             : tr("Written: %1").arg(finding.written) + "\n\n" + finding.feedback);
    code_->setVisible(!finding.source.isEmpty());
    code_->setPlainText(finding.source.left(1'000'000));
    code_->setTextCursor(QTextCursor(code_->document()->findBlockByNumber(std::max(0, finding.line - 1))));
    code_->markFault(finding.line);
    code_->centerCursor();
    searching_.cancel();
    delete std::exchange(picture_, nullptr);
    caption_->setText(!finding.problem           ? QString()
                      : finding.run              ? tr("The right search, after step %1").arg(finding.step)
                      : finding.source.isEmpty() ? tr("The student’s problem")
                                                 : tr("Where it fails"));
    caption_->setVisible(finding.problem != nullptr);
    if (finding.problem && finding.run) {
        searching_.start(
            [finding](const Task& task) {
                const auto timeline = Timeline::open(finding.problem, *finding.run, {.threads = 1}, task);
                return Moment{finding.problem,
                              std::make_shared<const Snapshot>(timeline->snapshot(finding.step))};
            },
            [this](const Moment& moment) { draw(moment); });
    } else if (finding.problem) {
        draw({finding.problem});
    }
}

void FindingView::draw(const Moment& moment) {
    picture_ = kitOf(*moment.problem).makePicture(!moment.problem->isMap());
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picture_->present(moment);
    exhibits_->addWidget(picture_, 1);
}

} // namespace searchlab
