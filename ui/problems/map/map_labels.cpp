#include "ui/problems/map/map_labels.hpp"

#include "core/text/tr.hpp"
#include "ui/problems/map/label_placer.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <cmath>

namespace searchlab {
namespace {

constexpr std::size_t mostLabelledRoads = 400;

// The order in which details are given up. How well a spot reads counts for less than any of these.
constexpr double lossOfSum = 30;
constexpr double lossOfNumbers = 100;
constexpr double lossOfWord = 150;
constexpr double lossOfCost = 400;
constexpr double lossOfName = 2000;
constexpr double lossOfMarker = 10'000;

double lossOf(const PlaceLabel& label, const MapStyle& style) {
    if (label.name.isNull()) {
        return lossOfName;
    }
    const double ofName = label.isAbbreviated ? lossOfWord : 0;
    if (label.room == PlaceLabel::Room::None) {
        return ofName + (style.briefNumbers.isEmpty() ? 0 : lossOfNumbers);
    }
    return ofName + (label.room == PlaceLabel::Room::Brief && !style.numbers.isEmpty() ? lossOfSum : 0);
}

/// Two labels side by side must not read as one.
QRectF withElbowRoom(const QRectF& box) {
    return box.isNull() ? box : box.adjusted(-2.5, -0.75, 2.5, 0.75);
}

/// Close by a name, a cost or the marker could be taken to belong to it. So each offer makes two spots: one
/// with room to spare, and one without.
void addSpots(std::vector<LabelSpot>& spots, const QRectF& box, double penalty, double spare) {
    spots.push_back({penalty, box.isNull() ? box : box.adjusted(-spare - 2, -spare, spare + 2, spare)});
    spots.push_back({penalty + spare, withElbowRoom(box)});
}

} // namespace

/// The last of each list leaves the label out.
struct MapLabels::Offers {
    std::vector<Offer<QLineF>> marker;
    std::vector<std::vector<Offer<PlaceLabel>>> places;
    std::vector<std::vector<Offer<QRectF>>> costs;
};

MapLabels::MapLabels(const Graph& graph, int start, MapGeometry map)
    : geometry(std::move(map)), marker(startMarkerAt(geometry.points[start], 180, geometry)) {
    if (geometry.visiblePlaces.size() > mostLabelledPlaces || geometry.roads.size() > mostLabelledRoads ||
        !geometry.hairlines.isEmpty()) {
        lacksNames = lacksCosts = true;
        loss_ = infinity;
        placeNote();
        return;
    }
    obstacles_ = MapObstacles(graph, geometry);
    Offers offers{spotsForMarker(geometry.points[start], geometry, obstacles_)};
    offers.marker.push_back({marker, lossOfMarker}); // it is drawn in any case
    for (const int place : geometry.visiblePlaces) {
        offers.places.push_back(
            spotsForName(graph.places()[place].name, geometry.points[place], geometry, obstacles_));
        offers.places.back().emplace_back();
    }
    for (const MapGeometry::Road& road : geometry.roads) {
        offers.costs.push_back(
            spotsForCost(geometry.roadFormat(graph.edges()[road.edge].cost), road, geometry, obstacles_));
        offers.costs.back().push_back({{}, lossOfCost});
    }
    choose(offers);
    while (dropSparseDetail(offers)) {
        choose(offers);
    }
    countLoss(graph);
    placeNote();
}

void MapLabels::choose(const Offers& offers) {
    std::vector<std::vector<LabelSpot>> spots(1);
    for (const auto& [line, penalty] : offers.marker) {
        // With no spot of its own, it keeps labels away from the one that it has anyway.
        addSpots(spots.back(), boxOfMarker(line), offers.marker.size() == 1 ? 0 : penalty, 12);
    }
    spots.back().push_back({2 * lossOfMarker});
    for (const auto& place : offers.places) {
        spots.emplace_back();
        for (const auto& [label, penalty] : place) {
            spots.back().push_back({penalty + lossOf(label, geometry.style), withElbowRoom(label.name),
                                    withElbowRoom(label.numbers)});
        }
    }
    for (const auto& road : offers.costs) {
        spots.emplace_back();
        for (const auto& [box, penalty] : road) {
            addSpots(spots.back(), box, penalty, 5);
        }
    }
    const std::vector<std::size_t> chosen = chooseSpots(spots);
    auto next = chosen.begin();
    marker = offers.marker[std::min(*next++ / 2, offers.marker.size() - 1)].shape;
    places.clear();
    costs.clear();
    for (const auto& place : offers.places) {
        places.push_back(place[*next++].shape);
    }
    for (const auto& road : offers.costs) {
        costs.push_back(road[*next++ / 2].shape);
    }
}

/// A detail that only a few places or roads have room for is more puzzling than helpful, so it goes from all.
bool MapLabels::dropSparseDetail(Offers& offers) const {
    for (const auto& [room, share] :
         {std::pair(PlaceLabel::Room::Brief, 0.7), {PlaceLabel::Room::Whole, 0.5}}) {
        const auto hasRoom = [least = room](const PlaceLabel& label) { return label.room <= least; };
        const auto count = std::ranges::count_if(places, hasRoom);
        if (count > 0 && count < share * places.size()) {
            for (auto& place : offers.places) {
                std::erase_if(place, [&](const Offer<PlaceLabel>& offer) { return hasRoom(offer.shape); });
            }
            return true;
        }
    }
    const auto count = std::ranges::count(costs, false, &QRectF::isNull);
    if (count > 0 && 2 * count < std::ssize(costs) &&
        std::ranges::any_of(places, &QRectF::isNull, &PlaceLabel::name)) {
        for (auto& road : offers.costs) {
            road.erase(road.begin(), road.end() - 1);
        }
        return true;
    }
    return false;
}

/// What has been panned out of the picture, or partly so, is not lost.
void MapLabels::countLoss(const Graph& graph) {
    const auto isInside = [this](int place) { return geometry.bounds.contains(geometry.points[place]); };
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (isInside(geometry.visiblePlaces[index])) {
            loss_ += lossOf(places[index], geometry.style);
            lacksNames |= places[index].name.isNull();
        }
    }
    for (std::size_t index = 0; index < costs.size(); ++index) {
        const Graph::Edge& edge = graph.edges()[geometry.roads[index].edge];
        if (costs[index].isNull() && isInside(edge.from) && isInside(edge.to)) {
            loss_ += lossOfCost;
            lacksCosts = true;
        }
    }
}

