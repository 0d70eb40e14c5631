#include "ui/problems/map/map_geometry.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <cmath>
#include <map>

namespace searchlab {
namespace {

constexpr std::size_t mostShapedPlaces = 1000;
constexpr std::size_t mostShapedRoads = 2000;
constexpr double mostHairlinePixels = 1e6;
constexpr double smallestText = 13;

/// `way` is a unit vector.
QPainterPath loopAt(QPointF place, QPointF way, double size) {
    const QPointF across(-way.y(), way.x());
    QPainterPath path(place);
    path.cubicTo(place + (1.3 * way - across) * size, place + (1.3 * way + across) * size, place);
    return path;
}

/// The direction from a place that is farthest from its edges, and from the start's marker on its left.
QPointF openestWay(const Graph& graph, const std::vector<QPointF>& points, int place) {
    QPointF best;
    double leastCloseness = 2;
    for (const QPointF step : {QPointF(0, -1), {1, -1}, {-1, -1}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}}) {
        const QPointF way = step / lengthOf(step);
        double closeness = -way.x();
        for (const auto arcs : {graph.arcsFrom(place, Order::Listed), graph.arcsInto(place)}) {
            for (const Graph::Arc& arc : arcs) {
                const QPointF along = points[arc.to] - points[place];
                closeness = along.isNull()
                                ? closeness
                                : std::max(closeness, QPointF::dotProduct(way, along) / lengthOf(along));
            }
        }
        if (closeness < leastCloseness - 0.01) {
            leastCloseness = closeness;
            best = way;
        }
    }
    return best;
}

/// On a graph that is small enough to be searched by hand, costs that differ must look it.
CostFormat costFormatOfRoads(const Graph& graph) {
    constexpr std::size_t mostCompared = 50;
    std::vector<double> costs;
    if (graph.edges().size() <= mostCompared) {
        std::ranges::transform(graph.edges(), std::back_inserter(costs), &Graph::Edge::cost);
    }
    return CostFormat(std::move(costs));
}

} // namespace

QPointF MapGeometry::Road::pointAt(double part) const {
    return isStraight() ? QLineF(path.elementAt(0), path.currentPosition()).pointAt(part)
                        : path.pointAtPercent(std::clamp(part, 0.0, 1.0));
}

MapGeometry::MapGeometry(const Graph& graph, const std::function<QPointF(QPointF)>& toScreen,
                         const QRectF& picture, MapStyle chosen)
    : bounds(picture), style(std::move(chosen)), roadFormat(costFormatOfRoads(graph)) {
    const QRectF nearby = bounds + QMarginsF(20, 20, 20, 20);
    for (const Graph::Place& place : graph.places()) {
        points.push_back(toScreen(place.position));
        if (nearby.contains(points.back())) {
            visiblePlaces.push_back(static_cast<int>(points.size()) - 1);
        }
    }
    const double roomEach = std::sqrt(bounds.width() * bounds.height() / (1.0 + visiblePlaces.size()));
    radius = std::clamp(roomEach / 7, 2.0, 13 * style.unit);
    // A glyph that is nearly large enough for two digits is made so.
    radius = radius > 7.5 ? std::max(radius, 9.5) : radius;
    isCrowded = visiblePlaces.size() > mostShapedPlaces;
    layRoads(graph, nearby);
}

QFont MapGeometry::nameFont(QFont::Weight weight) const {
    return fontOfSize(std::max(smallestText, 15 * style.unit), weight);
}

QFont MapGeometry::numberFont(QFont::Weight weight) const {
    return fontOfSize(std::max(smallestText, 13 * style.unit), weight);
}

double MapGeometry::placeReach() const {
    return (style.hasTwoSides ? 1.8 : 1.34) * radius + 0.5;
}

double MapGeometry::roadReach() const {
    return (style.hasBands ? bandWidth() : routeWidth()) / 2 + 1;
}

