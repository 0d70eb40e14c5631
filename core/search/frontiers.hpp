#pragma once

#include "core/search/rank.hpp"

#include <algorithm>
#include <vector>

// A frontier decides which node is taken next, and is all that tells BFS, DFS and best-first search apart.
// Each has `add(first, last)` for the nodes of one expansion, `take()` and `bytes()`. A replaced node
// stays in its frontier, and the search skips it when it comes up.
namespace searchlab {

/// Oldest first. Ids rise with age, so the queue is only a counter.
template <Space S>
class QueueFrontier {
public:
    QueueFrontier(const S& /*space*/, const Nodes<S>& /*nodes*/, const Rules& /*rules*/) {}

    void add(NodeId /*first*/, NodeId /*last*/) {}
    NodeId take() { return next_++; }
    std::size_t bytes() const { return 0; }

private:
    NodeId next_ = 0;
};

/// The first successor of the latest expansion first.
template <Space S>
class StackFrontier {
public:
    StackFrontier(const S& /*space*/, const Nodes<S>& /*nodes*/, const Rules& /*rules*/) {}

    void add(NodeId first, NodeId last) {
        while (last > first) {
            stack_.append(--last);
        }
    }

    NodeId take() {
        const NodeId node = stack_.last();
        stack_.removeLast();
        return node;
    }

    std::size_t bytes() const { return stack_.bytes(); }

private:
    FlatArray<NodeId> stack_;
};

/// Lowest f first, for any costs and any tie rule.
template <Space S>
class HeapFrontier {
public:
    HeapFrontier(const S& space, const Nodes<S>& nodes, const Rules& rules)
        : space_(space), nodes_(nodes), rules_(rules) {}

    void add(NodeId first, NodeId last) {
        for (NodeId node = first; node < last; ++node) {
            heap_.append(Rank::of(node, nodes_[node].g, nodes_[node].h, rules_));
            std::push_heap(heap_.begin(), heap_.end(), isTakenAfter());
        }
        peakBytes_ = std::max(peakBytes_, heap_.bytes());
    }

    NodeId take() {
        std::pop_heap(heap_.begin(), heap_.end(), isTakenAfter());
        const NodeId node = heap_.last().node;
        heap_.removeLast();
        return node;
    }

    std::size_t bytes() const { return peakBytes_; }

private:
    auto isTakenAfter() const {
        return [this](const Rank& later, const Rank& sooner) {
            return isTakenBefore(sooner, later, rules_.ties, [this](NodeId a, NodeId b) {
                return space_.precedes(nodes_[a].state, nodes_[b].state);
            });
        };
    }

    const S& space_;
    const Nodes<S>& nodes_;
    const Rules& rules_;
    FlatArray<Rank> heap_;
    std::size_t peakBytes_ = 0;
};

/// Lowest g + h first, in the heap's order but in constant time: whole costs index a bucket by f, then h.
/// It cannot break ties alphabetically.
template <Space S>
class BucketFrontier {
public:
    BucketFrontier(const S& /*space*/, const Nodes<S>& nodes, const Rules& rules)
        : nodes_(nodes), byH_(rules.ties == Ties::LowH), oldestFirst_(rules.ties == Ties::Fifo) {}

    void add(NodeId first, NodeId last) {
        for (NodeId node = first; node < last; ++node) {
            const auto h = static_cast<std::size_t>(nodes_[node].h);
            levels_.add(nodes_[node].g + h).add(byH_ ? h : 0).nodes.push_back(node);
        }
    }

    NodeId take() {
        Bucket& bucket = levels_.take().take();
        if (oldestFirst_) {
            return bucket.nodes[bucket.taken++];
        }
        const NodeId node = bucket.nodes.back();
        bucket.nodes.pop_back();
        return node;
    }

    std::size_t bytes() const {
        std::size_t total = 0;
        for (const auto& level : levels_.shelves) {
            for (const auto& bucket : level.contents.shelves) {
                total += bucket.contents.nodes.capacity() * sizeof(NodeId);
            }
        }
        return total;
    }

private:
    struct Bucket {
        std::vector<NodeId> nodes;
        std::size_t taken = 0;
    };

    /// Contents by key, with a count of the nodes under each, so that the lowest in use is quick to find.
    template <class Contents>
    struct ByKey {
        struct Shelf {
            std::size_t count = 0;
            Contents contents;
        };

        Contents& add(std::size_t key) {
            if (key >= shelves.size()) [[unlikely]] {
                shelves.resize(key + 1);
            }
            lowest = std::min(lowest, key);
            ++shelves[key].count;
            return shelves[key].contents;
        }

        Contents& take() {
            while (shelves[lowest].count == 0) {
                ++lowest;
            }
            --shelves[lowest].count;
            return shelves[lowest].contents;
        }

        std::vector<Shelf> shelves;
        std::size_t lowest = 0;
    };

    const Nodes<S>& nodes_;
    bool byH_;
    bool oldestFirst_;
    ByKey<ByKey<Bucket>> levels_;
};

} // namespace searchlab
