#pragma once

#include "core/search/quick_heap.hpp"
#include "core/search/rank.hpp"

namespace searchlab {

/// Lowest f first, for any costs and any tie rule: a heap in the order of `isTakenBefore`.
template <Space S>
class HeapFrontier {
public:
    HeapFrontier(const S& space, const Nodes<S>& nodes, const Rules& rules)
        : space_(space), nodes_(nodes), rules_(rules), heap_({&space, &nodes, rules.ties}) {}

    void add(NodeId first, NodeId last) {
        for (NodeId node = first; node < last; ++node) {
            heap_.push(RankKey::of(Rank::of(node, nodes_[node].g, nodes_[node].h, rules_), rules_.ties,
                                   alphabeticalPlaceOf(node)));
        }
    }

    bool isEmpty() const { return heap_.isEmpty(); }
    NodeId first() { return heap_.first().node; }

    NodeId take() {
        const bool isRefilled = heap_.front().empty();
        const NodeId node = heap_.first().node;
        heap_.pop();
        for (const RankKey& key : isRefilled ? heap_.front() : std::span<const RankKey>()) {
            prefetch(&nodes_[key.node]);
        }
        return node;
    }

    NodeId upcoming() const { return heap_.front().size() < 2 ? noNode : heap_.front().end()[-2].node; }

    std::size_t bytes() const { return heap_.bytes(); }

    void visitInOrder(const auto& visit) const {
        heap_.visitRuns([&](std::span<const RankKey> run) {
            bool wantsMore = true;
            for (const RankKey& key : run) {
                wantsMore = visit(key.node) && wantsMore;
            }
            return wantsMore;
        });
    }

private:
    struct Before {
        bool operator()(const RankKey& a, const RankKey& b) const {
            return a.isBefore(b, ties, [this](NodeId x, NodeId y) {
                return space->precedes((*nodes)[x].state, (*nodes)[y].state);
            });
        }

        const S* space;
        const Nodes<S>* nodes;
        Ties ties;
    };

    std::uint64_t alphabeticalPlaceOf([[maybe_unused]] NodeId node) const {
        if constexpr (HasAlphabeticalKeys<S>) {
            return rules_.ties == Ties::Alphabetical ? space_.alphabeticalKey(nodes_[node].state) : 0;
        }
        return 0;
    }

    const S& space_;
    const Nodes<S>& nodes_;
    const Rules& rules_;
    QuickHeap<RankKey, Before> heap_;
};

} // namespace searchlab
