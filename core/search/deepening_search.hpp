#pragma once

#include "core/search/round.hpp"
#include "core/search/rules.hpp"
#include "core/search/space.hpp"

#include <ranges>
#include <vector>

namespace searchlab {

/// Iterative deepening and IDA*: depth-first rounds under a rising bound, on depth or on f.
///
/// The search keeps its own stack, so it can pause after any step, be copied as a checkpoint, and be split
/// between threads. The stack holds the path and, above each node of it, the successors that still wait.
/// A waiting node's index is therefore its depth plus the number of nodes that wait below it.
template <Space S>
class DeepeningSearch {
public:
    using Cost = typename S::Cost;
    using Position = typename S::Position;

    struct Node {
        Position position;
        Cost g;
        Cost h;
        std::uint32_t depth;
        std::uint32_t nextStop; ///< the nearest node below that is not known to be past the bound, or 0
    };

    DeepeningSearch(const S& space, const Rules& rules) : space_(&space), rules_(rules) {
        const Position start = space.at(space.start());
        stack_.push_back({start, 0, space.estimate(start), 0, 0});
        bound_ = tally_.nextBound = measure(stack_[0]);
        tally_.counters.frontier = tally_.counters.maxFrontier = 1;
    }

    void step() { advance(1); }

    void advance(std::uint64_t steps) {
        const std::uint64_t lastStep = stepAfter(steps);
        while (status_ == Status::Searching && tally_.counters.steps < lastStep) {
            if (isRoundOver()) {
                beginRound();
            }
            advanceInRound(lastStep - tally_.counters.steps);
        }
    }

    void advanceInRound(std::uint64_t steps) {
        const std::uint64_t lastStep = stepAfter(steps);
        while (status_ == Status::Searching && tally_.counters.steps < lastStep && !isRoundOver()) {
            const std::size_t index = nextWaiting();
            --waiting_;
            nextStop_ = stack_[index].nextStop;
            ++tally_.counters.generated; // a successor counts as made when its turn comes
            if (rules_.duplicates != Duplicates::Path || !isOnPath(stack_[index])) {
                visit(index);
            }
            if constexpr (looksAhead) {
                hurry(lastStep - tally_.counters.steps);
            }
        }
    }

    void stop(Status reason) { status_ = reason; }

    Status status() const { return status_; }
    const Counters& counters() const { return tally_.counters; }
    /// The path leads from the start to the node visited last, and has counters().frontier nodes.
    const Node& pathNode(std::size_t depth) const { return stack_[path_[depth]]; }
    Visit lastVisit() const { return lastVisit_; }
    double bound() const { return bound_; }
    std::uint64_t round() const { return round_; }
    const Counters& beforeRound() const { return beforeRound_; }
    const Rules& rules() const { return rules_; }
    std::size_t bytes() const { return (waiting_ + tally_.counters.frontier) * sizeof(Node); }
    bool isRoundOver() const { return waiting_ == splitOff_; }

    bool canSplit() const { return lastOwnStop() != 0 && waitingUpTo(lastOwnStop()) < waiting_; }

    /// Leaves the later part of this round, from the shallowest subtree that still waits, to a copy.
    void splitWith(DeepeningSearch& copy) {
        copy.nextStop_ = firstSplitOff_ = lastOwnStop();
        copy.waiting_ = splitOff_ = waitingUpTo(copy.nextStop_);
    }

    void takeBackSplits() { splitOff_ = firstSplitOff_ = 0; }
    const RoundTally& tally() const { return tally_; }
    void setTally(const RoundTally& tally) { tally_ = tally; }

private:
    /// Whole costs come with a cheap h, which is then worked out for all successors at once.
    static constexpr bool looksAhead = std::integral<Cost>;
    static constexpr int never = 1 << 20; ///< above any whole f

    std::size_t waitingUpTo(std::size_t index) const { return index + 1 - stack_[index].depth; }

