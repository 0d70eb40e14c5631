#include "ui/pages/practice/practice_page.hpp"

#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/pages/practice/exam_panel.hpp"
#include "ui/pages/practice/feedback_line.hpp"
#include "ui/pages/practice/fresh_controls.hpp"
#include "ui/pages/practice/practice_stage.hpp"
#include "ui/pages/practice/question_panel.hpp"
#include "ui/pages/practice/summary_panel.hpp"
#include "ui/pages/practice/written_panel.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"
#include "ui/widgets/text_table.hpp"

#include <QShowEvent>

namespace searchlab {

PracticePage::PracticePage(Document& document, Player& /*player*/)
    : document_(document), stage_(new PracticeStage(document)), drills_(new Switcher({}, Look::Tab)),
      feedback_(new FeedbackLine), fresh_(new FreshControls(document)),
      side_(column({row({drills_, stretch()})})) {
    auto* card = new Card(side_);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* controls = new ControlBar(makeProblemControls(document), makeRunControls(document));
    fill(this,
         column({controls, {row({{stage_, 16}, {card, 9}}), 1}, new Card(row({{feedback_, 1}, fresh_}))}));
    for (QWidget* each : QWidgetList{controls, drills_, fresh_}) {
        hideWhilePresenting(document, *each);
    }

    connect(drills_, &Switcher::chosen, this, [this](int index) {
        takesFocus_ = true;
        document_.setView(Choice::Drill, static_cast<int>(tabsOnOffer()[index]));
        takesFocus_ = preparing_.isBusy();
    });
    connect(fresh_, &FreshControls::remarked, this, [this](const QString& text) { feedback_->say(text); });
    connect(fresh_, &FreshControls::made, this, [this](const QString& description) {
        origin_ = description + ' ';
        takesFocus_ = true;
    });
    connect(&preparing_, &BackgroundWork::progressed, this,
            [this](const QString& activity) { feedback_->say(activity + "…"); });
    connect(&preparing_, &BackgroundWork::failed, this, [this](const QString& message) {
        error_ = message;
        setPanel(new QWidget);
        feedback_->say(message, tr("Error"));
    });
    document.watch(this, [this] { followDocument(); });
}

bool PracticePage::isBusy() const {
    const auto* written = qobject_cast<const WrittenPanel*>(panel_);
    const auto* exam = qobject_cast<const ExamPanel*>(panel_);
    return preparing_.isBusy() || fresh_->isBusy() || (exam != nullptr && exam->isBusy()) ||
           (written != nullptr && written->isBusy());
}

Exportables PracticePage::exportables() const {
    const auto* written = qobject_cast<const WrittenPanel*>(panel_);
    return written != nullptr ? Exportables{.tables = {written->markedSteps()}} : Exportables{};
}

std::vector<PracticePage::Tab> PracticePage::tabsOnOffer() const {
    std::vector tabs{Tab::Everything, Tab::NextNode,     Tab::Values,
                     Tab::Estimates,  Tab::WrittenOrder, Tab::Exam};
    if (!hasEstimatesToDrill(*document_.problem())) {
        std::erase(tabs, Tab::Estimates);
    }
    return tabs;
}

void PracticePage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        followDocument();
    }
    if (!event->spontaneous() && !document_.isPresenting()) {
        takesFocus_ = preparing_.isBusy();
        QTimer::singleShot(0, panel_, qOverload<>(&QWidget::setFocus)); // once the window has moved the focus
    }
}

