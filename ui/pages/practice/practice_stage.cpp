#include "ui/pages/practice/practice_stage.hpp"

#include "ui/problems/board/board_view.hpp"
#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace searchlab {
namespace {

/// The board and its goal, small beside the tree, or large where there is no tree.
class BareBoards : public SearchView {
public:
    BareBoards() {
        // As goals, boards neither tint the tiles that are home nor say how far the others are.
        board_->setIsGoal(true);
        goal_->setIsGoal(true);
        boards_ = column({{column({title_, {board_, 1}}), 1}, {column({titleLabel("Goal"), {goal_, 1}}), 1}});
        tree_ = new Card(column({titleLabel("Search tree"), {adopt(new TreeView(statePictureOf)), 1}}));
        fill(this, row({{new Card(boards_), 1}, {tree_, 3}}));
    }

protected:
    void follow(const Moment& /*before*/) override {
        const BoardProblemPtr problem = asBoard(moment().problem);
        const bool hasTree = moment().snapshot && !moment().snapshot->tree.empty();
        title_->setText(hasTree && moment().hasBegun() ? "Taken last" : hasTree ? "Start" : "Board");
        board_->setBoard(problem, moment().state());
        goal_->setBoard(problem, problem->goal().cells);
        tree_->setVisible(hasTree);
        boards_->setSpacing(theme().px(hasTree ? 8 : 48));
        boards_->setDirection(hasTree ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }

private:
    QLabel* title_ = titleLabel();
    BoardView* board_ = new BoardView("Board of this step");
    BoardView* goal_ = new BoardView("Goal");
    QBoxLayout* boards_;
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
    const Problem& problem = *moment().problem;
    // Romania with its estimates written in is a plain graph, and should stay in the same view.
    const QString kind = problem.kind() == "romania" ? "graph" : problem.kind();
    if (kind == std::exchange(kind_, kind)) {
        return;
    }
    delete content_;
    content_ = problem.isMap() ? static_cast<SearchView*>(new MapStage(kitOf(problem).makePicture(false)))
                               : new BareBoards;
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
