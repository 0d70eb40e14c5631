#pragma once

#include "core/search/cutoff.hpp"
#include "core/search/round.hpp"
#include "core/search/rules.hpp"
#include "core/search/space.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

namespace searchlab {

/// What recursion would keep for a depth-first search, as a value that can be paused, copied and split.
///
/// One array holds the path and, above each node of it, the successors that still wait. A waiting node's
/// index is therefore its depth plus the number of nodes that wait below it.
template <Space S>
class DepthFirstStack {
public:
    struct Node {
        typename S::Position position;
        typename S::Cost g;
        typename S::Cost h;
        std::uint32_t depth;
        std::uint32_t nextInBound; ///< the nearest node below that is not known to be past the bound, or 0
    };

    DepthFirstStack(const S& space, Duplicates duplicates)
        : space_(&space), omitsMoveBack_(duplicates == Duplicates::Parent) {
        const auto start = space.at(space.start());
        nodes_.push_back({start, 0, space.estimate(start), 0, 0});
    }

    bool isEmpty() const { return waiting_ == waitingForOthers_; }
    const Node& pathNode(std::size_t depth) const { return nodes_[path_[depth]]; }

    std::size_t bytes() const {
        std::size_t bytesPerNode = sizeof(Node);
        if constexpr (requires { space_->heapBytesPerPosition(); }) {
            bytesPerNode += space_->heapBytesPerPosition();
        }
        return (waiting_ + pathLength_) * bytesPerNode;
    }

    const Node& pop() {
        std::size_t depth = pathLength_;
        --waiting_;
        while (depth > 0 && path_[depth - 1] >= waiting_ + depth) {
            --depth;
        }
        nextInBound_ = nodes_[waiting_ + depth].nextInBound;
        return nodes_[waiting_ + depth];
    }

    bool hasAncestorLike(const Node& node) const {
        return std::any_of(path_.begin(), path_.begin() + node.depth, [&](std::size_t ancestor) {
            return nodes_[ancestor].position.state == node.position.state;
        });
    }

    /// Makes the start, or the node just popped, the end of the path.
    const Node& enter(const Node& popped) {
        const std::size_t index = &popped - nodes_.data();
        Node& node = nodes_[index];
        if constexpr (!estimatesEarly) {
            node.h = space_->estimate(node.position);
        }
        path_[node.depth] = index;
        pathLength_ = node.depth + 1;
        return node;
    }

    /// References to nodes are void afterwards.
    void pushSuccessors(const Node& entered) {
        const std::size_t index = &entered - nodes_.data();
        if (const std::size_t room = roomToExpand(index); room > room_) {
            nodes_.resize(room);
            path_.resize(room);
            room_ = room;
        }
        waiting_ += placeSuccessors(index);
    }

    /// Lets `fastForward` skip the nodes from now on whose f is above the bound.
    void skipAbove(double bound, double weight) {
        if (estimatesEarly && weight <= mostWeight) {
            cutoff_ = {bound, weight};
        }
    }

    /// The lowest f above that bound of any node pushed since.
    double lowestFAboveBound() const { return cutoff_.lowestAbove(); }

    /// Nearly every step of IDA* either cuts off a node that is known to be past the bound, or just expands
    /// one. This goes from one expansion to the next and counts afterwards, for at most that many steps. It
    /// stops before a goal, and before a path longer than any so far. False if it took no step.
    bool fastForward(std::uint64_t steps, RoundTally& tally) {
        if constexpr (estimatesEarly) {
            return cutoff_.isSet() && pathLength_ < tally.counters.maxFrontier &&
                   expandWithinBound(steps, tally);
        }
        return false;
    }

    bool canSplit() const { return lastOwnInBound() != 0 && waitingUpTo(lastOwnInBound()) < waiting_; }

    /// Leaves the later part of the search, from the shallowest subtree that still waits, to a copy.
    void splitWith(DepthFirstStack& copy) {
        copy.nextInBound_ = topOfOthers_ = lastOwnInBound();
        copy.waiting_ = waitingForOthers_ = waitingUpTo(topOfOthers_);
    }

