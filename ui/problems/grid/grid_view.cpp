#include "ui/problems/grid/grid_view.hpp"

#include "ui/problems/grid/grid_rulers.hpp"
#include "ui/views/node_style.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QMouseEvent>

namespace searchlab {

GridView::GridView(bool isMiniature) : isMiniature_(isMiniature) {
    setAccessibleName(tr("Map"));
    if (isMiniature) {
        setFocusPolicy(Qt::NoFocus);
    }
}

const GridProblem* GridView::problem() const {
    return dynamic_cast<const GridProblem*>(moment().problem.get());
}

std::vector<LegendEntry> GridView::legend() const {
    return legendOfMarks(moment(), {{tr("start"), [](QPainter& painter) { drawCar(painter, {}, 7.5); }},
                                    glyphEntry(tr("goal"), Role::Goal)});
}

int GridView::cellAt(QPointF pixel) const {
    const QPoint point = frame().pointAt(pixel);
    return problem() != nullptr && problem()->grid().contains(point) ? problem()->grid().cellAt(point) : -1;
}

int GridView::keyHeight() const {
    return isMiniature_ ? 0 : theme().px(20);
}

QSizeF GridView::rulers() const {
    const QString widest(QString::number(cells_.height() - 1).size(), '0');
    return isMiniature_ ? QSizeF(0, 0)
                        : QSizeF(textWidth(widest, theme().font(13)) + theme().px(6), theme().px(18));
}

ZoomView::Camera GridView::naturalCamera() const {
    const QSizeF room = QSizeF(width() - 4, height() - 4 - keyHeight())
                            .shrunkBy({rulers().width(), rulers().height(), 0, 0})
                            .expandedTo({10, 10});
    const double zoom = std::min(room.width() / cells_.width(), room.height() / cells_.height());
    return {QPointF(cells_.width() - rulers().width() / zoom,
                    cells_.height() + (keyHeight() - rulers().height()) / zoom) /
                2,
            zoom};
}

void GridView::follow(const Moment& /*before*/) {
    if (problem() == nullptr) {
        return;
    }
    if (const QSize cells(problem()->grid().width(), problem()->grid().height()); cells != cells_) {
        cells_ = cells;
        resetCamera();
    }
}

void GridView::paintEvent(QPaintEvent* /*event*/) {
    if (problem() == nullptr) {
        return;
    }
    QPainter painter(this);
    paintGrid(painter, rect(), frame(), *problem(), moment(), image_);
    if (!isMiniature_) {
        paintRulers(painter, rect().adjusted(0, 0, 0, -keyHeight()), frame(), cells_, rulers());
    }
    if (!isMiniature_ && moment().hasBegun()) {
        const QRectF strip(0, height() - keyHeight(), width(), keyHeight());
        painter.fillRect(strip, theme().card);
        paintContourKey(painter, strip, image_.contours(), moment().snapshot->rules);
    }
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const int cell = isPanning() ? -1 : cellAt(event->position());
    emit pointed(cell < 0 || problem()->grid().isWall(cell) ? State{} : State{cell});
}

} // namespace searchlab
