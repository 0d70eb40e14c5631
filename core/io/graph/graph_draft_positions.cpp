#include "core/io/graph/graph_draft.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"

#include <QRegularExpression>

#include <cmath>

// Where a draft's nodes are: on the Earth, on a plane, or nowhere yet.
namespace searchlab {
namespace {

void checkCoordinates(QPointF point, qint64 line) {
    if (!(point.manhattanLength() <= largestCost)) {
        throw errorAtLine(line, tr("This position is past the limit of %1.").arg(formatCost(largestCost)));
    }
}

Location asDegrees(const Graph::Place& place) {
    return {place.position.y(), place.position.x()};
}

QPointF asPlane(Location location) {
    return {location.longitude, location.latitude};
}

} // namespace

void GraphDraft::setPosition(int node, QPointF position, qint64 line) {
    checkCoordinates(position, line);
    places_[node].position = position;
    isPlaced_[node] = true;
}

void GraphDraft::setLocation(int node, Location location, qint64 line) {
    checkCoordinates(asPlane(location), line);
    places_[node].location = location;
}

bool GraphDraft::arePositionsDegrees() {
    if (!std::ranges::all_of(places_, &Location::isValid, asDegrees)) {
        return false;
    }
    // A projection that is named only by its number counts metres, by the hundred thousand.
    static const QRegularExpression projection(
        R"((?i)\bproj\W+(?!longlat|latlon|lonlat)\w|PROJCR?S|ENGCRS|^none$)");
    if (!referenceSystem_.isEmpty()) {
        return !referenceSystem_.contains(projection);
    }
    // Street maps lose their crs in passing through other programs, but their straightest street tells.
    double costPerKilometre = infinity;
    for (const Graph::Edge& edge : edges_) {
        if (const double length = greatCircle(asDegrees(places_[edge.from]), asDegrees(places_[edge.to]));
            length > 0) {
            costPerKilometre = std::min(costPerKilometre, edge.cost / length);
        }
    }
    const bool areMetres = std::abs(costPerKilometre - 1000) < 50;
    if (areMetres) {
        warnings_.add(
            tr("The costs fit metres on the Earth, so x and y are read as longitude and latitude."));
    }
    return areMetres;
}

Graph::Positions GraphDraft::settlePositions() {
    const auto isLocated = [](const Graph::Place& place) { return place.location.has_value(); };
    const auto unlocated = std::ranges::find_if_not(places_, isLocated);
    const auto unplaced = std::ranges::find(isPlaced_, false);
    if (unlocated == places_.end()) {
        const auto stray = std::ranges::find_if(
            places_, [](const Graph::Place& place) { return !place.location->isValid(); });
        if (stray != places_.end()) {
            warnings_.add(tr("The latitude and longitude of %1 are not on the Earth, so the graph is taken "
                             "to lie on a plane.")
                              .arg(stray->name));
            for (Graph::Place& place : places_) {
                place.position = unplaced == isPlaced_.end() ? place.position : asPlane(*place.location);
                place.location.reset();
            }
        }
        return Graph::Positions::Given;
    }
    if (unplaced == isPlaced_.end()) {
        const bool areDegrees = arePositionsDegrees();
        for (Graph::Place& place : places_) {
            place.location = areDegrees ? std::optional(asDegrees(place)) : std::nullopt;
        }
        return Graph::Positions::Given;
    }
    const bool isAnyPlaced = std::ranges::find(isPlaced_, true) != isPlaced_.end();
    if (isAnyPlaced || std::ranges::any_of(places_, isLocated)) {
        warnings_.add(tr("%1 has no position, so the whole graph is laid out anew.")
                          .arg((isAnyPlaced ? places_[unplaced - isPlaced_.begin()] : *unlocated).name));
    }
    return Graph::Positions::LaidOut;
}

} // namespace searchlab
