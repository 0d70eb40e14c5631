#pragma once

#include "core/search/depth_first_stack.hpp"
#include "core/search/round.hpp"

#include <cmath>

namespace searchlab {

/// Iterative deepening and IDA*: depth-first rounds under a rising bound, on depth or on f. Depth-limited
/// search is one such round.
///
/// It keeps a stack in place of recursion, so it can pause after any step, be copied as a checkpoint, and be
/// split between threads.
template <Space S>
class DeepeningSearch {
public:
    using Node = typename DepthFirstStack<S>::Node;

    DeepeningSearch(const S& space, const Rules& rules)
        : space_(&space), rules_(rules), stack_(space, rules.duplicates) {
        bound_ = tally_.nextBound = firstBound();
        tally_.counters.frontier = tally_.counters.maxFrontier = 1;
        tally_.expandedByDepth.resize(1);
    }

    void advance(std::uint64_t steps) {
        const std::uint64_t lastStep = stepAfter(steps);
        while (status_ == Status::Searching && counters().steps < lastStep) {
            if (isRoundOver()) {
                beginRound();
            }
            advanceInRound(lastStep - counters().steps);
        }
    }

    void advanceInRound(std::uint64_t steps) {
        const std::uint64_t lastStep = stepAfter(steps);
        while (status_ == Status::Searching && counters().steps < lastStep && !isRoundOver()) {
            const Node& node = stack_.pop();
            ++tally_.counters.generated; // a successor counts as made when its turn comes
            if (rules_.duplicates != Duplicates::Path || !stack_.hasAncestorLike(node)) {
                visit(stack_.enter(node));
            }
            fastForward(lastStep - counters().steps);
        }
    }

    void stop(Status reason) { status_ = reason; }

    Status status() const { return status_; }
    const Counters& counters() const { return tally_.counters; }
    /// The path leads from the start to the node visited last, and has counters().frontier nodes.
    const Node& pathNode(std::size_t depth) const { return stack_.pathNode(depth); }
    Visit lastVisit() const { return lastVisit_; }
    double bound() const { return bound_; }
    std::uint64_t round() const { return round_; }
    const Counters& beforeRound() const { return beforeRound_; }
    const Rules& rules() const { return rules_; }
    std::size_t bytes() const { return stack_.bytes() + counters().maxFrontier * sizeof(std::uint64_t); }
    bool isRoundOver() const { return stack_.isEmpty(); }

    // With these, threads search stretches of one round and add up their tallies.
    bool canSplit() const { return stack_.canSplit(); }
    void splitWith(DeepeningSearch& copy) { stack_.splitWith(copy.stack_); }
    void takeBackSplits() { stack_.takeBackSplits(); }
    const RoundTally& tally() const { return tally_; }
    void setTally(const RoundTally& tally) { tally_ = tally; }

private:
    double firstBound() const {
        if (rules_.bound == Bound::RisingF) {
            return f(pathNode(0));
        }
        return rules_.bound == Bound::Depth ? std::floor(rules_.limit) : 0;
    }

    /// A round that cut nothing off has seen every node, and is the last.
    void beginRound() {
        if (round_ > 0 && !(tally_.hasCutOff && hasRounds(rules_.bound))) {
            tally_.counters.frontier = 0;
            stop(tally_.hasCutOff ? Status::GaveUp : Status::NoSolution);
            return;
        }
        ++round_;
        beforeRound_ = counters();
        bound_ = tally_.nextBound;
        tally_.nextBound = infinity;
        tally_.hasCutOff = false;
        if (!isByDepth(rules_.bound) && rules_.duplicates != Duplicates::Path) {
            stack_.skipAbove(bound_, rules_.weight);
        }
        visit(stack_.enter(pathNode(0)));
    }

    void visit(const Node& node) {
        Counters& counters = tally_.counters;
        ++counters.steps;
        counters.frontier = node.depth + 1;
        if (counters.frontier > counters.maxFrontier) [[unlikely]] {
            tally_.expandedByDepth.resize(counters.frontier);
            counters.maxFrontier = counters.frontier;
        }

        if (!isByDepth(rules_.bound) && isCheaper(bound_, f(node))) {
            lastVisit_ = Visit::CutOff;
            tally_.noteCutOff(f(node));
        } else if (space_->isGoal(node.position.state)) {
            lastVisit_ = Visit::Goal;
            stop(Status::Solved);
        } else if (isByDepth(rules_.bound) && node.depth == bound_) {
            lastVisit_ = Visit::CutOff;
            tally_.noteCutOff(bound_ + 1);
        } else if (counters.expanded == rules_.maxExpanded) {
            lastVisit_ = Visit::Stopped;
            stop(Status::ExpansionLimit);
        } else {
            lastVisit_ = Visit::Expanded;
            ++counters.expanded;
            ++tally_.expandedByDepth[node.depth];
            stack_.pushSuccessors(node);
        }
    }

    /// Takes the steps that `visit` would, many at a time, where the stack can.
    void fastForward(std::uint64_t steps) {
        if (status_ == Status::Searching &&
            stack_.fastForward(std::min(steps, rules_.maxExpanded - counters().expanded), tally_)) {
            lastVisit_ = Visit::Expanded;
            if (const double skipped = stack_.lowestFAboveBound(); skipped < infinity) {
                tally_.noteCutOff(skipped);
            }
        }
    }

    double f(const Node& node) const { return rules_.f(node.g, node.h); }

    std::uint64_t stepAfter(std::uint64_t steps) const {
        return counters().steps + std::min(steps, unlimited - counters().steps);
    }

    const S* space_;
    Rules rules_;
    DepthFirstStack<S> stack_;
    double bound_ = 0;
    std::uint64_t round_ = 0;
    Counters beforeRound_;
    Visit lastVisit_ = Visit::Stopped;
    RoundTally tally_;
    Status status_ = Status::Searching;
};

} // namespace searchlab
