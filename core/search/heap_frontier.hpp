#pragma once

#include "core/search/rank.hpp"

#include <bit>
#include <queue>

namespace searchlab {

/// Lowest f first, for any costs and any tie rule: a binary heap in the order of `isTakenBefore`.
///
/// The best of the newest nodes waits beside the heap, because it is often the very next to be taken.
template <Space S>
class HeapFrontier {
public:
    HeapFrontier(const S& space, const Nodes<S>& nodes, const Rules& rules)
        : space_(space), nodes_(nodes), rules_(rules) {}

    void add(NodeId first, NodeId last) {
        if (first == last) {
            return;
        }
        aside_ = keyOf(first);
        for (NodeId node = first + 1; node < last; ++node) {
            const Key key = keyOf(node);
            heap_.append({});
            if (isBefore(key, aside_)) {
                siftUp(heap_.size() - 1, aside_);
                aside_ = key;
            } else {
                siftUp(heap_.size() - 1, key);
            }
        }
        peakBytes_ = std::max(peakBytes_, heap_.bytes());
    }

    NodeId take() {
        if (aside_.node == noNode) {
            const Key last = heap_.last();
            heap_.removeLast();
            return heap_.size() == 0 ? last.node : replaceFirst(last);
        }
        const NodeId node =
            heap_.size() == 0 || isBefore(aside_, heap_[0]) ? aside_.node : replaceFirst(aside_);
        aside_.node = noNode;
        return node;
    }

    std::size_t bytes() const { return peakBytes_; }

    void visitInOrder(const auto& visit) const {
        if (aside_.node != noNode && !visit(aside_.node)) {
            return;
        }
        const auto isLater = [this](std::size_t a, std::size_t b) { return isBefore(heap_[b], heap_[a]); };
        std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(isLater)> reached(isLater);
        if (heap_.size() > 0) {
            reached.push(0);
        }
        while (!reached.empty() && visit(heap_[reached.top()].node)) {
            const std::size_t firstChild = 2 * reached.top() + 1;
            reached.pop();
            for (std::size_t child = firstChild; child < std::min(firstChild + 2, heap_.size()); ++child) {
                reached.push(child);
            }
        }
    }

private:
    /// A Rank as whole numbers, which compare without a branch.
    struct Key {
        std::uint64_t f = 0;
        std::uint64_t tie = 0;
        NodeId node = noNode;
    };

    static std::uint64_t inOrder(double value) {
        const auto bits = std::bit_cast<std::int64_t>(value);
        return bits ^ ((bits >> 63) | std::numeric_limits<std::int64_t>::min());
    }

    Key keyOf(NodeId node) const {
        const Rank rank = Rank::of(node, nodes_[node].g, nodes_[node].h, rules_);
        if (rules_.ties == Ties::Fifo || rules_.ties == Ties::Lifo) {
            return {inOrder(rank.f), rules_.ties == Ties::Fifo ? node : ~node, node};
        }
        return {inOrder(rank.f), inOrder(rank.tie), node};
    }

    bool isBefore(const Key& a, const Key& b) const {
        if (((a.f ^ b.f) | (a.tie ^ b.tie)) == 0) [[unlikely]] {
            return winsTie(a.node, b.node);
        }
        return a.f < b.f + static_cast<std::uint64_t>(a.tie < b.tie);
    }

    [[gnu::noinline]] bool winsTie(NodeId a, NodeId b) const {
        return isTakenBefore({0, 0, a}, {0, 0, b}, rules_.ties, [this](NodeId x, NodeId y) {
            return space_.precedes(nodes_[x].state, nodes_[y].state);
        });
    }

    /// The hole sinks all the way, since that needs no guessing and the new key seldom rises far.
    NodeId replaceFirst(const Key& key) {
        Key* const heap = heap_.begin();
        const NodeId first = heap[0].node;
        const std::size_t size = heap_.size();
        std::size_t hole = 0;
        for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size) [[likely]] {
                child += static_cast<std::size_t>(isBefore(heap[child + 1], heap[child]));
            }
            heap[hole] = heap[child];
            hole = child;
        }
        siftUp(hole, key);
        return first;
    }

    void siftUp(std::size_t hole, const Key& key) {
        Key* const heap = heap_.begin();
        for (; hole > 0 && isBefore(key, heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
            heap[hole] = heap[(hole - 1) / 2];
        }
        heap[hole] = key;
    }

    const S& space_;
    const Nodes<S>& nodes_;
    const Rules& rules_;
    FlatArray<Key> heap_;
    Key aside_;
    std::size_t peakBytes_ = 0;
};

} // namespace searchlab
