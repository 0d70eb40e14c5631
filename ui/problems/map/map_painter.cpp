#include "ui/problems/map/map_painter.hpp"

#include "ui/problems/map/route_on_map.hpp"
#include "ui/views/node_style.hpp"

#include <map>

namespace searchlab {
namespace {

class MapPainter {
public:
    MapPainter(QPainter& painter, const MapLabels& labels, const GraphProblem& problem, const Moment& moment)
        : painter_(painter), geometry_(labels.geometry), marker_(labels.marker), problem_(problem),
          moment_(moment), route_(problem.graph(), routeOf(moment)) {}

    void paint() {
        paintBestRoute();
        if (geometry_.isCrowded || !geometry_.hairlines.isEmpty()) {
            paintHairlines();
        }
        if (geometry_.isCrowded) {
            paintCrowdsMarkers();
            return;
        }
        for (const MapGeometry::Road& road : geometry_.roads) {
            paintRoad(road);
        }
        for (const int place : geometry_.visiblePlaces) {
            paintPlace(place);
        }
        drawArrowHead(painter_, marker_.p1(), marker_.p2(), marker_.length(), theme().ink);
    }

private:
    void paintBestRoute() {
        const std::vector<int> places = bestRouteOf(moment_);
        painter_.setPen(bestRoutePen(geometry_.bandWidth()));
        for (std::size_t index = 1; index < places.size(); ++index) {
            painter_.drawLine(geometry_.points[places[index - 1]], geometry_.points[places[index]]);
        }
    }

    /// The plain form of a graph that is too large for shapes.
    void paintHairlines() {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setPen(QPen(theme().road, 0));
        painter_.drawLines(geometry_.hairlines);
        if (geometry_.isCrowded) {
            paintDots();
        }
        painter_.restore();
        painter_.setPen(roundPen(routeColour(moment_), 3));
        for (const auto& [from, to] : route_.moves()) {
            painter_.drawLine(geometry_.points[from], geometry_.points[to]);
        }
    }

    void paintDots() {
        std::map<std::pair<Role, Side>, QList<QRectF>> dots;
        const QSizeF size(1.5 * geometry_.radius, 1.5 * geometry_.radius);
        for (const int place : geometry_.visiblePlaces) {
            const Side side = sideShownAt(moment_, place);
            const Role role = markAt(moment_, place, side).role;
            dots[{role, side}] << rectAround(geometry_.points[place],
                                             role == Role::Unreached ? size / 2 : size);
        }
        painter_.setPen(Qt::NoPen);
        for (const auto& [kind, boxes] : dots) {
            painter_.setBrush(colourOf(kind.first, kind.second));
            painter_.drawRects(boxes);
        }
    }

    void paintCrowdsMarkers() {
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const int goal : problem_.goals()) {
            drawGlyph(painter_, geometry_.points[goal], 8 * geometry_.style.unit, Role::Goal);
        }
        drawStartMarker(painter_, geometry_.points[problem_.from()], 14 * geometry_.style.unit);
        if (const std::optional<int> meeting = meetingOf(moment_)) {
            drawMeeting(painter_, geometry_.points[*meeting], 12 * geometry_.style.unit);
        }
        if (moment_.hasBegun()) {
            drawCurrentRing(painter_, geometry_.points[moment_.state()[0]], 9 * geometry_.style.unit);
        }
    }

    bool isGoal(int place) const { return problem_.isGoal(State{place}); }

    QPen penFor(const Graph::Edge& edge) const {
        if (route_.takes(edge)) {
            return roundPen(routeColour(moment_), geometry_.routeWidth());
        }
        const Graph& graph = problem_.graph();
        const double width = std::max(0.5, geometry_.radius / 13);
        QPen pen(theme().road, 2 * width);
        for (const auto& [from, to] : {std::pair(edge.from, edge.to), std::pair(edge.to, edge.from)}) {
            if (const Mark mark = markAt(moment_, to);
                mark.cameFrom == from && isUsable(graph, edge, from, to)) {
                pen = QPen(colourOf(mark.role), 3 * width);
            } else if (markAt(moment_, from, Side::Backward).cameFrom == to &&
                       isUsable(graph, edge, from, to)) {
                pen = QPen(theme().backward, 3 * width);
            }
        }
        return pen;
    }

    void paintRoad(const MapGeometry::Road& road) {
        const Graph::Edge& edge = problem_.graph().edges()[road.edge];
        const QPen pen = penFor(edge);
        painter_.strokePath(road.path, pen);
        if (edge.oneWay && geometry_.radius > 4) {
            const QLineF arrow = geometry_.arrowOf(road, pen.widthF());
            drawArrowHead(painter_, arrow.p1(), arrow.p2(), arrow.length(),
                          pen.color() == theme().road ? theme().muted : pen.color());
        }
    }

    void paintPlace(int place) {
        const QPointF centre = geometry_.points[place];
        const double radius = geometry_.radius;
        const Side side = sideShownAt(moment_, place);
        const Mark mark = markAt(moment_, place, side);
        if (moment_.pointed == State{place}) {
            drawDisc(painter_, centre, 1.9 * radius + 2, haloColour());
        }
        if (isGoal(place) && mark.role != Role::Unreached && mark.role != Role::Goal) {
            drawDisc(painter_, centre, (side == Side::Backward ? 1.45 : 1.23) * radius, theme().card,
                     QPen(theme().goal, radius / 5));
        }
        const QRectF badge = geometry_.badgeOf(place);
        if (mark.waitsAgain) { // behind the glyph, to leave its number whole
            drawGlyph(painter_, badge.center(), 0.5 * badge.width(), Role::Waiting);
        }
        if (isReachedBothWays(moment_, place)) {
            for (const auto& [each, shift] : {std::pair(Side::Forward, -0.7), {Side::Backward, 0.7}}) {
                const Mark own = markAt(moment_, place, each);
                drawGlyph(painter_, centre + QPointF(shift * radius, 0), 0.8 * radius, own.role, own.order,
                          each);
            }
        } else {
            drawGlyph(painter_, centre, radius,
                      isGoal(place) && mark.role == Role::Unreached ? Role::Goal : mark.role, mark.order,
                      side);
        }
        if (moment_.hasBegun() && moment_.state() == State{place}) {
            drawCurrentRing(painter_, centre,
                            (side == Side::Backward || isReachedBothWays(moment_, place) ? 1.65 : 1.23) *
                                radius);
        }
        if (meetingOf(moment_) == place) {
            drawMeeting(painter_, centre - QPointF(0, radius), 0.8 * radius);
        }
        if (mark.isReopened) {
            drawReopenedBadge(painter_, badge.center(), badge.width() / 2);
        }
    }

    QPainter& painter_;
    const MapGeometry& geometry_;
    QLineF marker_;
    const GraphProblem& problem_;
    const Moment& moment_;
    RouteOnMap route_;
};

} // namespace

void paintMap(QPainter& painter, const MapLabels& labels, const GraphProblem& problem, const Moment& moment) {
    MapPainter(painter, labels, problem, moment).paint();
}

void paintTexts(QPainter& painter, const std::vector<MapText>& texts, bool veils) {
    QColor veil = theme().card;
    veil.setAlpha(170);
    for (const MapText& text : texts) {
        if (text.kind == MapText::Kind::Note) {
            painter.fillRect(text.box.adjusted(-3, 0, 3, 0), theme().card);
        } else if (veils) {
            drawBox(painter, text.box.adjusted(0, 1, 0, -1), 3, veil);
        }
        drawLine(painter, text.box, text.text, text.font, text.colour);
    }
}

} // namespace searchlab
