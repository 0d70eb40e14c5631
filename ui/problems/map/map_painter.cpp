#include "ui/problems/map/map_painter.hpp"

#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"

#include <map>
#include <set>

namespace searchlab {
namespace {

class MapPainter {
public:
    MapPainter(QPainter& painter, const MapGeometry& geometry, const GraphProblem& problem,
               const Moment& moment)
        : painter_(painter), geometry_(geometry), problem_(problem), moment_(moment),
          format_(moment.snapshot ? costFormatOf(*moment.snapshot) : CostFormat()) {
        const std::vector<int> places = routeOf(moment);
        for (std::size_t index = 1; index < places.size(); ++index) {
            route_.emplace(places[index - 1], places[index]);
        }
    }

    void paint(bool showsNumbers) {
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
        for (const MapGeometry::Road& road : geometry_.roads) {
            if (road.showsCost) {
                drawTag(painter_, road.middle, geometry_.roadFormat(problem_.graph().edges()[road.edge].cost),
                        fontOfSize(mapNumberSize * geometry_.unit), theme().muted);
            }
        }
        for (const int place : geometry_.visiblePlaces) {
            paintPlace(place);
        }
        const QString estimateForm = usesAnotherHeuristic() ? tr("table: %1") : "h=%1";
        for (const int place : geometry_.visiblePlaces) {
            paintLabel(place, showsNumbers, estimateForm);
        }
    }

private:
    using Numbers = std::vector<std::pair<QString, QColor>>;

    /// Whether the search has shown that the graph's own estimates are not its h.
    bool usesAnotherHeuristic() const {
        return moment_.snapshot && moment_.snapshot->rules.priority >= Priority::H &&
               std::ranges::any_of(geometry_.visiblePlaces, [this](int place) {
                   const Mark mark = markAt(moment_, place);
                   return mark.role != Role::Unreached &&
                          mark.h != problem_.graph().places()[place].estimate.value_or(0);
               });
    }

    void paintBestRoute() {
        const std::vector<int> places = bestRouteOf(moment_);
        painter_.setPen(bestRoutePen(std::max(5.0, 1.3 * geometry_.radius)));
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
        for (const auto& [from, to] : route_) {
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
            drawGlyph(painter_, geometry_.points[goal], 8 * geometry_.unit, Role::Goal);
        }
        drawStartMarker(painter_, geometry_.points[problem_.from()], 14 * geometry_.unit);
        if (const std::optional<int> meeting = meetingOf(moment_)) {
            drawMeeting(painter_, geometry_.points[*meeting], 12 * geometry_.unit);
        }
        if (moment_.hasBegun()) {
            drawCurrentRing(painter_, geometry_.points[moment_.state()[0]], 9 * geometry_.unit);
        }
    }

    bool isGoal(int place) const { return problem_.isGoal(State{place}); }

    bool isReachedBothWays(int place) const {
        return markAt(moment_, place).role != Role::Unreached &&
               markAt(moment_, place, Side::Backward).role != Role::Unreached;
    }

    /// Of parallel edges, the search only ever uses the cheapest.
    bool isUsable(const Graph::Edge& edge, int from, int to) const {
        return (!edge.oneWay || edge.from == from) &&
               std::ranges::any_of(
                   problem_.graph().arcsFrom(from, Order::Forward),
                   [&](const Graph::Arc& arc) { return arc.to == to && arc.cost == edge.cost; });
    }

