#pragma once

#include "core/search/rank.hpp"

#include <set>
#include <vector>

namespace searchlab {

/// Beam search is A* with this frontier, which is cut to its first `Rules::width` nodes after each expansion.
template <Space S>
class BeamFrontier {
public:
    BeamFrontier(const S& space, const Nodes<S>& nodes, const Rules& rules)
        : nodes_(nodes), rules_(rules), ranks_(IsTakenBefore{space, nodes, rules.ties}) {}

    void add(NodeId first, NodeId last) {
        for (NodeId node = first; node < last; ++node) {
            ranks_.insert(Rank::of(node, nodes_[node].g, nodes_[node].h, rules_));
        }
    }

    NodeId take() { return ranks_.extract(ranks_.begin()).value().node; }

    /// Of the `waiting` nodes, removes those that do not fit, and returns them in order.
    std::vector<NodeId> cut(std::size_t waiting) {
        std::vector<NodeId> removed;
        while (waiting - removed.size() > rules_.width) {
            const NodeId last = ranks_.extract(std::prev(ranks_.end())).value().node;
            if (nodes_[last].standing == Standing::Waiting) {
                removed.push_back(last);
            }
        }
        std::ranges::reverse(removed);
        return removed;
    }

    /// A set spends some five words on each element.
    std::size_t bytes() const { return ranks_.size() * (sizeof(Rank) + 5 * sizeof(void*)); }

    void visitInOrder(const auto& visit) const {
        for (auto rank = ranks_.begin(); rank != ranks_.end() && visit(rank->node); ++rank) {
        }
    }

private:
    struct IsTakenBefore {
        const S& space;
        const Nodes<S>& nodes;
        Ties ties;

        bool operator()(const Rank& a, const Rank& b) const {
            return isTakenBefore(a, b, ties, [this](NodeId x, NodeId y) {
                return space.precedes(nodes[x].state, nodes[y].state);
            });
        }
    };

    const Nodes<S>& nodes_;
    const Rules& rules_;
    std::set<Rank, IsTakenBefore> ranks_;
};

} // namespace searchlab
