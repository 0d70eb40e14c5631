#include "ui/problems/map/audit_map.hpp"

#include "core/text/cost_format.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/map/map_painter.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QMouseEvent>

namespace searchlab {

AuditMap::AuditMap(std::function<void(std::size_t)> pick) : pick_(std::move(pick)) {}

void AuditMap::setAudit(const ProblemPtr& problem, std::shared_ptr<const Audit> audit) {
    audit_ = std::move(audit);
    present({problem});
    update();
}

void AuditMap::paintEvent(QPaintEvent* /*event*/) {
    if (problem() == nullptr) {
        return;
    }
    SmoothPainter painter(this);
    // The names keep to the first line of their labels, and leave the second for the numbers.
    MapGeometry namesOnly = geometry();
    for (MapGeometry::Label& label : namesOnly.labels) {
        if (!label.box.isNull()) {
            label.box.setHeight((mapNameSize + 2) * namesOnly.unit);
        }
    }
    if (audit_) {
        paintBrokenRoads(painter);
    }
    paintMap(painter, namesOnly, *problem(), moment(), false);
    for (const int place : audit_ ? std::span<const int>(geometry().visiblePlaces) : std::span<const int>()) {
        paintPlace(painter, place);
    }
}

void AuditMap::paintBrokenRoads(QPainter& painter) const {
    const auto isBroken = [this](int from, int to, double cost) {
        const auto source = audit_->census->states.find(State{from});
        const auto target = audit_->census->states.find(State{to});
        return source && target && exceeds(audit_->estimates[*source], cost + audit_->estimates[*target]);
    };
    for (const MapGeometry::Road& road : geometry().roads) {
        const Graph::Edge& edge = problem()->graph().edges()[road.edge];
        if (isBroken(edge.from, edge.to, edge.cost) ||
            (!edge.oneWay && isBroken(edge.to, edge.from, edge.cost))) {
            painter.strokePath(road.path, roundPen(theme().current, std::max(3.0, 0.7 * geometry().radius)));
        }
    }
}

void AuditMap::paintPlace(QPainter& painter, int place) const {
    const auto state = audit_->census->states.find(State{place});
    if (!state) {
        return;
    }
    const bool isOver = audit_->isOverestimated(*state);
    const double radius = geometry().radius;
    if (isOver) {
        const QRectF badge = rectAround(geometry().points[place], QSizeF(2, 2) * radius);
        drawBox(painter, badge, radius / 3, theme().current);
        drawLine(painter, badge, "!", fontOfSize(1.5 * radius, QFont::Bold), theme().card);
    }
    if (const MapGeometry::Label& label = geometry().labels[place]; !label.box.isNull()) {
        const CostFormat format({audit_->estimates[*state], audit_->census->distances[*state]});
        drawLine(painter, label.box.adjusted(0, (mapNameSize + 1) * geometry().unit, 0, 0),
                 format(audit_->estimates[*state]) + (isOver ? " > " : " ≤ ") +
                     format(audit_->census->distances[*state]),
                 fontOfSize(mapNumberSize * geometry().unit, QFont::DemiBold),
                 isOver ? theme().current : theme().expanded, label.alignment & Qt::AlignHorizontal_Mask);
    }
}

void AuditMap::mouseReleaseEvent(QMouseEvent* event) {
    const int place =
        !audit_ || problem() == nullptr || isPanning() ? -1 : geometry().placeAt(event->position());
    MapView::mouseReleaseEvent(event);
    if (const auto state = place < 0 ? std::nullopt : audit_->census->states.find(State{place})) {
        pick_(*state);
    }
}

AuditView makeMapAudit(const std::function<void(std::size_t)>& pick) {
    auto* view = new AuditMap(pick);
    return {view, tr("h against true distance; overestimates and inconsistent moves in vermilion"),
            [view](const ProblemPtr& problem, const std::shared_ptr<const Audit>& audit) {
                view->setAudit(problem, audit);
            }};
}

} // namespace searchlab
