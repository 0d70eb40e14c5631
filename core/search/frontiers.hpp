#pragma once

#include "core/search/heap_frontier.hpp"

#include <algorithm>
#include <vector>

// A frontier decides which node is taken next, and is all that tells BFS, DFS and best-first search apart.
// Each has `add(first, last)` for the nodes of one expansion, `take()` and `bytes()`. A replaced node
// stays in its frontier, and the search skips it when it comes up.
// `visitInOrder(visit)` goes through the nodes until `visit` returns false, and perhaps on to the end of
// a run of them that is in no order.
//
// Most also have `upcoming()`: after a take, a node that will be taken soon, or noNode.
// One of limited width also has `cut(waiting)`.
namespace searchlab {

inline constexpr NodeId prefetchDistance = 4;

/// Oldest first. Ids rise with age, so the queue is only a counter.
template <Space S>
class QueueFrontier {
public:
    QueueFrontier(const S& /*space*/, const Nodes<S>& nodes, const Rules& /*rules*/) : nodes_(nodes) {}

    void add(NodeId /*first*/, NodeId /*last*/) {}
    NodeId take() { return next_++; }
    NodeId upcoming() const {
        return next_ + prefetchDistance < nodes_.size() ? next_ + prefetchDistance : noNode;
    }
    std::size_t bytes() const { return 0; }

    void visitInOrder(const auto& visit) const {
        for (NodeId node = next_; node < nodes_.size() && visit(node); ++node) {
        }
    }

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

    void visitInOrder(const auto& visit) const {
        for (std::size_t height = stack_.size(); height > 0 && visit(stack_[height - 1]); --height) {
        }
    }

private:
    FlatArray<NodeId> stack_;
};

/// Lowest g + h first, in the heap's order but in constant time: whole costs index a bucket by f, then h or
/// g. It cannot break ties alphabetically.
template <Space S>
class BucketFrontier {
public:
    BucketFrontier(const S& /*space*/, const Nodes<S>& nodes, const Rules& rules)
        : nodes_(nodes), ties_(rules.ties), oldestFirst_(!takesNewestFirst(rules.ties)) {}

    void add(NodeId first, NodeId last) {
        for (NodeId node = first; node < last; ++node) {
            const auto h = static_cast<std::size_t>(nodes_[node].h);
            const auto g = static_cast<std::size_t>(nodes_[node].g);
            const std::size_t tie = ties_ == Ties::LowH ? h : ties_ == Ties::LowG ? g : 0;
            levels_.add(g + h).add(tie).nodes.push_back(node);
        }
    }

    NodeId take() {
        Bucket& bucket = levels_.take().take();
        upcoming_ = noNode;
        if (bucket.nodes.size() - bucket.taken > 4 * prefetchDistance) {
            lookAhead(bucket);
        }
        if (oldestFirst_) {
            return bucket.nodes[bucket.taken++];
        }
        const NodeId node = bucket.nodes.back();
        bucket.nodes.pop_back();
        return node;
    }

    NodeId upcoming() const { return upcoming_; }

    void visitInOrder(const auto& visit) const {
        for (const auto& level : levels_.entries) {
            for (const auto& entry : level.contents.entries) {
                for (std::size_t place = 0; place < entry.count; ++place) {
                    if (!visit(nodeAt(place, entry.contents))) {
                        return;
                    }
                }
            }
        }
    }

    std::size_t bytes() const {
        std::size_t total = 0;
        for (const auto& level : levels_.entries) {
            for (const auto& bucket : level.contents.entries) {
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

    NodeId nodeAt(std::size_t place, const Bucket& bucket) const {
        return bucket.nodes[oldestFirst_ ? bucket.taken + place : bucket.nodes.size() - 1 - place];
    }

    /// Names each node once, and fetches those behind it.
    void lookAhead(Bucket& bucket) {
        if (oldestFirst_ || bucket.nodes.size() < bucket.fewestLeft) {
            bucket.fewestLeft = bucket.nodes.size();
            upcoming_ = nodeAt(prefetchDistance, bucket);
            prefetch(&nodes_[nodes_[upcoming_].parent]);
            prefetch(&nodes_[nodeAt(3 * prefetchDistance, bucket)]);
        }
    }

    /// Contents by key, with a count of the nodes under each, so that the lowest in use is quick to find.
    template <class Contents>
    struct ByKey {
        struct Entry {
            std::size_t count = 0;
            Contents contents;
        };

        Contents& add(std::size_t key) {
            if (key >= entries.size()) [[unlikely]] {
                entries.resize(key + 1);
            }
            lowest = std::min(lowest, key);
            ++entries[key].count;
            return entries[key].contents;
        }

        Contents& take() {
            while (entries[lowest].count == 0) {
                ++lowest;
            }
            --entries[lowest].count;
            return entries[lowest].contents;
        }

        std::vector<Entry> entries;
        std::size_t lowest = 0;
    };

    const Nodes<S>& nodes_;
    Ties ties_;
    bool oldestFirst_;
    NodeId upcoming_ = noNode;
    ByKey<ByKey<Bucket>> levels_;
};

} // namespace searchlab