    std::size_t lastOwnStop() const {
        std::size_t last = 0;
        for (std::size_t index = nextStop_; index > firstSplitOff_; index = stack_[index].nextStop) {
            last = index;
        }
        return last;
    }

    /// Nearly every step of IDA* either cuts off a node that is known to be past the bound, or just expands
    /// one. This goes from one expansion to the next and counts afterwards, until a node needs a full visit.
    [[gnu::flatten, gnu::noinline]] void hurry(std::uint64_t steps) {
        Counters& counters = tally_.counters;
        if (lowestCutOff_ == never || status_ != Status::Searching ||
            counters.frontier == counters.maxFrontier) {
            return;
        }
        const std::uint64_t mostSteps = std::min(steps, rules_.maxExpanded - counters.expanded);
        std::uint64_t haveWaited = waiting_;
        for (std::size_t index = nextStop_; index > firstSplitOff_; index = nextStop_) {
            const Node& node = stack_[index];
            if (haveWaited - (index - node.depth) > mostSteps || node.depth + 1 >= counters.maxFrontier ||
                !hasRoomAbove(index) || space_->isGoal(node.position.state)) [[unlikely]] {
                break;
            }
            lastVisit_ = Visit::Expanded;
            counters.frontier = node.depth + 1;
            path_[node.depth] = index;
            nextStop_ = node.nextStop;
            const std::size_t below = index - node.depth;
            const std::size_t successors = expand(index);
            waiting_ = below + successors;
            haveWaited += successors;
        }
        counters.steps += haveWaited - waiting_;
        counters.generated += haveWaited - waiting_;
    }

    bool hasRoomAbove(std::size_t index) const { return index + space_->mostMoves() < room_; }

    std::size_t nextWaiting() const {
        std::size_t depth = tally_.counters.frontier;
        while (depth > 0 && path_[depth - 1] >= waiting_ - 1 + depth) {
            --depth;
        }
        return waiting_ - 1 + depth;
    }

    void visit(std::size_t index) {
        if (!hasRoomAbove(index)) {
            makeRoom(index + space_->mostMoves() + 1);
        }
        Node& node = stack_[index];
        if constexpr (!looksAhead) {
            node.h = space_->estimate(node.position);
        }
        Counters& counters = tally_.counters;
        path_[node.depth] = index;
        ++counters.steps;
        counters.frontier = node.depth + 1;
        counters.maxFrontier = std::max(counters.maxFrontier, counters.frontier);

        if (isCheaper(bound_, measure(node))) {
            cutOff(measure(node));
        } else if (space_->isGoal(node.position.state)) {
            lastVisit_ = Visit::Goal;
            stop(Status::Solved);
        } else if (rules_.algorithm == Algorithm::Ids && node.depth == bound_) {
            cutOff(bound_ + 1);
        } else if (counters.expanded == rules_.maxExpanded) {
            lastVisit_ = Visit::Stopped;
            stop(Status::ExpansionLimit);
        } else {
            lastVisit_ = Visit::Expanded;
            waiting_ += expand(index);
        }
    }

    /// Returns how many successors now wait. Whether one is within the bound is a coin toss, so nothing
    /// here branches on that.
    std::size_t expand(std::size_t index) {
        ++tally_.counters.expanded;
        Node* const node = &stack_[index];
        const Cost g = node->g;
        const std::uint32_t depth = node->depth + 1;
        const int gOverBound = looksAhead ? static_cast<int>(g) - lowestCutOff_ : 0;
        std::size_t nextStop = nextStop_;
        const auto place = [&](const auto& move, std::size_t number, [[maybe_unused]] int handicap) {
            Node& child = node[number];
            child.position = space_->after(node->position, move);
            child.g = static_cast<Cost>(g + space_->cost(move));
            child.depth = depth;
            child.nextStop = static_cast<std::uint32_t>(nextStop);
            if constexpr (looksAhead) {
                child.h = space_->estimate(child.position);
                const int excess = gOverBound + space_->cost(move) + child.h + handicap;
                noteExcess(excess);
                nextStop = choose(excess < 0, index + number, nextStop);
            } else {
                nextStop = index + number;
            }
        };
        const std::size_t count = placeSuccessors(*node, place);
        nextStop_ = nextStop;
        return count;
    }

