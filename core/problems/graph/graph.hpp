#pragma once

#include "core/problems/graph/geography.hpp"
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
        QPointF position;                 ///< y grows northward
        std::optional<double> estimate;   ///< its row in the heuristic `table`
        QString id;                       ///< a second name, where its file has both a label and an id
        std::optional<Location> location; ///< on the Earth; every place of a graph has one, or none

        bool operator==(const Place&) const = default;
    };

    struct Edge {
        int from = 0;
        int to = 0;
        double cost = 1;
        bool oneWay = false;

        bool operator==(const Edge&) const = default;
    };

    /// One way along an edge. Of parallel edges, only the cheapest has one.
    struct Arc {
        int to;
        double cost;
    };

    enum class Positions { Given, LaidOut };

    /// Costs must not be negative. With `LaidOut`, the places' own positions and locations are dropped.
    /// Otherwise, places that have locations are drawn where these project to.
    Graph(std::vector<Place> places, std::vector<Edge> edges, Positions positions = Positions::Given);

    const std::vector<Place>& places() const { return places_; }
    const std::vector<Edge>& edges() const { return edges_; }
    int size() const { return static_cast<int>(places_.size()); }
    QStringList names() const;
    Positions positions() const { return positions_; }
    bool isGeographic() const { return !places_.empty() && places_[0].location.has_value(); }
    bool hasEstimates() const { return hasEstimates_; }
    /// By name or id. Throws an InputError that suggests the nearest name.
    int placeNamed(const QString& name) const;

    std::span<const Arc> arcsFrom(int place, Order order) const {
        return outgoing_[static_cast<int>(order)][place];
    }
    /// Each arc's `to` is where it comes from.
    std::span<const Arc> arcsInto(int place) const { return incoming_[place]; }
    bool namePrecedes(int a, int b) const { return nameRank_[a] < nameRank_[b]; }

    /// From each place to the nearest of `goals`; infinite where there is no way.
    std::vector<double> distancesTo(std::span<const int> goals) const;
    std::vector<double> distancesFrom(int start) const;

private:
    using ArcLists = std::vector<std::vector<Arc>>;

    static std::vector<double> distancesAlong(const ArcLists& arcs, std::span<const int> sources);

    void settlePositions();
    void rankNames();
    ArcLists listedArcs() const;

    std::vector<Place> places_;
    std::vector<Edge> edges_;
    Positions positions_;
    bool hasEstimates_;
    std::vector<int> nameRank_;
    std::array<ArcLists, 4> outgoing_; ///< by Order, less those of a grid
    ArcLists incoming_;
};

} // namespace searchlab
