#include "ui/problems/board/board_view.hpp"

#include "core/problems/twiddle/twiddle_problem.hpp"
#include "ui/problems/board/tile_narration.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QMouseEvent>

namespace searchlab {

BoardView::BoardView(const QString& name) : StateWidget(name) {
    setMouseTracking(true);
    motion_.setStartValue(1.0);
    motion_.setEndValue(0.0);
    motion_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&motion_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void BoardView::setBoard(BoardProblemPtr problem, const State& cells, bool animates) {
    const bool isSamePuzzle = problem_ && problem_->movesKey() == problem->movesKey();
    problem_ = std::move(problem);
    if (cells != cells_ || !isSamePuzzle) {
        motion_.stop();
        if (animates && isSamePuzzle && isVisible() && beginMotion(cells)) {
            motion_.start();
        }
        before_ = std::exchange(cells_, cells);
        working_ = {};
        liftedCell_ = litPivot_ = -1;
        setAccessibleDescription(problem_->text(cells_));
        explainCell(-1);
    }
    update();
}

/// Only a single move or swap is animated: more would suggest moves that were never made.
bool BoardView::beginMotion(const State& next) {
    const Shape& shape = problem_->shape();
    turningBlock_ = -1;
    for (int turn = 0; hasPivots() && turn < 2 * boardGeometry().blockCount(); ++turn) {
        if (Turn(shape, turn / 2, turn % 2 == 0).appliedTo(cells_) == next) {
            turningBlock_ = turn / 2;
            turningAngle_ = turn % 2 == 0 ? 90 : -90;
            motion_.setDuration(300);
            return true;
        }
    }
    int changed = 0;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        changed += next[cell] != cells_[cell] ? 1 : 0;
    }
    motion_.setDuration(170);
    return changed == 2 && liftedCell_ < 0;
}

void BoardView::setWorking(const Working* working) {
    working_ = working != nullptr ? *working : Working{};
    if (explainedCell_ >= 0) {
        explainCell(explainedCell_);
    }
    update();
}

void BoardView::explainCell(int cell) {
    explainedCell_ = cell >= 0 && explainsTiles_ && !isBare() && cells_[cell] != blankTile ? cell : -1;
    if (explainedCell_ < 0) {
        Callout::dismiss(this);
    } else {
        Callout::say(this, narrateTile(*problem_, cells_, cell, working_), Callout::Tone::Note,
                     Qt::RightEdge);
    }
    update();
}

void BoardView::liftTile(int cell, QPointF centre) {
    liftedCell_ = cell;
    liftedCentre_ = centre;
    update();
}

void BoardView::lightPivot(int block) {
    litPivot_ = block;
    update();
}

void BoardView::paintCell(QPainter& painter, const BoardGeometry& geometry, int cell) const {
    const int tile = cells_[cell];
    if (tile == blankTile) {
        return;
    }
    QRectF box = geometry.cellRect(cell);
    if (cell == liftedCell_) {
        box.moveCenter(liftedCentre_);
        drawBox(painter, box.translated(2, 3), 0.11 * box.width(), QColor(0, 0, 0, 60));
    } else if (motion_.state() == QAbstractAnimation::Running && before_[cell] != tile) {
        const double left = motion_.currentValue().toDouble();
        if (turningBlock_ >= 0) {
            const QPointF pivot = geometry.pivot(turningBlock_);
            box.moveCenter(pivot + QTransform().rotate(-turningAngle_ * left).map(box.center() - pivot));
        } else {
            const int from = static_cast<int>(std::ranges::find(before_, tile) - before_.begin());
            box.translate((geometry.cellRect(from).center() - box.center()) * left);
        }
    }
    paintTile(painter, box, tile, !isBare() && problem_->goal().home(tile) == cell,
              !isMiniature() && working_.shares.size() == cells_.size() ? &working_.shares[cell] : nullptr);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    if (!problem_) {
        return;
    }
    SmoothPainter painter(this);
    const BoardGeometry geometry = boardGeometry();
    drawBox(painter, geometry.frame, 0.13 * geometry.pitch, theme().well,
            hasFocus() ? theme().accent : theme().border);
    const bool isMoving = motion_.state() == QAbstractAnimation::Running;
    for (const bool movers : {false, true}) {
        for (int cell = 0; cell < geometry.shape.cells(); ++cell) {
            if (cell != liftedCell_ && movers == (isMoving && before_[cell] != cells_[cell])) {
                paintCell(painter, geometry, cell);
            }
        }
    }
    for (int block = 0; hasPivots() && block < geometry.blockCount(); ++block) {
        paintPivot(painter, geometry, block, block == litPivot_ || (isMoving && block == turningBlock_));
    }
    if (explainedCell_ >= 0) {
        paintWayHome(painter, geometry, explainedCell_, problem_->goal().home(cells_[explainedCell_]),
                     working_.measure);
    }
    if (liftedCell_ >= 0) {
        paintCell(painter, geometry, liftedCell_);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (problem_) {
        explainCell(boardGeometry().cellAt(event->position()));
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    explainCell(-1);
    lightPivot(-1);
}

} // namespace searchlab
