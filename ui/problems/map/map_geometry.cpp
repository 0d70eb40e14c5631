#include "ui/problems/map/map_geometry.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <cmath>
#include <map>

namespace searchlab {
namespace {

constexpr std::size_t mostLabelledRoads = 400;
constexpr std::size_t mostShapedPlaces = 1000;
constexpr std::size_t mostShapedRoads = 2000;
constexpr double mostHairlinePixels = 1e6;

double overlapOf(const QRectF& a, const QRectF& b) {
    const QRectF shared = a & b;
    return shared.width() * shared.height();
}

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

/// The places around a glyph where its label could go, the most readable first.
std::vector<MapGeometry::Label> labelChoices(QPointF place, QSizeF size, double gap) {
    std::vector<MapGeometry::Label> choices;
    for (const QPoint way : {QPoint(1, 0), {-1, 0}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {0, -1}, {0, 1}}) {
        const double reach = way.x() != 0 && way.y() != 0 ? 0.62 * gap : gap;
        const QPointF offset(way.x() * (reach + size.width() / 2), way.y() * (reach + size.height() / 2));
        const Qt::Alignment sideways = way.x() > 0   ? Qt::AlignLeft
                                       : way.x() < 0 ? Qt::AlignRight
                                                     : Qt::AlignHCenter;
        const Qt::Alignment upright = way.y() > 0   ? Qt::AlignTop
                                      : way.y() < 0 ? Qt::AlignBottom
                                                    : Qt::AlignVCenter;
        choices.push_back({rectAround(place + offset, size), sideways | upright});
    }
    for (const int beside : {0, 1}) {
        for (const double lift : {-0.3, 0.3}) {
            choices.push_back({choices[beside].box.translated(0, lift * size.height()),
                               (choices[beside].alignment & Qt::AlignHorizontal_Mask) |
                                   (lift < 0 ? Qt::AlignBottom : Qt::AlignTop)});
        }
    }
    for (const int aboveOrBelow : {6, 7}) {
        for (const double shift : {-0.2, 0.2}) {
            choices.push_back({choices[aboveOrBelow].box.translated(shift * size.width(), 0),
                               choices[aboveOrBelow].alignment});
        }
    }
    return choices;
}

/// What labels should keep clear of.
struct Obstacles {
    QRectF bounds;
    std::vector<QRectF> solid;
    std::vector<QPointF> roadPoints;

    double hiddenArea(const QRectF& box, const std::vector<MapGeometry::Label>& labels,
                      const std::vector<int>& places) const {
        double area = box.width() * box.height() - overlapOf(box, bounds);
        for (const QRectF& other : solid) {
            area += overlapOf(box, other);
        }
        for (const int place : places) {
            area += overlapOf(box, labels[place].box);
        }
        return area;
    }

