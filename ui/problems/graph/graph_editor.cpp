#include "ui/problems/graph/graph_editor.hpp"

#include "core/text/tr.hpp"
#include "ui/problems/graph/inline_field.hpp"
#include "ui/views/node_style.hpp"
#include "ui/widgets/callout.hpp"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainterPathStroker>

namespace searchlab {
namespace {

/// Whether one graph could be an edit or two away from the other.
bool areAkin(const Graph& a, const Graph& b) {
    int shared = 0;
    for (int place = 0; place < std::min(a.size(), b.size()); ++place) {
        const auto isAt = [&](int other) {
            return other >= 0 && other < b.size() && b.places()[other].position == a.places()[place].position;
        };
        shared += isAt(place) || isAt(place - 1) || isAt(place + 1) ? 1 : 0;
    }
    return shared + 1 >= std::max(a.size(), b.size());
}

} // namespace

GraphEditor::GraphEditor(Document& document) : document_(document), field_(new InlineField(this)) {
    addCommands();
    select({});
}

ZoomView::Camera GraphEditor::naturalCamera() const {
    if (!held_) {
        return MapView::naturalCamera();
    }
    const auto& [camera, room] = *held_;
    return {camera.centre, camera.zoom * std::min(width() / room.width(), height() / room.height())};
}

void GraphEditor::fit() {
    const Camera before = camera();
    held_.reset();
    glideFrom(before);
}

void GraphEditor::follow(const Moment& before) {
    MapView::follow(before);
    const auto* old = dynamic_cast<const GraphProblem*>(before.problem.get());
    if (isChanging_ || old == problem() || old == nullptr || problem() == nullptr) {
        return;
    }
    drag_.reset();
    edgeOrigin_ = -1;
    field_->dismiss();
    Callout::dismiss(this);
    if (old->graph().size() != problem()->graph().size() ||
        old->graph().edges().size() != problem()->graph().edges().size()) {
        select({});
    }
    if (!areAkin(old->graph(), problem()->graph())) {
        held_.reset();
        resetCamera();
    }
}

QPointF GraphEditor::positionAt(QPointF pixel) const {
    // As round a number as the eye cannot tell from the exact one.
    const double grain = std::pow(10, std::max(0.0, std::ceil(std::log10(camera().zoom / 4))));
    const QPointF point = toPlane(pixel) * grain;
    return QPointF(std::round(point.x()), -std::round(point.y())) / grain;
}

QPointF GraphEditor::middleOfEdge(int edge) const {
    const auto road =
        std::ranges::find(geometry().roads, static_cast<std::size_t>(edge), &MapGeometry::Road::edge);
    return road == geometry().roads.end() ? QRectF(rect()).center() : road->middle;
}

GraphEditor::Selection GraphEditor::selectionAt(QPointF pixel) const {
    if (const int place = geometry().placeAt(pixel); place >= 0) {
        return {place};
    }
    for (std::size_t index = 0; index < labels().costs.size(); ++index) {
        if (const QRectF& cost = labels().costs[index];
            !cost.isNull() && cost.adjusted(-2, -2, 2, 2).contains(pixel)) {
            return {-1, static_cast<int>(geometry().roads[index].edge)};
        }
    }
    const double reach = std::max(6.0, 0.7 * geometry().radius);
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    int nearest = -1;
    double least = infinity;
    for (const MapGeometry::Road& road : geometry().roads) {
        const bool isNear =
            (road.path.controlPointRect() + QMarginsF(reach, reach, reach, reach)).contains(pixel);
        if (isNear && lengthOf(road.middle - pixel) < least &&
            stroker.createStroke(road.path).contains(pixel)) {
            least = lengthOf(road.middle - pixel);
            nearest = static_cast<int>(road.edge);
        }
    }
    const auto labelled = std::ranges::find_if(labels().places, [&](const PlaceLabel& label) {
        return label.name.contains(pixel) || label.numbers.contains(pixel);
    });
    return nearest < 0 && labelled != labels().places.end()
               ? Selection{geometry().visiblePlaces[labelled - labels().places.begin()]}
               : Selection{-1, nearest};
}

void GraphEditor::mousePressEvent(QMouseEvent* event) {
    if (problem() == nullptr) {
        return;
    }
    const int place = geometry().placeAt(event->position());
    if (const int origin = std::exchange(edgeOrigin_, -1); origin >= 0 && place >= 0) {
        join(origin, place);
        return;
    }
    select(selectionAt(event->position()));
    if (place >= 0 && event->button() == Qt::LeftButton) {
        const bool drawsEdge = (tool_ == Tool::Move) == event->modifiers().testFlag(Qt::ShiftModifier);
        drag_ = {place, drawsEdge, event->position(), event->position()};
    } else {
        MapView::mousePressEvent(event);
    }
}

void GraphEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        MapView::mouseMoveEvent(event);
        const bool isAtPlace = problem() != nullptr && geometry().placeAt(event->position()) >= 0;
        setCursor(!isAtPlace ? Qt::ArrowCursor : tool_ == Tool::Move ? Qt::OpenHandCursor : Qt::CrossCursor);
        return;
    }
    drag_->pointer = event->position();
    drag_->hasLeft |= drag_->drawsEdge ? geometry().placeAt(drag_->pointer) != drag_->place
                                       : lengthOf(drag_->pointer - drag_->pressed) >=
                                             QApplication::startDragDistance() / 2.0;
    update();
}