QRectF MapGeometry::badgeOf(int place) const {
    return rectAround(points[place] + QPointF(0.8, -0.8) * radius, QSizeF(1.1, 1.1) * radius);
}

QLineF MapGeometry::arrowOf(const Road& road, double roadWidth) const {
    const double length = std::max(1.0, road.path.length());
    const auto at = [&](double along) {
        along = std::clamp(along, 0.0, length);
        return road.pointAt(road.isStraight() ? along / length : road.path.percentAtLength(along));
    };
    const double size = 0.7 * radius + 1.1 * roadWidth;
    return {at(length - 1.15 * radius - size), at(length - 1.15 * radius)};
}

/// Where there are too many to draw well, those that only pass by drop out. If that is not enough, an even
/// sample of them becomes hairlines.
std::vector<std::size_t> MapGeometry::chooseRoads(const Graph& graph, const QRectF& area) {
    const auto lineOf = [&](std::size_t index) {
        return QLineF(points[graph.edges()[index].from], points[graph.edges()[index].to]);
    };
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < graph.edges().size(); ++index) {
        const QLineF line = lineOf(index);
        if ((QRectF(line.p1(), line.p2()).normalized() + QMarginsF(1, 1, 1, 1)).intersects(area)) {
            chosen.push_back(index);
        }
    }
    if (chosen.size() > mostShapedRoads) {
        std::erase_if(chosen, [&](std::size_t index) {
            return !area.contains(lineOf(index).p1()) && !area.contains(lineOf(index).p2());
        });
    }
    if (!isCrowded && chosen.size() <= mostShapedRoads) {
        return chosen;
    }
    double pixels = 0;
    for (const std::size_t index : chosen) {
        pixels += 10 + std::min(lineOf(index).length(), area.width());
    }
    for (std::size_t rank = 0; rank < chosen.size();
         rank += 1 + static_cast<std::size_t>(pixels / mostHairlinePixels)) {
        hairlines << lineOf(chosen[rank]);
    }
    return {};
}

void MapGeometry::layRoads(const Graph& graph, const QRectF& area) {
    const auto endsOf = [](const Graph::Edge& edge) {
        return std::pair<int, int>(std::minmax(edge.from, edge.to));
    };
    std::map<std::pair<int, int>, int> bundleSizes;
    for (const std::size_t index : chooseRoads(graph, area)) {
        roads.push_back({index});
        ++bundleSizes[endsOf(graph.edges()[index])];
    }
    // Edges between the same two places bow apart.
    std::map<std::pair<int, int>, int> laid;
    for (Road& road : roads) {
        const Graph::Edge& edge = graph.edges()[road.edge];
        const auto ends = endsOf(edge);
        const int rank = laid[ends]++;
        const QPointF along = points[ends.second] - points[ends.first];
        const double bow = (rank - (bundleSizes[ends] - 1) / 2.0) * 2.4 * radius;
        road.middle = points[ends.first] + along / 2 +
                      QPointF(-along.y(), along.x()) * bow / std::max(1.0, lengthOf(along));
        road.path.moveTo(points[edge.from]);
        if (edge.from == edge.to) {
            road.path =
                loopAt(points[edge.from], openestWay(graph, points, edge.from), (3.8 + 1.8 * rank) * radius);
            road.middle = road.path.pointAtPercent(0.5);
        } else if (bow == 0) {
            road.path.lineTo(points[edge.to]);
        } else {
            road.path.quadTo(2 * road.middle - points[ends.first] - along / 2, points[edge.to]);
        }
    }
}

int MapGeometry::placeAt(QPointF pixel) const {
    const auto distance = [&](int place) { return lengthOf(points[place] - pixel); };
    const auto nearest = std::ranges::min_element(visiblePlaces, {}, distance);
    return nearest != visiblePlaces.end() && distance(*nearest) <= std::max(8.0, 1.6 * radius) ? *nearest
                                                                                               : -1;
}

} // namespace searchlab
