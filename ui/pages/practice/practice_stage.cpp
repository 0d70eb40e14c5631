#include "ui/pages/practice/practice_stage.hpp"

#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/problems/state_widget.hpp"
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
        states_ =
            column({{column({title_, {state_, 1}}), 1}, {column({titleLabel(tr("Goal")), {goal_, 1}}), 1}});
        tree_ = adopt(makeTreeCard());
        fill(this, row({{new Card(states_), 1}, {tree_, 3}}));
    }

protected:
    void follow(const Moment& /*before*/) override {
        const ProblemPtr& problem = moment().problem;
        const bool hasTree = moment().snapshot && !moment().snapshot->tree.empty();
        title_->setText(hasTree && moment().hasBegun() ? tr("Taken last")
                        : hasTree                      ? tr("Start")
                                                       : tr("Board"));
        state_->setState(problem, moment().state(), false);
        goal_->setState(problem, problem->goalStates().front(), false);
        tree_->setVisible(hasTree);
        states_->setSpacing(theme().px(hasTree ? 8 : 48));
        states_->setDirection(hasTree ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }

private:
    QLabel* title_ = titleLabel();
    StateWidget* state_;
    StateWidget* goal_;
    QBoxLayout* states_;
    QWidget* tree_;
};

} // namespace

PracticeStage::PracticeStage() {
    fill(this, row({}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &SearchView::pointed, this, &PracticeStage::pointAt);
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
