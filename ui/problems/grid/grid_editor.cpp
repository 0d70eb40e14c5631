#include "ui/problems/grid/grid_editor.hpp"

#include "core/text/tr.hpp"
#include "ui/views/node_style.hpp"

#include <QMouseEvent>

namespace searchlab {

GridEditor::GridEditor(Document& document) : document_(document) {
    document.watch(this, [this] {
        stroke_.reset();
        held_.reset();
    });
}

std::optional<GridEditor::End> GridEditor::endAt(QPointF pixel) const {
    const auto isAt = [&](int cell) {
        const QRectF box = frame().box(problem()->grid().point(cell));
        return box.contains(pixel) || lengthOf(box.center() - pixel) < 0.9 * frame().markerRadius();
    };
    return isAt(problem()->from()) ? End::Car
           : isAt(problem()->to()) ? std::optional(End::Goal)
                                   : std::nullopt;
}

void GridEditor::moveEnd(End end, int cell) {
    const int now = end == End::Car ? problem()->from() : problem()->to();
    if (cell >= 0 && cell != now && !problem()->grid().isWall(cell)) {
        document_.setProblem(end == End::Car ? problem()->withEnds(cell, problem()->to())
                                             : problem()->withEnds(problem()->from(), cell),
                             end == End::Car ? tr("change of start") : tr("change of goal"));
    }
}

/// A stroke that begins on its own kind of cell rubs out instead.
void GridEditor::beginStroke(QPoint point, int cost) {
    const Grid& grid = problem()->grid();
    stroke_ = {grid.contains(point) && grid.cost(grid.cellAt(point)) == cost ? 1 : cost, point};
    extendStroke(point);
}

void GridEditor::extendStroke(QPoint point) {
    const Grid& grid = problem()->grid();
    const QPoint from = std::exchange(stroke_->last, point);
    const int steps = std::max({1, std::abs(point.x() - from.x()), std::abs(point.y() - from.y())});
    // Where cells are finer than the pointer, the brush is wider.
    const int reach = static_cast<int>(std::min(16.0, 1.5 / frame().cell));
    for (int step = 0; step <= steps; ++step) {
        const QPoint centre = from + (QPointF(point - from) * step / steps).toPoint();
        for (int y = centre.y() - reach; y <= centre.y() + reach; ++y) {
            for (int x = centre.x() - reach; x <= centre.x() + reach; ++x) {
                const int cell = grid.contains({x, y}) ? grid.cellAt({x, y}) : -1;
                const bool buriesEnd =
                    stroke_->cost == Grid::wall && (cell == problem()->from() || cell == problem()->to());
                if (cell >= 0 && !buriesEnd && grid.cost(cell) != stroke_->cost) {
                    stroke_->cells.insert(cell);
                }
            }
        }
    }
    update();
}

void GridEditor::finishStroke() {
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    if (stroke.cells.empty()) {
        return;
    }
    const Grid& grid = problem()->grid();
    Grid::Costs costs = grid.costs();
    for (const int cell : stroke.cells) {
        costs[cell] = static_cast<std::uint8_t>(stroke.cost);
    }
    document_.setProblem(
        std::make_shared<GridProblem>(std::make_shared<Grid>(grid.width(), grid.height(), std::move(costs)),
                                      problem()->from(), problem()->to(), problem()->hasDiagonals()),
        tr("painting"));
}

void GridEditor::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    cursor_.reset();
    const bool edits = problem() != nullptr && event->button() == Qt::LeftButton;
    held_ = edits ? endAt(pointer_) : std::nullopt;
    if (edits && !held_ && brush_) {
        beginStroke(frame().pointAt(pointer_), *brush_);
    } else if (!held_) {
        GridView::mousePressEvent(event);
    }
}

void GridEditor::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (stroke_) {
        extendStroke(frame().pointAt(pointer_));
    } else if (held_) {
        update();
    } else if (problem() != nullptr) {
        GridView::mouseMoveEvent(event);
        setCursor(endAt(pointer_) || !brush_ ? Qt::OpenHandCursor : Qt::CrossCursor);
    }
}

void GridEditor::mouseReleaseEvent(QMouseEvent* event) {
    GridView::mouseReleaseEvent(event);
    if (stroke_) {
        finishStroke();
    } else if (const std::optional<End> end = std::exchange(held_, std::nullopt)) {
        moveEnd(*end, cellAt(event->position()));
    }
    update();
}

void GridEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (brush_ && event->button() == Qt::LeftButton) {
        mousePressEvent(event);
    } else {
        GridView::mouseDoubleClickEvent(event);
    }
}

void GridEditor::moveCursor(QPoint way) {
    const Grid& grid = problem()->grid();
    const QPoint now = cursor_ && grid.contains(*cursor_) ? *cursor_ : grid.point(problem()->from());
    cursor_ = grid.contains(now + way) ? now + way : now;
    const int cell = grid.cellAt(*cursor_);
    setAccessibleDescription(grid.isWall(cell) ? tr("%1, wall").arg(grid.text(cell)) : grid.text(cell));
    if (const QPointF centre = frame().box(*cursor_).center(); !rect().contains(centre.toPoint())) {
        steer({toPlane(centre), camera().zoom});
    }
    update();
}

void GridEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool hasCursor = problem() != nullptr && cursor_ && problem()->grid().contains(*cursor_);
    if (key == Qt::Key_Escape) {
        stroke_.reset();
        held_.reset();
        cursor_.reset();
        update();
        event->ignore(); // the window dismisses its message too
    } else if (const QPoint way = wayOfArrow(key);
               problem() != nullptr && !way.isNull() && event->modifiers().testFlag(Qt::ControlModifier)) {
        moveCursor(way);
    } else if (hasCursor && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        beginStroke(*cursor_, brush_.value_or(Grid::wall));
        finishStroke();
    } else if (hasCursor && (key == Qt::Key_S || key == Qt::Key_G)) {
        moveEnd(key == Qt::Key_S ? End::Car : End::Goal, problem()->grid().cellAt(*cursor_));
    } else {
        GridView::keyPressEvent(event);
    }
}

void GridEditor::paintEvent(QPaintEvent* event) {
    GridView::paintEvent(event);
    const GridFrame now = frame();
    QPainter painter(this);
    if (stroke_) {
        const QColor colour = groundColour(stroke_->cost);
        for (const int cell : stroke_->cells) {
            painter.fillRect(now.box(problem()->grid().point(cell)).toAlignedRect(), colour);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (cursor_) {
        drawBox(painter, now.box(*cursor_).adjusted(-1, -1, 1, 1), 2, Qt::NoBrush, QPen(theme().accent, 3));
    }
    if (held_) {
        const int cell = cellAt(pointer_);
        painter.setOpacity(cell < 0 || problem()->grid().isWall(cell) ? 0.35 : 1);
        if (held_ == End::Car) {
            drawCar(painter, pointer_, 1.2 * now.markerRadius());
        } else {
            drawGlyph(painter, pointer_, 1.2 * now.markerRadius(), Role::Goal);
        }
    }
}

} // namespace searchlab
