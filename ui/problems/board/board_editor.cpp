#include "ui/problems/board/board_editor.hpp"

#include "core/problems/tiles/tile_rules.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace searchlab {

BoardEditor::BoardEditor(const QString& name) : BoardView(name) {
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

int BoardEditor::pivotAt(QPointF pixel) const {
    const BoardGeometry geometry = boardGeometry();
    for (int block = 0; hasPivots() && block < geometry.blockCount(); ++block) {
        if (lengthOf(pixel - geometry.pivot(block)) <= 1.4 * geometry.pivotRadius()) {
            return block;
        }
    }
    return -1;
}

void BoardEditor::report(const State& next, const QString& editName, bool isMove) {
    if (isMove && tellsMovesApart_) {
        emit moved(next);
    } else {
        emit edited(next, editName);
    }
}

void BoardEditor::swapCells(int a, int b, bool isMove) {
    // The board may have been replaced by a smaller one in mid-gesture.
    if (a != b && std::min(a, b) >= 0 && std::max(a, b) < std::ssize(cells())) {
        State next = cells();
        std::swap(next[a], next[b]);
        report(next, tr("swap"), isMove);
    }
}

void BoardEditor::slide(int cell) {
    if (!hasPivots() && problem()->shape().stepsApart(cell, blankCellOf(cells())) == 1) {
        swapCells(cell, blankCellOf(cells()), true);
    }
}

void BoardEditor::turn(int block, bool isReversed) {
    const bool usualWayIsClockwise =
        dynamic_cast<const TwiddleProblem&>(*problem()).turns() != Turns::Anticlockwise;
    report(Turn(problem()->shape(), block, usualWayIsClockwise != isReversed).appliedTo(cells()), tr("turn"),
           true);
}

void BoardEditor::letGo() {
    heldCell_ = targetCell_ = -1;
    isDragging_ = false;
    liftTile(-1);
    foresee(-1);
}

void BoardEditor::foresee(int target) {
    State next;
    if (target != heldCell_ && std::min(target, heldCell_) >= 0 &&
        std::max(target, heldCell_) < std::ssize(cells())) {
        next = cells();
        std::swap(next[heldCell_], next[target]);
    }
    if (next != foreseen_) {
        foreseen_ = next;
        emit foreseen(next);
    }
}

void BoardEditor::mousePressEvent(QMouseEvent* event) {
    letGo();
    cursor_ = -1;
    if (const int block = pivotAt(event->position()); block >= 0) {
        turn(block, event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->button() == Qt::LeftButton) {
        pressedAt_ = event->position();
        heldCell_ = boardGeometry().cellAt(pressedAt_);
    }
}

void BoardEditor::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pointer = event->position();
    if (heldCell_ < 0 || heldCell_ >= std::ssize(cells()) || event->buttons() == Qt::NoButton) {
        const int block = pivotAt(pointer);
        const int cell = block >= 0 ? -1 : boardGeometry().cellAt(pointer);
        lightPivot(block);
        explainCell(cell);
        setCursor(block >= 0 ? Qt::PointingHandCursor : cell >= 0 ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (isDragging_ || (pointer - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        isDragging_ = true;
        targetCell_ = boardGeometry().cellAt(pointer);
        foresee(targetCell_);
        explainCell(-1);
        liftTile(heldCell_, boardGeometry().cellRect(heldCell_).center() + pointer - pressedAt_);
    }
}

void BoardEditor::mouseReleaseEvent(QMouseEvent* event) {
    const int target = boardGeometry().cellAt(event->position());
    if (heldCell_ >= 0 && target == heldCell_ && !isDragging_) {
        slide(heldCell_);
    } else {
        swapCells(heldCell_, target);
    }
    letGo();
}

void BoardEditor::moveCursor(int rows, int columns) {
    const Shape& shape = problem()->shape();
    cursor_ = shape.cellAt(std::clamp(shape.rowOf(cursor_) + rows, 0, shape.rows - 1),
                           std::clamp(shape.columnOf(cursor_) + columns, 0, shape.columns - 1));
    explainCell(heldCell_ < 0 ? cursor_ : -1);
    foresee(cursor_);
    if (heldCell_ >= 0 && heldCell_ < shape.cells()) {
        const BoardGeometry geometry = boardGeometry();
        liftTile(heldCell_, geometry.cellRect(cursor_).center() - QPointF(0.1, 0.1) * geometry.pitch);
    }
}

void BoardEditor::pickOrDrop() {
    if (cursor_ < 0) {
        cursor_ = 0;
    } else if (heldCell_ < 0) {
        heldCell_ = cursor_;
    } else {
        swapCells(heldCell_, cursor_);
        letGo();
    }
    moveCursor(0, 0);
}

bool BoardEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && cursor_ >= 0) {
        const int key = dynamic_cast<QKeyEvent&>(*event).key();
        event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Escape);
        return true;
    }
    return BoardView::event(event);
}

void BoardEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isBare = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == Qt::NoModifier;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        pickOrDrop();
    } else if (key == Qt::Key_Escape && (cursor_ >= 0 || heldCell_ >= 0)) {
        cursor_ = -1;
        letGo();
        explainCell(-1);
    } else if (cursor_ >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        moveCursor(0, key == Qt::Key_Left ? -1 : 1);
    } else if (cursor_ >= 0 && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        moveCursor(key == Qt::Key_Up ? -1 : 1, 0);
    } else if (isBare && hasPivots() && key >= Qt::Key_A && key < Qt::Key_A + boardGeometry().blockCount()) {
        turn(key - Qt::Key_A, event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        BoardView::keyPressEvent(event);
    }
}

void BoardEditor::focusOutEvent(QFocusEvent* /*event*/) {
    cursor_ = -1;
    letGo();
    explainCell(-1);
}

void BoardEditor::paintEvent(QPaintEvent* event) {
    BoardView::paintEvent(event);
    if (const int marked = isDragging_ ? targetCell_ : cursor_; marked >= 0 && marked < std::ssize(cells())) {
        SmoothPainter painter(this);
        const QRectF box = boardGeometry().cellRect(marked);
        drawBox(painter, box, 0.11 * box.width(), Qt::NoBrush, QPen(theme().accent, theme().px(3)));
    }
}

} // namespace searchlab
