#pragma once

#include "core/search/rules.hpp"

#include <QPointF>
#include <QStringList>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace searchlab {

/// Named places and the edges between them.
class Graph {
public:
    struct Place {
        QString name;
        QPointF position; ///< y grows northward
    };

    struct Edge {
        int from = 0;
        int to = 0;
        double cost = 1;
        bool oneWay = false;
    };

    /// One way along an edge. Of parallel edges, only the cheapest has one.
    struct Arc {
        int to;
        double cost;
    };

    /// Costs must not be negative.
    Graph(std::vector<Place> places, std::vector<Edge> edges);

    const std::vector<Place>& places() const { return places_; }
    const std::vector<Edge>& edges() const { return edges_; }
    int size() const { return static_cast<int>(places_.size()); }
    QStringList names() const;

    std::span<const Arc> arcsFrom(int place, Order order) const {
        return outgoing_[static_cast<int>(order)][place];
    }
    /// Each arc's `to` is where it comes from.
    std::span<const Arc> arcsInto(int place) const { return incoming_[place]; }
    bool namePrecedes(int a, int b) const { return nameRank_[a] < nameRank_[b]; }

    /// From each place to the nearest of `goals`; infinite where there is no way.
    std::vector<double> distancesTo(std::span<const int> goals) const;

private:
    using ArcLists = std::vector<std::vector<Arc>>;

    void rankNames();
    ArcLists listedArcs() const;

    std::vector<Place> places_;
    std::vector<Edge> edges_;
    std::vector<int> nameRank_;
    std::array<ArcLists, 3> outgoing_; ///< by Order
    ArcLists incoming_;
};

} // namespace searchlab