    void takeBackSplits() { waitingForOthers_ = topOfOthers_ = 0; }

private:
    /// A cheap h is worked out for all successors at once.
    static constexpr bool estimatesEarly = HasCheapEstimates<S>;
    static constexpr double mostWeight = 100; ///< so that no f is a large cost

    std::size_t roomToExpand(std::size_t index) const {
        return index + 1 +
               (estimatesEarly ? space_->mostMoves() : space_->moves(nodes_[index].position).size());
    }

    std::size_t waitingUpTo(std::size_t index) const { return index + 1 - nodes_[index].depth; }

    std::size_t lastOwnInBound() const {
        std::size_t last = 0;
        for (std::size_t index = nextInBound_; index > topOfOthers_; index = nodes_[index].nextInBound) {
            last = index;
        }
        return last;
    }

    [[gnu::flatten, gnu::noinline]] bool expandWithinBound(std::uint64_t mostSteps, RoundTally& tally) {
        Counters& counters = tally.counters;
        const std::uint64_t longestPath = counters.maxFrontier;
        std::uint64_t haveWaited = waiting_;
        for (std::size_t index = nextInBound_; index > topOfOthers_; index = nextInBound_) {
            const Node& node = nodes_[index];
            const std::size_t below = index - node.depth;
            if (haveWaited - below > mostSteps || node.depth + 1 >= longestPath ||
                roomToExpand(index) > room_ || space_->isGoal(node.position.state)) [[unlikely]] {
                break;
            }
            ++counters.expanded;
            ++tally.expandedByDepth[node.depth];
            pathLength_ = node.depth + 1;
            path_[node.depth] = index;
            nextInBound_ = node.nextInBound;
            const std::size_t successors = placeSuccessors(index);
            waiting_ = below + successors;
            haveWaited += successors;
        }
        counters.steps += haveWaited - waiting_;
        counters.generated += haveWaited - waiting_;
        counters.frontier = pathLength_;
        return haveWaited > waiting_;
    }

    /// Returns how many there are.
    std::size_t placeSuccessors(std::size_t index) {
        Node* const node = &nodes_[index];
        const auto g = node->g;
        const std::uint32_t depth = node->depth + 1;
        std::size_t next = nextInBound_;
        const auto place = [&](const auto& move, std::size_t number, [[maybe_unused]] int penalty) {
            Node& child = node[number];
            child.position = space_->after(node->position, move);
            child.g = static_cast<typename S::Cost>(g + space_->cost(move));
            child.depth = depth;
            child.nextInBound = static_cast<std::uint32_t>(next);
            if constexpr (estimatesEarly) {
                child.h = space_->estimate(child.position);
                next = selectWithoutBranch(cutoff_.admits(child.g, child.h, penalty), index + number, next);
            } else {
                next = index + number;
            }
        };
        const std::size_t count = forEachMove(*node, place);
        nextInBound_ = next;
        return count;
    }

    /// Last first, so that the first is on top.
    std::size_t forEachMove(const Node& node, const auto& place) const {
        const bool omitsMoveBack = omitsMoveBack_ && node.depth > 0;
        if constexpr (HasPaddedMoves<S>) {
            if (omitsMoveBack) [[likely]] {
                const auto& padded = space_->movesExceptBack(node.position);
#pragma GCC unroll 3
                for (std::size_t slot = 0; slot < padded.moves.size(); ++slot) {
                    place(padded.moves[slot], slot + 1, padded.penalties[slot]);
                }
                return padded.count;
            }
        }
        std::size_t count = 0;
        for (const auto& move : space_->moves(node.position) | std::views::reverse) {
            if (!omitsMoveBack ||
                space_->after(node.position, move).state != pathNode(node.depth - 1).position.state) {
                place(move, ++count, 0);
            }
        }
        return count;
    }

    const S* space_;
    bool omitsMoveBack_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> path_{0}; ///< by depth, an index in nodes_
    std::size_t room_ = 0;
    std::size_t pathLength_ = 1;
    std::size_t waiting_ = 0;
    std::size_t waitingForOthers_ = 0; ///< how many of the waiting nodes, from the bottom, were split off
    std::size_t topOfOthers_ = 0;      ///< the index of the topmost of those
    std::size_t nextInBound_ = 0;
    Cutoff<typename S::Cost> cutoff_;
};

} // namespace searchlab