QString MapLabels::note() const {
    return lacksNames   ? tr("Zoom in for all labels")
           : lacksCosts ? tr("Zoom in for all costs")
                        : tr("Zoom in for all numbers");
}

/// At the foot or the head of the picture, wherever it is least in the way.
void MapLabels::placeNote() {
    const QFont font = geometry.numberFont(QFont::Normal);
    const QSizeF size(textWidth(note(), font) + 6, heightOfLine(font) + 1);
    const QRectF bounds = geometry.bounds.adjusted(3, 2, -3, -2);
    int least = std::numeric_limits<int>::max();
    for (const double top : {bounds.bottom() - size.height(), bounds.top()}) {
        for (int notch = 0; notch <= 24; ++notch) {
            const QRectF box({bounds.left() + (bounds.width() - size.width()) * notch / 24, top}, size);
            const int harm =
                (obstacles_.isClear(box) ? 0 : 4) + (touchesLabel(box) ? 2 : 0) + (notch % 24 == 0 ? 0 : 1);
            if (harm < least) {
                least = harm;
                noteBox = box;
            }
        }
    }
    if (!lacksNames && !lacksCosts) {
        return;
    }
    for (PlaceLabel& label : places) {
        label = noteBox.intersects(label.name) || noteBox.intersects(label.numbers) ? PlaceLabel{} : label;
    }
    std::ranges::replace_if(costs, [this](const QRectF& box) { return noteBox.intersects(box); }, QRectF());
}

bool MapLabels::touchesLabel(const QRectF& box) const {
    const auto touches = [&](const QRectF& other) { return box.intersects(withElbowRoom(other)); };
    return touches(boxOfMarker(marker)) || std::ranges::any_of(costs, touches) ||
           std::ranges::any_of(places, touches, &PlaceLabel::name) ||
           std::ranges::any_of(places, touches, &PlaceLabel::numbers);
}

bool MapLabels::isClear(const QRectF& box) const {
    return obstacles_.isClear(box) && !touchesLabel(box);
}

MapLabels fitLabels(const Graph& graph, int start, double largest,
                    const std::function<MapGeometry(double unit)>& layOut) {
    constexpr double lossOfShrinking = 2.5 * lossOfSum;
    constexpr int mostPlacesTriedLarge = 40;
    const int shrinkings =
        graph.size() > mostPlacesTriedLarge
            ? 0
            : std::clamp(static_cast<int>(std::ceil(std::log(largest / smallestMapUnit) / 0.15)), 0, 3);
    MapLabels best(graph, start, layOut(largest));
    double least = best.loss();
    for (int step = 1; step <= shrinkings && least > step * lossOfShrinking; ++step) {
        MapLabels smaller(graph, start,
                          layOut(largest * std::pow(smallestMapUnit / largest, 1.0 * step / shrinkings)));
        if (const double loss = smaller.loss() + step * lossOfShrinking; loss < least) {
            least = loss;
            best = std::move(smaller);
        }
    }
    return best;
}

} // namespace searchlab