void PracticePage::followDocument() {
    if (!isVisible()) {
        return;
    }
    const std::vector<Tab> tabs = tabsOnOffer();
    const auto chosen = static_cast<Tab>(document_.scene().view.at(Choice::Drill, 0));
    const Tab tab = std::ranges::count(tabs, chosen) > 0 ? chosen : tabs.front();
    const QStringList allTitles{tr("All"),     tr("Next node"),     "g, h, f",
                                tr("h alone"), tr("Written order"), tr("Exam")};
    QStringList titles;
    for (const Tab each : tabs) {
        titles << allTitles[static_cast<int>(each)];
    }
    drills_->setTitles(titles);
    drills_->setCurrent(static_cast<int>(std::ranges::find(tabs, tab) - tabs.begin()));

    const Subject subject{document_.problem(), document_.run(), document_.limits(), document_.scene().parts};
    if (std::exchange(tab_, tab) == tab && subject == subject_) {
        return;
    }
    if (const auto* written = qobject_cast<const WrittenPanel*>(panel_)) {
        written_ = written->text();
    }
    if (subject != subject_) {
        quizzes_.clear();
        exam_.reset();
    }
    if (subject.problem != std::exchange(subject_, subject).problem) {
        written_.clear();
        stage_->showMoment({subject.problem});
    }
    error_.clear();
    setPanel(nullptr);
    prepare();
}

void PracticePage::prepare() {
    if (tab_ == Tab::Exam ? exam_ != nullptr : quizzes_.contains(tab_)) {
        preparing_.cancel();
        begin();
    } else if (tab_ == Tab::Exam) {
        preparing_.start(
            [subject = subject_](const Task& task) {
                return std::make_shared<MockExam>(subject.problem, subject.run, subject.parts,
                                                  subject.limits.maxBytes, task);
            },
            [this](const std::shared_ptr<MockExam>& exam) {
                exam_ = exam;
                begin();
            });
    } else {
        const Drill drill = tab_ == Tab::WrittenOrder ? Drill::NextNode : static_cast<Drill>(tab_);
        preparing_.start(
            [subject = subject_, drill](const Task& task) {
                return std::make_shared<const QuestionSet>(
                    makeExercise(subject.problem, subject.run, drill, subject.limits, task));
            },
            [this](const std::shared_ptr<const QuestionSet>& exercise) {
                quizzes_[tab_] = std::make_shared<Quiz>(exercise);
                begin();
            });
    }
}

void PracticePage::begin() {
    const QString origin = std::exchange(origin_, {});
    if (tab_ == Tab::Exam) {
        feedback_->say(origin + tr("As in an exam, there is one try at each answer."));
        showExamItem();
        return;
    }
    quiz_ = quizzes_[tab_];
    const bool isTwoSided = hasTwoSides(document_.run().algorithm);
    const QString brackets =
        isTwoSided ? tr("On the map, the forward h is in brackets; the backward side has its own.")
                   : tr("On the map, h is in brackets.");
    const QString estimates =
        quiz_->exercise().shownProblem != quiz_->exercise().problem ? ' ' + brackets : "";
    if (tab_ == Tab::WrittenOrder) {
        feedback_->say(origin + tr("The whole order is marked at once, and the tie rule counts.") +
                       estimates);
        showWrittenPanel();
    } else {
        feedback_->say(origin + tr("Work it out by hand. A wrong answer gets its reason, and another try.") +
                       estimates);
        showQuestion();
    }
}

void PracticePage::showExamItem() {
    stage_->showMoment({exam_->exam().drawn});
    if (exam_->isOver()) {
        const auto again = [this] {
            exam_->restart();
            takesFocus_ = true;
            begin();
        };
        setPanel(makeSummaryPanel(*exam_, again, [this] { fresh_->makeVariant(); }));
        return;
    }
    auto* panel = new ExamPanel(exam_);
    connect(stage_, &PracticeStage::clicked, panel, &ExamPanel::append);
    connect(panel, &ExamPanel::marked, this, [this](const ItemMark& mark, bool wasShown) {
        if (!mark.credit) {
            feedback_->say(mark.feedback);
            return;
        }
        feedback_->say(mark.feedback,
                       wasShown           ? tr("Answer")
                       : mark.credit == 1 ? tr("Right")
                       : mark.credit > 0  ? tr("In part")
                                          : tr("Wrong"),
                       wasShown           ? &Theme::accent
                       : mark.credit == 1 ? &Theme::goal
                                          : &Theme::current);
        takesFocus_ = true;
        showExamItem();
    });
    setPanel(panel);
}

