#include "ui/problems/map/map_view.hpp"

#include "ui/problems/map/map_contours.hpp"
#include "ui/problems/map/map_painter.hpp"
#include "ui/views/node_style.hpp"

#include <QMouseEvent>

namespace searchlab {
namespace {

QPointF southward(QPointF position) {
    return {position.x(), -position.y()};
}

} // namespace

MapView::MapView(bool isMiniature) : isMiniature_(isMiniature) {
    setAccessibleName(tr("Map"));
    if (isMiniature) {
        setFocusPolicy(Qt::NoFocus);
    }
}

const GraphProblem* MapView::problem() const {
    return dynamic_cast<const GraphProblem*>(moment().problem.get());
}

std::vector<LegendEntry> MapView::legend() const {
    return legendOfMarks(moment(),
                         {{tr("start"), [](QPainter& painter) { drawStartMarker(painter, {6, 0}, 11); }},
                          glyphEntry(tr("goal"), Role::Goal),
                          glyphEntry(tr("not reached"), Role::Unreached)});
}

double MapView::unit() const {
    // A graph of a few nodes has room for larger ones.
    const double sparseness = problem() != nullptr && problem()->placeCount() <= 10 ? 1.3 : 1;
    const double room = sparseness * std::min(width() / 800.0, height() / 450.0);
    return isMiniature_ ? 0.8 * theme().scale : std::max(room, std::min(0.9 * theme().scale, 1.5 * room));
}

QSizeF MapView::roomForPlaces() const {
    // Labels need the margins.
    const QSizeF margins =
        isMiniature_ ? QSizeF(56, 36) * unit() : QSizeF(200, hasLoops_ ? 130 : 64) * unit();
    return (QSizeF(size()) - margins).expandedTo({10, 10});
}

/// Romania's drawing is only a sketch, so in a low view it spreads sideways to give its labels room. A
/// user's own graph keeps its shape.
double MapView::widening() const {
    if (problem() == nullptr || problem()->kind() != "romania") {
        return 1;
    }
    const QSizeF room = roomForPlaces();
    return std::clamp(room.width() / extent_.width() * extent_.height() / room.height(), 1.0, 1.5);
}

ZoomView::Camera MapView::naturalCamera() const {
    const QSizeF room = roomForPlaces();
    const double zoom = std::min(room.width() / std::max(extent_.width(), 1e-9),
                                 room.height() / std::max(extent_.height(), 1e-9));
    const double usable = extent_.width() + extent_.height() > 0 ? zoom : 1;
    return {extent_.center() - QPointF(isMiniature_ ? 0 : 14 * unit() / usable, 0), usable};
}

const MapGeometry& MapView::geometry() const {
    const Camera now = camera();
    if (!laid_ || laid_->camera != now || laid_->size != size() || laid_->geometry.unit != unit()) {
        const QPointF middle = QRectF(rect()).center();
        const double spread = widening() - 1;
        const auto onScreen = [&](QPointF position) {
            position.rx() += spread * (position.x() - extent_.center().x());
            return (southward(position) - now.centre) * now.zoom + middle;
        };
        laid_ = {MapGeometry(problem()->graph(), onScreen, rect(), unit(), !isMiniature_), now, size()};
        laid_->geometry.makeRoomForMarker(problem()->from());
        contours_.reset();
    }
    return laid_->geometry;
}

const std::vector<MapContour>& MapView::contours() const {
    const MapGeometry& map = geometry();
    if (!contours_) {
        const bool areShown = moment().showsContours && !isMiniature_ && moment().hasBegun() &&
                              hasContours(moment().snapshot->rules);
        contours_ = areShown ? contoursOf(map, moment().snapshot->marks, moment().snapshot->rules)
                             : std::vector<MapContour>{};
    }
    return *contours_;
}

void MapView::follow(const Moment& before) {
    if (before.snapshot != moment().snapshot || before.showsContours != moment().showsContours) {
        contours_.reset();
    }
    const auto* old = dynamic_cast<const GraphProblem*>(before.problem.get());
    if (problem() == nullptr ||
        (old != nullptr && &old->graph() == &problem()->graph() && old->from() == problem()->from())) {
        return;
    }
    QPolygonF positions;
    for (const Graph::Place& place : problem()->graph().places()) {
        positions << southward(place.position);
    }
    hasLoops_ = std::ranges::any_of(problem()->graph().edges(),
                                    [](const Graph::Edge& edge) { return edge.from == edge.to; });
    extent_ = positions.boundingRect();
    laid_.reset();
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    if (problem() != nullptr) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing, !geometry().isCrowded);
        paintContours(painter, contours());
        paintMap(painter, geometry(), *problem(), moment(), !isMiniature_);
        labelContours(painter, contours(), geometry(), rect());
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const int place = problem() == nullptr || isPanning() ? -1 : geometry().placeAt(event->position());
    emit pointed(place < 0 ? State{} : State{place});
}

} // namespace searchlab
