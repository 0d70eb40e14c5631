#include "core/problems/graph/graph.hpp"

#include "core/problems/graph/layout.hpp"
#include "core/search/cost.hpp"
#include "core/text/names.hpp"
#include "core/text/tr.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

namespace searchlab {

Graph::Graph(std::vector<Place> places, std::vector<Edge> edges, Positions positions)
    : places_(std::move(places)), edges_(std::move(edges)), positions_(positions),
      hasEstimates_(
          std::ranges::any_of(places_, [](const Place& place) { return place.estimate.has_value(); })),
      incoming_(places_.size()) {
    settlePositions();
    rankNames();
    ArcLists arcs = listedArcs();
    outgoing_[static_cast<int>(Order::Listed)] = arcs;
    for (int place = 0; place < size(); ++place) {
        std::ranges::sort(arcs[place],
                          [this](const Arc& a, const Arc& b) { return namePrecedes(a.to, b.to); });
        for (const Arc& arc : arcs[place]) {
            incoming_[arc.to].push_back({place, arc.cost});
        }
    }
    outgoing_[static_cast<int>(Order::Forward)] = std::move(arcs);
    for (const Order order : {Order::Forward, Order::Listed}) {
        ArcLists& backward = outgoing_[static_cast<int>(opposite(order))];
        backward = outgoing_[static_cast<int>(order)];
        std::ranges::for_each(backward, std::ranges::reverse);
    }
}

QStringList Graph::names() const {
    QStringList all;
    for (const Place& place : places_) {
        all << place.name;
    }
    return all;
}

int Graph::placeNamed(const QString& name) const {
    const auto first = [this](const auto& matches) {
        return static_cast<int>(std::ranges::find_if(places_, matches) - places_.begin());
    };
    const QString folded = foldedName(name);
    int found = first([&](const Place& place) { return place.name == name; });
    if (found == size()) {
        found = first([&](const Place& place) { return !place.id.isEmpty() && place.id == name; });
    }
    if (found == size()) {
        found = first([&](const Place& place) {
            return foldedName(place.name) == folded ||
                   (!place.id.isEmpty() && foldedName(place.id) == folded);
        });
    }
    return found < size() ? found
                          : static_cast<int>(indexOfName(name, names(), tr("There is no node “%1”.")));
}

void Graph::settlePositions() {
    std::vector<Location> locations;
    for (const Place& place : places_) {
        if (place.location && positions_ == Positions::Given) {
            locations.push_back(*place.location);
        }
    }
    const bool isLocated = locations.size() == places_.size();
    const std::vector<QPointF> points = positions_ == Positions::LaidOut ? layOut(size(), edges_)
                                        : isLocated                      ? project(locations)
                                                                         : std::vector<QPointF>();
    for (int index = 0; index < size(); ++index) {
        Place& place = places_[index];
        place.position = points.empty() ? place.position : points[index];
        place.location = isLocated ? place.location : std::nullopt;
    }
}

void Graph::rankNames() {
    QStringList folded;
    for (const Place& place : places_) {
        folded << foldedName(place.name);
    }
    std::vector<int> byName(places_.size());
    std::iota(byName.begin(), byName.end(), 0);
    // Names that fold alike stay as they were listed.
    std::ranges::sort(byName, [&](int a, int b) {
        return foldedNamePrecedes(folded[a], folded[b]) ||
               (a < b && !foldedNamePrecedes(folded[b], folded[a]));
    });
    nameRank_.resize(places_.size());
    for (int rank = 0; rank < size(); ++rank) {
        nameRank_[byName[rank]] = rank;
    }
}

Graph::ArcLists Graph::listedArcs() const {
    ArcLists all(places_.size());
    for (const Edge& edge : edges_) {
        all[edge.from].push_back({edge.to, edge.cost});
        if (!edge.oneWay) {
            all[edge.to].push_back({edge.from, edge.cost});
        }
    }
    std::vector<int> indexOfTarget(places_.size(), -1);
    for (std::vector<Arc>& arcs : all) {
        std::vector<Arc> merged;
        for (const Arc& arc : arcs) {
            if (int& index = indexOfTarget[arc.to]; index < 0) {
                index = static_cast<int>(merged.size());
                merged.push_back(arc);
            } else {
                merged[index].cost = std::min(merged[index].cost, arc.cost);
            }
        }
        for (const Arc& arc : merged) {
            indexOfTarget[arc.to] = -1;
        }
        arcs = std::move(merged);
    }
    return all;
}

std::vector<double> Graph::distancesTo(std::span<const int> goals) const {
    return distancesAlong(incoming_, goals);
}

std::vector<double> Graph::distancesFrom(int start) const {
    return distancesAlong(outgoing_[0], {&start, 1});
}

std::vector<double> Graph::distancesAlong(const ArcLists& arcs, std::span<const int> sources) {
    std::vector<double> distances(arcs.size(), infinity);
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const int source : sources) {
        queue.emplace(0, source);
    }
    while (!queue.empty()) {
        const auto [distance, place] = queue.top();
        queue.pop();
        if (distance < distances[place]) {
            distances[place] = distance;
            for (const Arc& arc : arcs[place]) {
                queue.emplace(distance + arc.cost, arc.to);
            }
        }
    }
    return distances;
}

} // namespace searchlab
