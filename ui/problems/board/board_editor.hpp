#pragma once

#include "ui/problems/board/board_view.hpp"

namespace searchlab {

/// A board that gestures change. It only reports them: the new board comes back through setBoard.
///
/// From the keyboard, Enter shows a cursor, picks a tile up and puts it down; the arrows move the cursor,
/// and Escape gives them back to the timeline. A Twiddle pivot's letter turns it, with Shift the other way.
class BoardEditor : public BoardView {
    Q_OBJECT

public:
    explicit BoardEditor(const QString& name);

    /// Reports a click on a tile and a turn of a pivot as `moved`, and only a swap as `edited`.
    void setTellsMovesApart(bool tells) { tellsMovesApart_ = tells; }

signals:
    void moved(const searchlab::State& cells);
    void edited(const searchlab::State& cells, const QString& editName);
    /// The board that letting go would make; empty when there is none.
    void foreseen(const searchlab::State& cells);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int pivotAt(QPointF pixel) const;
    void report(const State& next, const QString& editName, bool isMove);
    void swapCells(int a, int b, bool isMove = false);
    void slide(int cell);
    void turn(int block, bool isReversed);
    void moveCursor(int rows, int columns);
    void pickOrDrop();
    void letGo();
    void foresee(int target);

    bool tellsMovesApart_ = false;
    int heldCell_ = -1;
    QPointF pressedAt_;
    bool isDragging_ = false;
    int cursor_ = -1;
    int targetCell_ = -1;
    State foreseen_;
};

} // namespace searchlab
