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
        setFocusPolicy(Qt::TabFocus);
    }
}

const GraphProblem* MapView::problem() const {
    return dynamic_cast<const GraphProblem*>(moment().problem.get());
}

std::vector<LegendEntry> MapView::legend() const {
    std::vector<LegendEntry> entries = legendOfMarks(
        moment(), {{tr("start"), [](QPainter& painter) { drawStartMarker(painter, {6, 0}, 11); }},
                   glyphEntry(tr("goal"), Role::Goal),
                   glyphEntry(tr("not reached"), Role::Unreached)});
    const Snapshot* snapshot = moment().snapshot.get();
    if (snapshot != nullptr && !keepsTable(snapshot->rules.duplicates) &&
        stockOf(snapshot->rules) == Stock::Frontier) {
        entries.push_back({tr("waits again"), [](QPainter& painter) {
                               drawGlyph(painter, {-1, 1}, 6.5, Role::Expanded);
                               drawGlyph(painter, {4, -4}, 4.5, Role::Waiting);
                           }});
    }
    if (snapshot != nullptr && std::ranges::any_of(snapshot->tree, &NodeView::isReopened)) {
        entries.push_back(reopenedEntry());
    }
    return entries;
}

bool MapView::wantsMoreRoom() const {
    return problem() != nullptr && std::ranges::count(textsOf(labels(), *problem(), moment(), numbers()),
                                                      MapText::Kind::Note, &MapText::kind) > 0;
}

double MapView::largestUnit() const {
    // A graph of a few nodes has room for larger ones, and one of many needs the room for its labels.
    const int count = problem() == nullptr ? 0 : problem()->placeCount();
    const double room = (count <= 10   ? 1.3
                         : count <= 40 ? 1
                                       : 0) *
                        std::min(width() / 800.0, height() / 450.0);
    const double usual = (isMiniature_ || count > 40 ? smallestMapUnit : 0.95) * theme().scale;
    return std::max({room, usual, smallestMapUnit});
}

/// The margins are for labels, and on the left also for the start's marker. They are the same for every run.
QRectF MapView::roomForPlaces() const {
    const double unit = std::max(largestUnit(), std::min(1.0, height() / 450.0));
    const bool isSparse = problem() != nullptr && problem()->placeCount() <= 10;
    const double left = std::min(125 * unit, isMiniature_ ? 36 + 0.03 * width() : 0.145 * width());
    const double right = isSparse ? left : std::max(16 * unit, 0.4 * left);
    const double top = std::min(0.17 * height(), (hasLoops_      ? 72
                                                  : isSparse     ? 50
                                                  : isMiniature_ ? 19
                                                                 : 28) *
                                                     unit);
    return {QPointF(left, top), QSizeF(width() - left - right, height() - 2 * top).expandedTo({10, 10})};
}

/// Romania's drawing is only a sketch, so it takes the shape of the view to give its labels room. A user's
/// own graph keeps its shape.
double MapView::widening() const {
    if (problem() == nullptr || problem()->kind() != "romania") {
        return 1;
    }
    const QRectF room = roomForPlaces();
    return std::clamp(room.width() / extent_.width() * extent_.height() / room.height(), 0.6, 1.7);
}

ZoomView::Camera MapView::naturalCamera() const {
    const QRectF room = roomForPlaces();
    const double zoom = std::min(room.width() / std::max(widening() * extent_.width(), 1e-9),
                                 room.height() / std::max(extent_.height(), 1e-9));
    const double usable = extent_.width() + extent_.height() > 0 ? zoom : 1;
    return {extent_.center() - (room.center() - QRectF(rect()).center()) / usable, usable};
}

const MapLabels& MapView::labels() const {
    const Camera now = camera();
    const bool hasSameRoom = laid_ && laid_->size == size() && laid_->largestUnit == largestUnit();
    if (hasSameRoom && laid_->camera == now) {
        return laid_->labels;
    }
    const QPointF middle = QRectF(rect()).center();
    const double spread = widening() - 1;
    const auto onScreen = [&](QPointF position) {
        position.rx() += spread * (position.x() - extent_.center().x());
        return (southward(position) - now.centre) * now.zoom + middle;
    };
    const Graph& graph = problem()->graph();
    const auto layOut = [&](double unit) {
        MapStyle style = style_;
        style.unit = unit;
        return MapGeometry(graph, onScreen, rect(), style);
    };
    // Text keeps its size while the user zooms.
    laid_ = {hasSameRoom && now != naturalCamera()
                 ? MapLabels(graph, problem()->from(), layOut(laid_->labels.geometry.style.unit))
                 : fitLabels(graph, problem()->from(), largestUnit(), layOut),
             now, size(), largestUnit()};
    contours_.reset();
    return laid_->labels;
}

MapStyle MapView::styleOfNumbers() const {
    // Until a run has its first snapshot, the last run's is the best guess.
    return moment().snapshot || !laid_ ? styleOfRun(*problem(), moment(), detail()) : style_;
}

NumbersSource MapView::numbers() const {
    return numbersOfRun(*problem(), moment(), detail());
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
    if (problem() == nullptr) {
        return;
    }
    if (MapStyle style = styleOfNumbers(); style != style_) {
        style_ = std::move(style);
        laid_.reset();
    }
    const auto* old = dynamic_cast<const GraphProblem*>(before.problem.get());
    if (old != nullptr && &old->graph() == &problem()->graph() && old->from() == problem()->from()) {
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
        paintMap(painter, labels(), *problem(), moment());
        paintTexts(painter, textsOf(labels(), *problem(), moment(), numbers()), !contours().empty());
        labelContours(painter, contours(), labels());
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const int place = problem() == nullptr || isPanning() ? -1 : geometry().placeAt(event->position());
    emit pointed(place < 0 ? State{} : State{place});
}

} // namespace searchlab