void GraphEditor::mouseReleaseEvent(QMouseEvent* event) {
    MapView::mouseReleaseEvent(event);
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
        drag && drag->hasLeft && rect().contains(drag->pointer.toPoint())) {
        finishDrag(*drag);
    }
    update();
}

void GraphEditor::finishDrag(const Drag& drag) {
    if (drag.drawsEdge) {
        join(drag.place, geometry().placeAt(drag.pointer), positionAt(drag.pointer));
    } else {
        const QPointF position = positionAt(pixelOf(drag.place) + drag.pointer - drag.pressed);
        change(tr("move"), [&](GraphEdit& edit) { edit.places[drag.place].position = position; });
    }
}

void GraphEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (problem() == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    select(selectionAt(event->position()));
    if (selected_.edge >= 0) {
        editCost();
    } else if (selected_.place < 0) {
        addPlace(positionAt(event->position()));
    } else if (problem()->graph().hasEstimates() &&
               std::ranges::any_of(labels().places, [&](const PlaceLabel& label) {
                   return label.numbers.contains(event->position());
               })) {
        editEstimate();
    } else {
        editName();
    }
}

void GraphEditor::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (selected_.place < 0 && selected_.edge < 0) {
        menu->addAction(tr("Add a node here"), this,
                        [this, position = positionAt(event->pos())] { addPlace(position); });
        menu->addAction(tr("Fit to the window"), this, &GraphEditor::fit);
    } else {
        menu->addActions(selected_.place >= 0 ? placeCommands_ : edgeCommands_);
    }
    connect(&document_, &Document::changed, menu, &QMenu::close);
    menu->popup(event->globalPos());
}

void GraphEditor::cancelGesture() {
    if (!drag_ && edgeOrigin_ < 0) {
        select({});
    }
    drag_.reset();
    edgeOrigin_ = -1;
    update();
}

void GraphEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF way = wayOfArrow(key);
    if (problem() == nullptr) {
        return;
    }
    if (key == Qt::Key_Escape) {
        cancelGesture();
        event->ignore(); // the window dismisses its message too
    } else if (key == Qt::Key_N) {
        addPlaceAtFreeSpot();
    } else if (key == Qt::Key_0) {
        fit();
    } else if (!way.isNull() && event->modifiers().testFlag(Qt::ControlModifier)) {
        nudge(way);
    } else if (way.y() != 0 && !event->modifiers().testFlag(Qt::AltModifier)) {
        selectNext(qRound(way.y()));
    } else {
        MapView::keyPressEvent(event);
    }
}

void GraphEditor::paintEvent(QPaintEvent* event) {
    if (problem() == nullptr) {
        return;
    }
    const double radius = geometry().radius;
    const QColor glow = blend(theme().card, theme().accent, 0.28);
    {
        SmoothPainter under(this);
        if (selected_.place >= 0) {
            drawDisc(under, pixelOf(selected_.place), 1.9 * radius + 2, glow);
        }
        const auto road = std::ranges::find(geometry().roads, static_cast<std::size_t>(selected_.edge),
                                            &MapGeometry::Road::edge);
        if (road != geometry().roads.end()) {
            under.strokePath(road->path, roundPen(glow, radius + 4));
        }
    }
    MapView::paintEvent(event);
    SmoothPainter painter(this);
    painter.setPen(QPen(theme().accent, std::max(1.5, radius / 6), Qt::DashLine));
    if (edgeOrigin_ >= 0) {
        painter.drawLine(pixelOf(edgeOrigin_), pixelOf(selected_.place >= 0 ? selected_.place : edgeOrigin_));
        drawTag(painter, pixelOf(edgeOrigin_) - QPointF(0, 2.6 * radius),
                tr("Click the other end, or ↑ ↓ and E"), theme().font(14, QFont::DemiBold), theme().ink);
    }
    if (drag_ && drag_->hasLeft && drag_->drawsEdge) {
        painter.drawLine(pixelOf(drag_->place), drag_->pointer);
        if (tool_ == Tool::OneWayEdge) {
            drawArrowHead(painter, pixelOf(drag_->place), drag_->pointer, 1.1 * radius, theme().accent);
        }
    } else if (drag_ && drag_->hasLeft) {
        const QPointF centre = pixelOf(drag_->place) + drag_->pointer - drag_->pressed;
        for (const auto arcs : {problem()->graph().arcsFrom(drag_->place, Order::Listed),
                                problem()->graph().arcsInto(drag_->place)}) {
            for (const Graph::Arc& arc : arcs) {
                painter.drawLine(arc.to == drag_->place ? centre : pixelOf(arc.to), centre);
            }
        }
        drawDisc(painter, centre, 0.8 * radius, theme().card, QPen(theme().accent, radius / 5));
    }
}

} // namespace searchlab
