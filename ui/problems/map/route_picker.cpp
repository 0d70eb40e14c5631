#include "ui/problems/map/route_picker.hpp"

#include "core/text/tr.hpp"
#include "ui/views/node_style.hpp"

#include <QMenu>
#include <QMouseEvent>

namespace searchlab {

RoutePicker::RoutePicker(Document& document) : document_(document) {
    document.watch(this, [this] { held_.reset(); });
}

std::optional<RoutePicker::Marker> RoutePicker::markerAt(QPointF pixel) const {
    const int place = geometry().placeAt(pixel);
    if (lengthOf(pixel - labels().marker.center()) < 0.8 * geometry().radius) {
        return Marker{problem()->from(), true};
    }
    if (place >= 0 && problem()->isGoal(State{place})) {
        return Marker{place, false};
    }
    return place == problem()->from() ? std::optional(Marker{place, true}) : std::nullopt;
}

void RoutePicker::moveMarker(const Marker& marker, int place) {
    if (place < 0 || place == marker.place) {
        return;
    }
    std::vector<int> goals = problem()->goals();
    if (!marker.isStart) {
        std::erase_if(goals, [&](int goal) { return goal == marker.place || goal == place; });
        goals.push_back(place);
    }
    document_.setProblem(problem()->withEnds(marker.isStart ? place : problem()->from(), goals),
                         marker.isStart ? tr("change of start") : tr("change of goal"));
}

void RoutePicker::offerEnds(int place) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Start here"), this, [this, place] { moveMarker({problem()->from(), true}, place); });
    menu->addAction(tr("Goal here"), this, [this, place] {
        document_.setProblem(problem()->withEnds(problem()->from(), {place}), tr("change of goal"));
    });
    connect(&document_, &Document::changed, menu, &QMenu::close);
    menu->popup(mapToGlobal(pixelOf(place).toPoint() + QPoint(8, 8)));
}

void RoutePicker::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    wasJustPicked_ = !held_;
    if (!held_ && problem() != nullptr && event->button() == Qt::LeftButton) {
        held_ = markerAt(pointer_);
    }
    if (!held_) {
        MapView::mousePressEvent(event);
    }
    update();
}

void RoutePicker::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    MapView::mouseMoveEvent(event);
    if (problem() == nullptr) {
        return;
    }
    setCursor(held_                               ? Qt::ClosedHandCursor
              : markerAt(pointer_)                ? Qt::OpenHandCursor
              : geometry().placeAt(pointer_) >= 0 ? Qt::PointingHandCursor
                                                  : Qt::ArrowCursor);
    if (held_) {
        update();
    }
}

void RoutePicker::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasPanning = isPanning();
    MapView::mouseReleaseEvent(event);
    if (problem() == nullptr) {
        return;
    }
    const int place = geometry().placeAt(event->position());
    const std::optional<Marker> under = markerAt(event->position());
    if (held_ && wasJustPicked_ && under && under->place == held_->place) {
        return; // a click picks the marker up, and the next one puts it down
    }
    if (const std::optional<Marker> marker = std::exchange(held_, std::nullopt)) {
        moveMarker(*marker, place);
    } else if (place >= 0 && !wasPanning) {
        offerEnds(place);
    }
    update();
}

void RoutePicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && held_) {
        held_.reset();
        update();
    } else {
        MapView::keyPressEvent(event);
    }
}

void RoutePicker::focusOutEvent(QFocusEvent* /*event*/) {
    held_.reset();
    update();
}

void RoutePicker::paintEvent(QPaintEvent* event) {
    MapView::paintEvent(event);
    if (!held_) {
        return;
    }
    SmoothPainter painter(this);
    const double radius = geometry().radius;
    if (held_->isStart) {
        drawStartMarker(painter, pointer_, 1.5 * radius);
    } else {
        drawGlyph(painter, pointer_, radius, Role::Goal);
    }
    drawTag(painter, pointer_ - QPointF(0, 2.2 * radius),
            held_->isStart ? tr("Choose the start") : tr("Choose the goal"),
            theme().font(14, QFont::DemiBold), theme().ink);
}

} // namespace searchlab