    QPen penFor(const Graph::Edge& edge) const {
        const double width = std::max(0.5, geometry_.radius / 13);
        QPen pen(theme().road, 2 * width);
        for (const auto& [from, to] : {std::pair(edge.from, edge.to), std::pair(edge.to, edge.from)}) {
            if (route_.contains({from, to}) && isUsable(edge, from, to)) {
                return roundPen(routeColour(moment_), 6 * width);
            }
            if (const Mark mark = markAt(moment_, to); mark.cameFrom == from && isUsable(edge, from, to)) {
                pen = QPen(colourOf(mark.role), 3 * width);
            } else if (markAt(moment_, from, Side::Backward).cameFrom == to && isUsable(edge, from, to)) {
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
            const double end = road.path.length() - 1.15 * geometry_.radius;
            const double size = 0.8 * geometry_.radius + 1.3 * pen.widthF();
            const auto at = [&](double length) {
                return road.path.pointAtPercent(std::clamp(road.path.percentAtLength(length), 0.0, 1.0));
            };
            drawArrowHead(painter_, at(end - size), at(end), size,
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
            drawDisc(painter_, centre, (side == Side::Backward ? 1.45 : 1.3) * radius, theme().card,
                     QPen(theme().goal, radius / 5));
        }
        if (isReachedBothWays(place)) {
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
        if (place == problem_.from()) {
            drawStartMarker(painter_, startMarkerTip(geometry_, place), std::max(6.0, radius));
        }
        if (moment_.hasBegun() && moment_.state() == State{place}) {
            drawCurrentRing(painter_, centre,
                            (side == Side::Backward || isReachedBothWays(place) ? 1.65 : 1.36) * radius);
        }
        if (meetingOf(moment_) == place) {
            drawMeeting(painter_, centre - QPointF(0, 1.45 * radius), std::max(7.0, radius));
        }
        if (mark.isReopened) {
            drawReopenedBadge(painter_, centre + QPointF(radius, -radius), 0.75 * radius);
        }
    }

    /// Where a road cannot be avoided, it fades under the text.
    void writeOverRoads(const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
                        Qt::Alignment sideways) {
        const QRectF covered = atWidth(box, std::min(box.width(), textWidth(text, font)), sideways);
        QColor veil = theme().card;
        veil.setAlpha(200);
        drawBox(painter_, covered.adjusted(0, 2, 0, -2), 3, veil);
        drawLine(painter_, box, text, font, colour, sideways);
    }

    void paintLabel(int place, bool showsNumbers, const QString& estimateForm) {
        const MapGeometry::Label& label = geometry_.labels[place];
        if (label.box.isNull()) {
            return;
        }
        const bool isReached = markAt(moment_, place, sideShownAt(moment_, place)).role != Role::Unreached;
        const std::optional<double>& estimate = problem_.graph().places()[place].estimate;
        const bool hasNumbers = (isReached || estimate) && showsNumbers;
        const Qt::Alignment sideways = label.alignment & Qt::AlignHorizontal_Mask;
        QRectF line(label.box.topLeft(), QSizeF(label.box.width(), (mapNameSize + 2) * geometry_.unit));
        if (!hasNumbers && !label.alignment.testFlag(Qt::AlignTop)) {
            const double spare = label.box.height() - line.height();
            line.translate(0, label.alignment.testFlag(Qt::AlignBottom) ? spare : spare / 2);
        }
        const bool standsOut = isReached || isGoal(place) || place == problem_.from();
        const QString& name = problem_.graph().places()[place].name;
        const QFont nameFont =
            fontOfSize(mapNameSize * geometry_.unit, standsOut ? QFont::DemiBold : QFont::Normal);
        writeOverRoads(line, name, nameFont, standsOut ? theme().ink : theme().muted, sideways);
        line.translate(0, line.height() - 1);
        if (hasNumbers) {
            paintNumbers(line,
                         isReached
                             ? numbersAt(place)
                             : Numbers{{estimateForm.arg(format_(estimate.value_or(0))), theme().muted}},
                         sideways);
        }
    }

    /// Where both sides have been, each has room only for its g.
    Numbers numbersAt(int place) const {
        const Snapshot& snapshot = *moment_.snapshot;
        const Mark forward = markAt(moment_, place);
        if (isReachedBothWays(place)) {
            return {{"g=" + format_(forward.g) + ' ', colourOf(forward.role)},
                    {"g=" + format_(markAt(moment_, place, Side::Backward).g), theme().backward}};
        }
        for (const NodeView& node : snapshot.tree) {
            if (node.isBackedUp && node.state[0] == place && node.g == forward.g) {
                return {{scoreOf(node, snapshot.rules, format_), colourOf(forward.role)}};
            }
        }
        const Side side = sideShownAt(moment_, place);
        const Mark mark = markAt(moment_, place, side);
        return {{scoreOf(mark.g, mark.h, snapshot.rules, format_), colourOf(mark.role, side)}};
    }

    /// Numbers are never elided: a long sum spills away from its place.
    void paintNumbers(const QRectF& line, const Numbers& numbers, Qt::Alignment sideways) {
        const QFont font = fontOfSize(mapNumberSize * geometry_.unit, QFont::DemiBold);
        double whole = 0;
        for (const auto& [text, colour] : numbers) {
            whole += textWidth(text, font);
        }
        const double squeeze = std::clamp(line.width() / whole, 0.85, 1.0);
        QRectF box = atWidth(line, squeeze * whole, sideways);
        for (const auto& [text, colour] : numbers) {
            box.setWidth(squeeze * textWidth(text, font));
            writeOverRoads(box, text, font, colour, sideways);
            box.moveLeft(box.right());
        }
    }

    QPainter& painter_;
    const MapGeometry& geometry_;
    const GraphProblem& problem_;
    const Moment& moment_;
    CostFormat format_;
    std::set<std::pair<int, int>> route_;
};

} // namespace

QPointF startMarkerTip(const MapGeometry& geometry, int place) {
    return geometry.points[place] - QPointF(1.45 * geometry.radius, 0);
}

void paintMap(QPainter& painter, const MapGeometry& geometry, const GraphProblem& problem,
              const Moment& moment, bool showsNumbers) {
    MapPainter(painter, geometry, problem, moment).paint(showsNumbers);
}

} // namespace searchlab
