#include "ui/problems/map/audit_map.hpp"

#include "core/text/cost_format.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QMouseEvent>

namespace searchlab {

AuditMap::AuditMap(std::function<void(const State&)> pick) : pick_(std::move(pick)) {}

void AuditMap::setAudit(const ProblemPtr& problem, std::shared_ptr<const Audit> audit) {
    audit_ = std::move(audit);
    present({problem});
    update();
}

std::vector<PlaceNumbers> AuditMap::numbersAt(int place) const {
    const auto state = audit_ ? audit_->census->states.find(State{place}) : std::nullopt;
    if (!state) {
        return {};
    }
    const double h = audit_->estimates[*state];
    const double distance = audit_->census->distances[*state];
    const bool isOver = audit_->isOverestimated(*state);
    const QColor colour = isOver ? theme().current : theme().expanded;
    const CostFormat format({h, distance});
    return {{format(h) + ' ', (isOver ? "> " : "≤ ") + format(distance), colour},
            {"h=" + format(h), {}, colour}};
}

MapStyle AuditMap::styleOfNumbers() const {
    constexpr int mostMeasured = 2000;
    MapStyle style{.numbers = {"", ""}, .hasBands = true};
    const auto widen = [font = fontOfSize(13, QFont::DemiBold)](QString& widest, const QString& text) {
        widest = textWidth(text + ' ', font) > textWidth(widest, font) ? text + ' ' : widest;
    };
    for (int place = 0; place < std::min(problem()->placeCount(), mostMeasured); ++place) {
        if (const std::vector<PlaceNumbers> forms = numbersAt(place); !forms.empty()) {
            widen(style.numbers[0], forms.front().head.trimmed());
            widen(style.numbers[1], forms.front().tail);
            widen(style.briefNumbers, forms.back().head);
        }
    }
    return style.briefNumbers.isEmpty() ? MapStyle{} : style;
}

NumbersSource AuditMap::numbers() const {
    return [this](int place) { return numbersAt(place); };
}

void AuditMap::paintEvent(QPaintEvent* event) {
    const bool isAudited = problem() != nullptr && audit_;
    if (isAudited) {
        SmoothPainter under(this);
        paintMarked(under);
        paintBrokenRoads(under);
    }
    MapView::paintEvent(event);
    if (isAudited) {
        SmoothPainter over(this);
        paintOverestimates(over);
    }
}

void AuditMap::mark(const Ranges* ranges) {
    marked_ = ranges != nullptr ? std::optional(*ranges) : std::nullopt;
    update();
}

void AuditMap::paintMarked(QPainter& painter) const {
    if (!marked_ || marked_->state[0] >= problem()->placeCount()) {
        return;
    }
    const QColor glow = blend(theme().card, theme().accent, 0.4);
    for (const MapGeometry::Road& road : geometry().roads) {
        const Graph::Edge& edge = problem()->graph().edges()[road.edge];
        const auto isThis = [&](const std::optional<EstimatedEdge>& end) {
            return end && end->cost == edge.cost &&
                   ((end->from[0] == edge.from && end->to[0] == edge.to) ||
                    (!edge.oneWay && end->from[0] == edge.to && end->to[0] == edge.from));
        };
        if (isThis(marked_->floor) || isThis(marked_->ceiling)) {
            painter.strokePath(road.path, roundPen(glow, std::max(8.0, 1.5 * geometry().radius)));
        }
    }
    drawDisc(painter, geometry().points[marked_->state[0]], 1.5 * geometry().radius, glow);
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

void AuditMap::paintOverestimates(QPainter& painter) const {
    const double radius = geometry().radius;
    for (const int place : geometry().visiblePlaces) {
        const auto state = audit_->census->states.find(State{place});
        if (state && audit_->isOverestimated(*state)) {
            const QRectF badge = rectAround(geometry().points[place], QSizeF(2, 2) * radius);
            drawBox(painter, badge, radius / 3, theme().current);
            drawLine(painter, badge, radius < 8.5 ? "" : "!", fontOfSize(1.5 * radius, QFont::Bold),
                     theme().card);
        }
    }
}

void AuditMap::mouseReleaseEvent(QMouseEvent* event) {
    const int place =
        !audit_ || problem() == nullptr || isPanning() ? -1 : geometry().placeAt(event->position());
    MapView::mouseReleaseEvent(event);
    if (place >= 0) {
        pick_({place});
    }
}

AuditView makeMapAudit(const std::function<void(const State&)>& pick) {
    auto* view = new AuditMap(pick);
    return {view, tr("h against true distance; overestimates and inconsistent moves in vermilion"),
            [view](const ProblemPtr& problem, const std::shared_ptr<const Audit>& audit) {
                view->setAudit(problem, audit);
            },
            [view](const Ranges* ranges) { view->mark(ranges); }};
}

} // namespace searchlab
