#include "ui/pages/practice/practice_stage.hpp"

#include "ui/document/document.hpp"
#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/problems/state_widget.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace searchlab {
namespace {

/// A state and the goal, small beside the tree, or large where there is no tree.
class BareStates : public SearchView {
public:
    explicit BareStates(const ProblemKit& kit)
        : state_(kit.makeStateWidget(tr("State of this step"))), goal_(kit.makeStateWidget(tr("Goal"))) {
        state_->setIsBare(true);
        goal_->setIsBare(true);
        goalInWords_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        rules_->setColour(&Theme::muted);
        goalPart_ = column({titleLabel(tr("Goal")), {goal_, 1}, goalInWords_});
        states_ = column({{column({title_, {state_, 1}}), 1}, {goalPart_, 1}});
        tree_ = adopt(makeTreeCard());
        fill(this, column({{row({{new Card(states_), 1}, {tree_, 3}}), 1}, rules_}));
    }

protected:
    void follow(const Moment& before) override {
        const ProblemPtr& problem = moment().problem;
        const bool hasTree = moment().snapshot && !moment().snapshot->tree.empty();
        const bool isBoard = !problem->traits().namesStates;
        const QString alone = isBoard ? tr("Board") : tr("State");
        title_->setText(hasTree && moment().hasBegun() ? tr("Taken last") : hasTree ? tr("Start") : alone);
        state_->setState(problem, moment().state(), false);
        if (problem != before.problem) {
            showGoal(problem, isBoard);
        }
        states_->setStretchFactor(goalPart_, isBoard ? 1 : 0);
        tree_->setVisible(hasTree);
        states_->setSpacing(theme().px(hasTree || !isBoard ? 8 : 48));
        states_->setDirection(hasTree || !isBoard ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }

private:
    /// A problem that names its states may have many goals, so it says what they are.
    void showGoal(const ProblemPtr& problem, bool asPicture) {
        const ProblemDescription description = problem->description();
        if (asPicture) {
            goal_->setState(problem, problem->goalStates().front(), false);
        }
        goal_->setVisible(asPicture);
        goalInWords_->setText(description.goal);
        goalInWords_->setVisible(!asPicture);
        rules_->setText(description.rules);
        rules_->setVisible(!description.rules.isEmpty());
    }

    FittedLabel* goalInWords_ = new FittedLabel(20, 64, QFont::DemiBold);
    FittedLabel* rules_ = new FittedLabel(14, 40);
    QBoxLayout* goalPart_;
    QLabel* title_ = titleLabel();
    StateWidget* state_;
    StateWidget* goal_;
    QBoxLayout* states_;
    QWidget* tree_;
};

} // namespace

PracticeStage::PracticeStage(Document& document) : document_(document) {
    fill(this, row({}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &SearchView::pointed, this, &PracticeStage::pointAt);
    connect(this, &SearchView::viewChosen, &document, &Document::setView);
    document.watch(this, [this] {
        if (moment().view != document_.scene().view || moment().isPresenting != document_.isPresenting()) {
            showMoment(moment());
        }
    });
}

void PracticeStage::showMoment(Moment moment) {
    moment.view = document_.scene().view;
    moment.isPresenting = document_.isPresenting();
    present(moment);
}

void PracticeStage::pointAt(const State& state) {
    if (moment().problem && state != moment().pointed) {
        Moment lit = moment();
        lit.pointed = state;
        present(lit);
    }
}

void PracticeStage::follow(const Moment& /*before*/) {
    if (moment().problem) {
        refill();
        content_->present(moment());
    }
}

void PracticeStage::refill() {
    const ProblemKit& kit = kitOf(*moment().problem);
    // Romania with its estimates written in is a plain graph, and should stay in the same view.
    const ProblemKit* shown = std::exchange(kit_, &kit);
    if (shown == &kit ||
        (shown != nullptr && kit.showsWholeSearch && shown->makePicture == kit.makePicture)) {
        return;
    }
    delete content_;
    content_ = moment().problem->isMap() ? static_cast<SearchView*>(new MapStage(kit.makePicture(false)))
                                         : new BareStates(kit);
    layout()->addWidget(content_);
    content_->show();
    connect(content_, &SearchView::pointed, this, &SearchView::pointed);
    connect(content_, &SearchView::viewChosen, this, &SearchView::viewChosen);
    for (SearchView* view : content_->findChildren<SearchView*>()) {
        view->installEventFilter(this);
        view->setFocusPolicy(Qt::TabFocus); // a click must leave the keys with the question
    }
}

/// The views tell only what is pointed at, so a click is a press and a release at one spot.
bool PracticeStage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonRelease) {
        return false;
    }
    const auto& mouse = dynamic_cast<const QMouseEvent&>(*event);
    if (event->type() == QEvent::MouseButtonPress) {
        pressedAt_ = mouse.pos();
    } else if (mouse.button() == Qt::LeftButton &&
               (mouse.pos() - std::exchange(pressedAt_, {-99, -99})).manhattanLength() <
                   QApplication::startDragDistance()) {
        QMouseEvent move(QEvent::MouseMove, mouse.position(), mouse.globalPosition(), Qt::NoButton, {}, {});
        QApplication::sendEvent(watched, &move); // a finger arrives without having moved there
        if (const State state = moment().pointed; !state.empty()) {
            emit clicked(state);
        }
    }
    return false;
}

} // namespace searchlab
