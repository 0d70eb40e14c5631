#include "ui/problems/board/play_panel.hpp"

#include "core/problems/tiles/tile_rules.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/board/distance_label.hpp"
#include "ui/problems/working_label.hpp"
#include "ui/widgets/button.hpp"

#include <QKeyEvent>

namespace searchlab {
namespace {

/// In columns and rows; null for a key that is no arrow.
QPoint directionOf(const QKeyEvent& event) {
    if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return {};
    }
    switch (event.key()) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

QString describeSolving(int made, std::optional<int> shortest) {
    if (made == 0) {
        return tr("This board is the goal already. Mix it up, and make that the start.");
    }
    if (made == shortest) {
        return trn("Solved in %n move! No solution is shorter.",
                   "Solved in %n moves! No solution is shorter.", made);
    }
    return shortest ? trn("Solved in %n move! It can be done in %1.",
                          "Solved in %n moves! It can be done in %1.", made)
                          .arg(*shortest)
                    : trn("Solved in %n move!", "Solved in %n moves!", made);
}

QString describeProspects(int made, int shortest, int toGo) {
    if (made == 0) {
        return trn("Can you solve it in %n move?", "Can you solve it in %n moves?", shortest);
    }
    return made + toGo == shortest
               ? tr("You are on a shortest path.")
               : tr("You have left the shortest paths: the best you can still do is %1 + %2 = %3 moves.")
                     .arg(made)
                     .arg(toGo)
                     .arg(made + toGo);
}

} // namespace

PlayPanel::PlayPanel(Document& document)
    : document_(document), board_(new BoardEditor(tr("Board in play"))),
      goal_(new BoardView(tr("Goal to reach"))), sum_(new WorkingLabel(20, 40)),
      count_(new FittedLabel(26, 34, QFont::DemiBold)), fromStart_(new DistanceLabel),
      fromHere_(new DistanceLabel), verdict_(new FittedLabel(19, 72, QFont::DemiBold)),
      hint_(new FittedLabel(14, 36)), takeBack_(new Button(tr("Take back"))),
      restart_(new Button(tr("Start again"))), keep_(new Button(tr("Make this the start"))) {
    auto* leave = new Button(tr("Back to the search"), Look::Link);
    board_->setExplainsTiles(false);
    goal_->setIsBare(true);
    hint_->setColour(&Theme::muted);
    keep_->allowSqueezing();
    takeBack_->setToolTip(tr("Take back the last move (Backspace)"));
    fromStart_->setCaption(tr("True distance from the start: %1"));
    fromHere_->setCaption(tr("True distance from here: %1"));
    for (DistanceLabel* distance : {fromStart_, fromHere_}) {
        distance->setAccessibleName({});
        distance->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        distance->onFound([this] { showVerdict(); });
    }
    QBoxLayout* facts = column({row({titleLabel(tr("Goal")), stretch(), leave}),
                                {goal_, 1},
                                count_,
                                fromStart_,
                                fromHere_,
                                verdict_,
                                row({takeBack_, restart_, keep_, stretch()}),
                                hint_});
    QBoxLayout* content = row({{column({titleLabel(tr("Your turn")), {board_, 1}, sum_}), 6}, {facts, 5}});
    content->setSpacing(20);
    facts->setSpacing(6);
    setLayout(content);
    setFocusProxy(board_);

    connect(board_, &BoardEditor::edited, this, &PlayPanel::moveTo);
    connect(&estimating_, &BackgroundWork::failed, this, [this](const QString& message) {
        sum_->setWorking(nullptr);
        sum_->setText(message);
    });
    leave->onClick([this] { emit left(); });
    // These buttons may be disabled by what they do, and the keys belong to the board in any case.
    const auto onClick = [this](Button* button, const std::function<void()>& action) {
        button->onClick([this, action] {
            setFocus();
            action();
        });
    };
    onClick(takeBack_, [this] { takeBack(); });
    onClick(restart_, [this] { restart(); });
    onClick(keep_, [this] {
        document_.setProblem(problem_->withStart(trail_.back()), tr("change of start"));
        emit left();
    });
    document.watch(this, [this] { followDocument(); });
}

void PlayPanel::followDocument() {
    if (problem_ == document_.problem()) {
        workOutH(); // the heuristic may be another
        return;
    }
    problem_ = asBoard(document_.problem());
    goal_->setBoard(problem_, problem_->goal().cells);
    fromStart_->setBoard(problem_);
    hint_->setText(hasBlank() ? tr("Click a tile beside the blank, or move the blank with the arrow keys.")
                              : tr("Click a pivot, or press its letter. With Shift it turns the other way."));
    restart();
}

void PlayPanel::restart() {
    trail_ = {problem_->start()};
    showBoard();
}

void PlayPanel::moveTo(const State& cells) {
    if (std::ranges::count(problem_->successors(trail_.back(), Order::Forward), cells, &Transition::state) >
        0) {
        trail_.push_back(cells);
        showBoard();
        return;
    }
    verdict_->setColour(&Theme::current);
    verdict_->setText(hasBlank() ? tr("That is not a move: only a tile beside the blank can slide.")
                                 : tr("That is not a move: a block turns, and only as this puzzle allows."));
}

void PlayPanel::takeBack() {
    if (movesMade() > 0) {
        trail_.pop_back();
        showBoard();
    }
}

void PlayPanel::moveBlank(int rows, int columns) {
    const Shape& shape = problem_->shape();
    State cells = trail_.back();
    const int blank = blankCellOf(cells);
    const int row = shape.rowOf(blank) + rows;
    const int column = shape.columnOf(blank) + columns;
    if (shape.contains(row, column)) {
        std::swap(cells[blank], cells[shape.cellAt(row, column)]);
        moveTo(cells);
    }
}

void PlayPanel::showBoard() {
    board_->setBoard(problem_, trail_.back(), true);
    count_->setText(trn("%n move made", "%n moves made", movesMade()));
    fromHere_->setBoard(asBoard(problem_->withStart(trail_.back())));
    for (Button* button : {takeBack_, restart_, keep_}) {
        button->setEnabled(movesMade() > 0);
    }
    workOutH();
    showVerdict();
}

void PlayPanel::workOutH() {
    if (!isVisible()) {
        estimating_.cancel();
        return;
    }
    // A player has a use for h even where the chosen algorithm has none.
    estimating_.start(
        [problem = problem_, run = withAlgorithm(document_.run(), Algorithm::AStar), cells = trail_.back()](
            const Task& task) { return heuristicOf(run, *problem).make(*problem, task)->explain(cells); },
        [this](const Working& working) {
            board_->setWorking(&working);
            sum_->setWorking(&working);
        });
}

void PlayPanel::showVerdict() {
    const std::optional<int> shortest = fromStart_->moves();
    const std::optional<int> toGo = fromHere_->moves();
    const bool isSolved = problem_->isGoal(trail_.back());
    const bool isSolvable = problem_->canReachGoal(trail_.back());
    verdict_->setColour(!isSolvable                   ? &Theme::current
                        : isSolved && movesMade() > 0 ? &Theme::goal
                                                      : &Theme::ink);
    verdict_->setText(isSolved           ? describeSolving(movesMade(), shortest)
                      : !isSolvable      ? tr("No moves can solve this board.")
                      : shortest && toGo ? describeProspects(movesMade(), *shortest, *toGo)
                                         : QString());
}

void PlayPanel::showEvent(QShowEvent* /*event*/) {
    workOutH();
}

bool PlayPanel::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // A stray arrow must not step the search, and so end the game, in Twiddle either.
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        event->setAccepted(!directionOf(key).isNull() ||
                           (key.matches(QKeySequence::Undo) && movesMade() > 0));
        return true;
    }
    return Card::event(event);
}

void PlayPanel::keyPressEvent(QKeyEvent* event) {
    if (const QPoint direction = directionOf(*event); !direction.isNull() && hasBlank()) {
        moveBlank(direction.y(), direction.x());
    } else if (event->key() == Qt::Key_Backspace || event->matches(QKeySequence::Undo)) {
        takeBack();
    } else if (event->key() == Qt::Key_Escape) {
        emit left();
    } else {
        Card::keyPressEvent(event);
    }
}

} // namespace searchlab
