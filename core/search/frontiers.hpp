#pragma once

#include "core/search/heap_frontier.hpp"

#include <algorithm>
#include <vector>

// A frontier decides which node is taken next, and is all that tells BFS, DFS and best-first search apart.
// Each has `add(first, last)` for the nodes of one expansion, `take()` and `bytes()`. A replaced node
// stays in its frontier, and the search skips it when it comes up.
//
// Those for whole costs also have `comingUp()`: after a take, a node that will be taken soon, or noNode.
namespace searchlab {

inline constexpr NodeId scoutingDistance = 4;

/// Oldest first. Ids rise with age, so the queue is only a counter.
template <Space S>
class QueueFrontier {
public:
    QueueFrontier(const S& /*space*/, const Nodes<S>& nodes, const Rules& /*rules*/) : nodes_(nodes) {}

    void add(NodeId /*first*/, NodeId /*last*/) {}
    NodeId take() { return next_++; }
    NodeId comingUp() const {
        return next_ + scoutingDistance < nodes_.size() ? next_ + scoutingDistance : noNode;
    }
    std::size_t bytes() const { return 0; }

private:
    const Nodes<S>& nodes_;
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
        comingUp_ = noNode;
        if (bucket.nodes.size() - bucket.taken > 4 * scoutingDistance) {
            lookAhead(bucket);
        }
        if (oldestFirst_) {
            return bucket.nodes[bucket.taken++];
        }
        const NodeId node = bucket.nodes.back();
        bucket.nodes.pop_back();
        return node;
    }

    NodeId comingUp() const { return comingUp_; }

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
        std::size_t fewestLeft = noNode;
    };

    /// Names each node once, and fetches those behind it.
    void lookAhead(Bucket& bucket) {
        if (oldestFirst_ || bucket.nodes.size() < bucket.fewestLeft) {
            bucket.fewestLeft = bucket.nodes.size();
            const auto ahead = [&](std::size_t distance) {
                return bucket
                    .nodes[oldestFirst_ ? bucket.taken + distance : bucket.nodes.size() - 1 - distance];
            };
            comingUp_ = ahead(scoutingDistance);
            prefetch(&nodes_[nodes_[comingUp_].parent]);
            prefetch(&nodes_[ahead(3 * scoutingDistance)]);
        }
    }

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
    NodeId comingUp_ = noNode;
    ByKey<ByKey<Bucket>> levels_;
};

} // namespace searchlab