void PracticePage::showQuestion() {
    if (quiz_->isOver()) {
        showSummary();
        return;
    }
    const Question& question = quiz_->question();
    const ProblemPtr& shown = quiz_->exercise().shownProblem;
    stage_->showMoment(
        {question.picture ? shown : shown->withStart(question.rows[0].state), question.picture});
    auto* panel = new QuestionPanel(quiz_);
    connect(stage_, &PracticeStage::clicked, panel, [panel](const State& state) { panel->choose(state); });
    connect(panel, &QuestionPanel::pointed, stage_, &PracticeStage::pointAt);
    connect(panel, &QuestionPanel::answered, this,
            [this, asked = quiz_->answered()](const Quiz::Feedback& feedback) {
                feedback_->say(feedback);
                if (quiz_->answered() > asked) {
                    takesFocus_ = true;
                    showQuestion();
                }
            });
    setPanel(panel);
}

void PracticePage::showSummary() {
    if (const auto& steps = quiz_->exercise().steps; !steps.empty()) {
        showStep(steps.size() - 1);
    }
    const auto again = [this] {
        quiz_->restart();
        feedback_->say(tr("From the start once more."));
        takesFocus_ = true;
        showQuestion();
    };
    setPanel(makeSummaryPanel(*quiz_, again, [this] { fresh_->makeVariant(); }));
}

void PracticePage::showWrittenPanel() {
    stage_->showMoment({quiz_->exercise().shownProblem});
    auto* panel = new WrittenPanel(document_, written_);
    connect(stage_, &PracticeStage::clicked, panel, &WrittenPanel::append);
    connect(panel, &WrittenPanel::marked, this, &PracticePage::showMarking);
    connect(panel, &WrittenPanel::refused, this, [this](const QString& message) { feedback_->say(message); });
    setPanel(panel);
}

void PracticePage::showMarking(const Marking& marking) {
    if (marking.isCorrect()) {
        feedback_->say(marking.explanation, tr("Right"), &Theme::goal);
    } else {
        feedback_->say(marking.explanation, marking.wasCutShort ? "" : tr("Wrong"));
    }
    if (marking.stepsAgreed < quiz_->exercise().steps.size()) {
        showStep(marking.stepsAgreed);
    } else {
        stage_->showMoment({quiz_->exercise().shownProblem});
    }
}

void PracticePage::showStep(std::size_t step) {
    const QuestionSet& exercise = quiz_->exercise();
    stage_->showMoment({exercise.shownProblem, std::make_shared<const Snapshot>(exercise.steps[step])});
}

void PracticePage::setPanel(QWidget* panel) {
    if (panel_ != nullptr) {
        if (panel_->isAncestorOf(window()->focusWidget())) {
            takesFocus_ = true;
            setFocus(); // or the focus would move on to a control, and the next key would change it
        }
        disconnect(stage_, nullptr, panel_, nullptr);
        panel_->disconnect();
        document_.retire(panel_);
    }
    panel_ = panel != nullptr ? panel : new QWidget;
    side_->addWidget(panel_, 1);
    panel_->show();
    // Tab goes from the choice of questions through the panel, wherever Qt has put its new widgets.
    QWidget* previous = drills_->findChildren<QAbstractButton*>().last();
    for (QWidget* next : panel_->findChildren<QWidget*>()) {
        if (next->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, next), next);
        }
    }
    // A panel with the focus would keep a clicker's arrows to itself.
    if (panel != nullptr && isVisible() && std::exchange(takesFocus_, false) && !document_.isPresenting()) {
        panel->setFocus();
    }
}

} // namespace searchlab
