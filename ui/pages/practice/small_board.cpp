#include "ui/pages/practice/small_board.hpp"

#include "ui/problems/board/board_painter.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

class SmallBoard : public QWidget {
public:
    SmallBoard(const Shape& shape, State cells) : shape_(shape), cells_(std::move(cells)) {}

    QSize sizeHint() const override { return QSize(104, 104) * theme().scale; }
    QSize minimumSizeHint() const override { return {sizeHint().width(), theme().px(30)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        SmoothPainter painter(this);
        paintBoardIn(painter, rect(), shape_, cells_);
    }

private:
    Shape shape_;
    State cells_;
};

} // namespace

void paintBoardIn(QPainter& painter, const QRectF& area, const Shape& shape, StateView cells) {
    const QRectF frame = BoardGeometry(shape, area).frame;
    drawBox(painter, frame, 4, theme().road);
    paintSmallBoard(painter, frame.adjusted(1, 1, -1, -1), shape, cells);
}

QWidget* makeSmallBoard(const BoardProblem& puzzle, const State& cells) {
    auto* board = new SmallBoard(puzzle.shape(), cells);
    board->setAccessibleName(puzzle.label(cells));
    return board;
}

} // namespace searchlab
