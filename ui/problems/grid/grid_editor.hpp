#pragma once

#include "ui/document/document.hpp"
#include "ui/problems/grid/grid_view.hpp"

#include <set>

namespace searchlab {

/// A grid to paint on, whose car and goal can be dragged. A stroke is one edit.
class GridEditor : public GridView {
public:
    explicit GridEditor(Document& document);

    /// The cost to paint, with Grid::wall for walls; empty to drag the view instead.
    void setBrush(std::optional<int> cost) { brush_ = cost; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class End { Car, Goal };

    struct Stroke {
        int cost;
        QPoint last;
        std::set<int> cells;
    };

    std::optional<End> endAt(QPointF pixel) const;
    void moveEnd(End end, int cell);
    void beginStroke(QPoint point, int cost);
    void extendStroke(QPoint point);
    void finishStroke();
    void moveCursor(QPoint way);

    Document& document_;
    std::optional<int> brush_ = Grid::wall;
    std::optional<Stroke> stroke_;
    std::optional<End> held_;
    QPointF pointer_;
    std::optional<QPoint> cursor_; ///< the keyboard's cell
};

} // namespace searchlab
