#pragma once

#include "core/search/plain/tree_keeping_search.hpp"
#include "core/search/quick_heap.hpp"
#include "core/search/rank.hpp"

#include <array>

namespace searchlab {

/// Best-first search from the start and from every goal, until no cheaper meeting is possible.
///
/// With the priority g it is bidirectional uniform-cost search. With max(g + h, 2g) it is MM, from Holte,
/// Felner, Sharon and Sturtevant, "Bidirectional search that is guaranteed to meet in the middle" (2016).
class BidirectionalSearch final : public TreeKeepingSearch {
public:
    BidirectionalSearch(StateSpacePtr space, const Rules& rules);

    void step(Events& events) override;

    Solution solution() const override {
        return bestCost_ == infinity ? Solution{} : pathThrough(meeting_[0], meeting_[1]);
    }
    std::size_t bytesByNextCheck() const override;

private:
    struct Before {
        bool operator()(const RankKey& a, const RankKey& b) const {
            return a.isBefore(b, search->rules().ties,
                              [this](NodeId x, NodeId y) { return search->statePrecedes(x, y); });
        }

        const BidirectionalSearch* search;
    };

    /// Nodes that no longer wait are dropped as they come up.
    using Queue = QuickHeap<RankKey, Before>;

    struct Direction {
        Queue frontier;
        Queue byG; ///< the same nodes, as are those by f; from the first meeting on
        Queue byF;
        std::vector<NodeId> reached; ///< the best node of each state
    };

    Direction& direction(Side side) { return directions_[static_cast<std::size_t>(side)]; }
    Direction emptyDirection() const { return {Queue({this}), Queue({this}), Queue({this})}; }
    double f(NodeId id) const { return node(id).g + node(id).h; }
    Rank rankOf(NodeId id) const { return Rank::of(id, node(id).g, node(id).h, rules(), node(id).side); }
    bool isTakenBefore(NodeId a, NodeId b) const;
    NodeId first(Queue& queue) const;
    NodeId& reached(Side side, std::uint32_t state);

    void open(NodeId id, Events& events);
    void consider(const Edge& edge, NodeId parent, Events& events);
    double lowerBound();

    std::array<Direction, 2> directions_{emptyDirection(), emptyDirection()};
    NodeId firstUnbounded_ = 0; ///< the oldest node that is not yet in the queues by g and f
    double bestCost_ = infinity;
    std::array<NodeId, 2> meeting_{noNode, noNode}; ///< its node on each side
};

} // namespace searchlab
