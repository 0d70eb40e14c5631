#pragma once

#include "ui/problems/board/board_painter.hpp"
#include "ui/problems/state_widget.hpp"

#include <QVariantAnimation>

namespace searchlab {

/// One board, centred in its widget. Tiles slide and blocks turn when it changes by a little, and pointing
/// at a tile explains what the heuristic makes of it.
class BoardView : public StateWidget {
public:
    explicit BoardView(const QString& name);

    void setBoard(BoardProblemPtr problem, const State& cells, bool animates = false);
    void setState(const ProblemPtr& problem, const State& state, bool animates) override {
        setBoard(asBoard(problem), state, animates);
    }
    void setWorking(const Working* working) override;

    void setExplainsTiles(bool explains) { explainsTiles_ = explains; }

    const State& cells() const { return cells_; }
    BoardGeometry boardGeometry() const { return {problem_->shape(), rect()}; }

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

    State before_;
    int turningBlock_ = -1;
    double turningAngle_ = 0;
    QVariantAnimation motion_;

    bool explainsTiles_ = true;
    int explainedCell_ = -1;
    int liftedCell_ = -1;
    QPointF liftedCentre_;
    int litPivot_ = -1;
};

} // namespace searchlab
