#pragma once

#include "ui/problems/board/board_painter.hpp"

#include <QVariantAnimation>
#include <QWidget>

namespace searchlab {

/// One board, centred in its widget. Tiles slide and blocks turn when it changes by a little, and pointing
/// at a tile explains what the heuristic makes of it.
class BoardView : public QWidget {
public:
    explicit BoardView(const QString& name);

    void setBoard(BoardProblemPtr problem, const State& cells, bool animates = false);
    /// Null for none.
    void setWorking(const Working* working);
    /// A miniature has no room for each tile's share, but still explains it.
    void setShowsShares(bool shows) { showsShares_ = shows; }
    /// A goal board is not measured against anything, so it has no tints and no explanations.
    void setIsGoal(bool isGoal) { isGoal_ = isGoal; }
    bool isGoal() const { return isGoal_; }

    const State& cells() const { return cells_; }
    BoardGeometry boardGeometry() const { return {problem_->shape(), rect()}; }

    QSize minimumSizeHint() const override;

protected:
    const BoardProblemPtr& problem() const { return problem_; }
    bool hasPivots() const { return problem_->lowestNumber() != blankTile; }
    /// -1 for none.
    void explainCell(int cell);
    /// Draws that cell's tile about this point, over the others. -1 for none.
    void liftTile(int cell, QPointF centre = {});
    void lightPivot(int block);

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paintCell(QPainter& painter, const BoardGeometry& geometry, int cell) const;
    bool beginMotion(const State& next);

    BoardProblemPtr problem_;
    State cells_;
    Working working_;
    bool showsShares_ = true;
    bool isGoal_ = false;

    State before_;
    int turningBlock_ = -1;
    double turningAngle_ = 0;
    QVariantAnimation motion_;

    int explainedCell_ = -1;
    int liftedCell_ = -1;
    QPointF liftedCentre_;
    int litPivot_ = -1;
};

} // namespace searchlab