    double crossings(const QRectF& box) const {
        return static_cast<double>(
            std::ranges::count_if(roadPoints, [&](QPointF at) { return box.contains(at); }));
    }
};

MapGeometry::Label clearestLabel(const MapGeometry& map, const Obstacles& obstacles, int place, QSizeF size,
                                 double nameWidth) {
    constexpr double costOfCrossing = 24; // against a square pixel that is hidden
    MapGeometry::Label best;
    double leastCost = std::numeric_limits<double>::infinity();
    double handicap = 0;
    for (const MapGeometry::Label& choice : labelChoices(map.points[place], size, 1.5 * map.radius + 2)) {
        // A name is always there and its numbers only at times, so a road through the name counts twice.
        QRectF name = atWidth(choice.box, nameWidth, choice.alignment);
        name.setHeight(mapNameSize * map.unit);
        const double crossings = obstacles.crossings(choice.box) + obstacles.crossings(name);
        const double cost =
            obstacles.hiddenArea(choice.box, map.labels, map.visiblePlaces) / (map.unit * map.unit) +
            costOfCrossing * crossings + handicap++;
        if (cost < leastCost) {
            leastCost = cost;
            best = choice;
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

QRectF atWidth(const QRectF& box, double width, Qt::Alignment alignment) {
    const double share = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignLeft) ? 0 : 0.5;
    return {box.left() + share * (box.width() - width), box.top(), width, box.height()};
}

MapGeometry::MapGeometry(const Graph& graph, const std::function<QPointF(QPointF)>& toScreen,
                         const QRectF& bounds, double glyphUnit, bool showsNumbers)
    : unit(glyphUnit), labels(graph.size()) {
    const QRectF nearby = bounds + QMarginsF(20, 20, 20, 20);
    for (const Graph::Place& place : graph.places()) {
        points.push_back(toScreen(place.position));
        if (nearby.contains(points.back())) {
            visiblePlaces.push_back(static_cast<int>(points.size()) - 1);
        }
    }
    const double roomEach = std::sqrt(bounds.width() * bounds.height() / (1.0 + visiblePlaces.size()));
    radius = std::clamp(roomEach / 7, 2.0, 13 * unit);
    isCrowded = visiblePlaces.size() > mostShapedPlaces;
    layRoads(graph, nearby);
    if (visiblePlaces.size() <= mostLabelledPlaces && roads.size() <= mostLabelledRoads) {
        placeLabels(graph, bounds, showsNumbers);
    }
}

/// Where there are too many to draw well, those that only pass by drop out. If that is not enough, an even
/// sample of them becomes hairlines.
std::vector<std::size_t> MapGeometry::chooseRoads(const Graph& graph, const QRectF& bounds) {
    const auto lineOf = [&](std::size_t index) {
        return QLineF(points[graph.edges()[index].from], points[graph.edges()[index].to]);
    };
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < graph.edges().size(); ++index) {
        const QLineF line = lineOf(index);
        if ((QRectF(line.p1(), line.p2()).normalized() + QMarginsF(1, 1, 1, 1)).intersects(bounds)) {
            chosen.push_back(index);
        }
    }
    if (chosen.size() > mostShapedRoads) {
        std::erase_if(chosen, [&](std::size_t index) {
            return !bounds.contains(lineOf(index).p1()) && !bounds.contains(lineOf(index).p2());
        });
    }
    if (!isCrowded && chosen.size() <= mostShapedRoads) {
        return chosen;
    }
    double pixels = 0;
    for (const std::size_t index : chosen) {
        pixels += 10 + std::min(lineOf(index).length(), bounds.width());
    }
    for (std::size_t rank = 0; rank < chosen.size();
         rank += 1 + static_cast<std::size_t>(pixels / mostHairlinePixels)) {
        hairlines << lineOf(chosen[rank]);
    }
    return {};
}

void MapGeometry::layRoads(const Graph& graph, const QRectF& bounds) {
    const auto endsOf = [](const Graph::Edge& edge) {
        return std::pair<int, int>(std::minmax(edge.from, edge.to));
    };
    std::map<std::pair<int, int>, int> bundleSizes;
    for (const std::size_t index : chooseRoads(graph, bounds)) {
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

void MapGeometry::placeLabels(const Graph& graph, const QRectF& bounds, bool showsNumbers) {
    const QFont nameFont = fontOfSize(mapNameSize * unit, QFont::DemiBold);
    const QFont numberFont = fontOfSize(mapNumberSize * unit, QFont::DemiBold);
    Obstacles obstacles{bounds};
    for (const int place : visiblePlaces) {
        obstacles.solid.push_back(rectAround(points[place], QSizeF(radius, radius) * 1.9));
    }
    roadFormat = costFormatOfRoads(graph);
    qsizetype digits = 1;
    for (Road& road : roads) {
        const QString cost = roadFormat(graph.edges()[road.edge].cost);
        digits = std::max(digits, cost.size());
        const QRectF tag =
            rectAround(road.middle, {textWidth(cost, numberFont), 0.8 * numberFont.pixelSize()});
        road.showsCost = showsNumbers && std::ranges::none_of(obstacles.solid, [&](const QRectF& other) {
                             return overlapOf(tag, other) > 0.25 * tag.width() * tag.height();
                         });
        if (road.showsCost) {
            obstacles.solid.push_back(tag + QMarginsF(2, 2, 2, 2));
        }
        if (graph.edges()[road.edge].oneWay) {
            const double behindTip =
                road.path.percentAtLength(std::max(0.0, road.path.length() - 1.7 * radius));
            obstacles.solid.push_back(rectAround(road.path.pointAtPercent(std::clamp(behindTip, 0.0, 1.0)),
                                                 QSizeF(radius, radius) * 1.2));
        }
        const int samples = std::clamp(static_cast<int>(road.path.length() / 7), 2, 60);
        for (int sample = 1; sample < samples; ++sample) {
            obstacles.roadPoints.push_back(road.path.pointAtPercent(static_cast<double>(sample) / samples));
        }
    }

    const QString number(std::clamp<qsizetype>(digits, 2, 4), '0');
    const double numbersWidth =
        showsNumbers ? textWidth(number + '+' + number + '=' + number, numberFont) : 0;
    const double height = (mapNameSize + 2 + (showsNumbers ? mapNumberSize + 2 : 0)) * unit;
    // Later rounds let a label make way for those that came after it. In the last, one that is still
    // mostly hidden drops out.
    const int rounds = visiblePlaces.size() > 50 ? 2 : 4;
    for (int round = 1; round <= rounds; ++round) {
        for (const int place : visiblePlaces) {
            const double nameWidth = std::min(textWidth(graph.places()[place].name, nameFont), 190 * unit);
            const QSizeF size(std::max(nameWidth, numbersWidth) + 1, height);
            labels[place] = {};
            const Label best = clearestLabel(*this, obstacles, place, size, nameWidth);
            const double hidden = obstacles.hiddenArea(best.box, labels, visiblePlaces);
            if (round < rounds || hidden < (showsNumbers ? 0.2 : 0.06) * size.width() * size.height()) {
                labels[place] = best;
            }
        }
    }
}

void MapGeometry::makeRoomForMarker(int start) {
    QRectF& box = labels[start].box;
    if (box.right() < points[start].x() && box.top() < points[start].y() &&
        points[start].y() < box.bottom()) {
        box.translate(-1.2 * radius, 0);
    }
}

int MapGeometry::placeAt(QPointF pixel) const {
    const auto distance = [&](int place) { return lengthOf(points[place] - pixel); };
    const auto nearest = std::ranges::min_element(visiblePlaces, {}, distance);
    return nearest != visiblePlaces.end() && distance(*nearest) <= std::max(8.0, 1.6 * radius) ? *nearest
                                                                                               : -1;
}

} // namespace searchlab