    /// Last first, so that the first is on top. Returns how many there are.
    std::size_t placeSuccessors(const Node& node, const auto& place) const {
        const bool barsWayBack = rules_.duplicates == Duplicates::Parent && node.depth > 0;
        if constexpr (KnowsWayOn<S>) {
            if (barsWayBack) [[likely]] {
                // Always the same number of moves, as no processor could guess how many there are.
                const auto& onward = space_->onward(node.position);
#pragma GCC unroll 3
                for (std::size_t slot = 0; slot < onward.moves.size(); ++slot) {
                    place(onward.moves[slot], slot + 1, onward.handicaps[slot]);
                }
                return onward.count;
            }
        }
        std::size_t count = 0;
        for (const auto& move : space_->moves(node.position) | std::views::reverse) {
            if (!barsWayBack ||
                space_->after(node.position, move).state != pathNode(node.depth - 1).position.state) {
                place(move, ++count, 0);
            }
        }
        return count;
    }

    /// By how much a successor's f exceeds the lowest that is cut off.
    void noteExcess(int excess) {
        if (static_cast<unsigned>(excess) < leastExcess_) [[unlikely]] {
            leastExcess_ = excess;
            noteCutOff(lowestCutOff_ + excess);
        }
    }

    /// A round that cut nothing off has seen every node, and is the last.
    void beginRound() {
        if (round_ > 0 && !tally_.hasCutOff) {
            tally_.counters.frontier = 0;
            stop(Status::NoSolution);
            return;
        }
        ++round_;
        beforeRound_ = tally_.counters;
        bound_ = tally_.nextBound;
        tally_ = {tally_.counters};
        if (looksAhead && rules_.algorithm == Algorithm::IdaStar) {
            lowestCutOff_ = rules_.duplicates == Duplicates::Path ? never : static_cast<int>(bound_) + 1;
            leastExcess_ = fillerHandicap / 2;
        }
        visit(0);
    }

    bool isOnPath(const Node& node) const {
        return std::any_of(path_.begin(), path_.begin() + node.depth, [&](std::size_t ancestor) {
            return stack_[ancestor].position.state == node.position.state;
        });
    }

    /// What the bound applies to.
    double measure(const Node& node) const {
        return rules_.algorithm == Algorithm::Ids ? node.depth : rules_.f(node.g, node.h);
    }

    void cutOff(double boundNeeded) {
        lastVisit_ = Visit::CutOff;
        noteCutOff(boundNeeded);
    }

    void noteCutOff(double boundNeeded) {
        tally_.hasCutOff = true;
        tally_.nextBound = std::min(tally_.nextBound, boundNeeded);
    }

    void makeRoom(std::size_t room) {
        stack_.resize(room);
        path_.resize(room);
        room_ = room;
    }

    std::uint64_t stepAfter(std::uint64_t steps) const {
        return tally_.counters.steps + std::min(steps, unlimited - tally_.counters.steps);
    }

    const S* space_;
    Rules rules_;
    std::vector<Node> stack_;
    std::vector<std::uint32_t> path_{0};
    std::size_t room_ = 0;
    std::size_t waiting_ = 0;
    std::size_t splitOff_ = 0;      ///< how many of the waiting nodes, from the bottom, are left to others
    std::size_t firstSplitOff_ = 0; ///< the index of the topmost of those
    std::size_t nextStop_ = 0;
    double bound_ = 0;
    int lowestCutOff_ = never; ///< the f from which a successor needs no visit
    unsigned leastExcess_ = 0;
    std::uint64_t round_ = 0;
    Counters beforeRound_;
    Visit lastVisit_ = Visit::Stopped;
    RoundTally tally_;
    Status status_ = Status::Searching;
};

} // namespace searchlab
