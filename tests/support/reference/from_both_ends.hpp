#pragma once

#include "tests/support/reference/with_frontier.hpp"

namespace searchlab::testing {

/// bidirectional and bidirectional-astar.
class PlainBidirectional {
public:
    explicit PlainBidirectional(PlainSearch& search) : search_(search), out_(search.out) {
        forward_.offer(search.root(search.problem().start()));
        for (const State& goal : search.problem().goalStates()) {
            backward_.offer(search.root(goal, Side::Backward));
        }
        out_.counters.frontier = out_.counters.maxFrontier = 1 + backward_.nodes.size();
    }

    void run() {
        if (search_.problem().isGoal(search_.problem().start())) {
            ++out_.counters.steps;
            const PlainNode start = forward_.take();
            record(start);
            search_.succeed(start);
        }
        while (search_.isSearching()) {
            step();
        }
    }

private:
    void step() {
        if (search_.isAtLimit()) {
            out_.status = Status::ExpansionLimit;
            return;
        }
        ++out_.counters.steps;
        record(expandFirst(isBelow(lowestPriority(backward_), lowestPriority(forward_)) ? Side::Backward
                                                                                        : Side::Forward));
        const bool hasRunDry = forward_.nodes.empty() || backward_.nodes.empty();
        if (best_ && (hasRunDry || !isBelow(leastCostOfAnyOtherPath(), best_->g))) {
            search_.succeed(*best_);
        } else if (hasRunDry) {
            out_.status = Status::NoSolution;
        }
    }

    PlainNode expandFirst(Side side) {
        const bool isForward = side == Side::Forward;
        PlainFrontier& own = isForward ? forward_ : backward_;
        const PlainFrontier& other = isForward ? backward_ : forward_;
        PlainNode node = own.take();
        ++out_.counters.expanded;
        for (const Transition& move : isForward ? search_.moves(node) : movesInto(node)) {
            const PlainNode child = *search_.make(node, move, side);
            if (const auto met = other.cheapest(child.state()); own.offer(child) && met) {
                meet(isForward ? child : *met, isForward ? *met : child);
            }
        }
        return node;
    }

    std::vector<Transition> movesInto(const PlainNode& node) const {
        std::vector<Transition> moves = search_.problem().predecessors(node.state());
        if (isReversed(search_.rules().order)) {
            std::ranges::reverse(moves);
        }
        return moves;
    }

    void meet(const PlainNode& fromStart, const PlainNode& fromGoal) {
        if (!best_ || isBelow(fromStart.g + fromGoal.g, best_->g)) {
            best_ = fromStart;
            best_->g += fromGoal.g;
            best_->path.insert(best_->path.end(), fromGoal.path.rbegin() + 1, fromGoal.path.rend());
        }
    }

    double leastCostOfAnyOtherPath() const {
        const auto g = [](const PlainNode& node) { return node.g; };
        const auto f = [](const PlainNode& node) { return node.g + node.h; };
        return std::max({std::min(lowestPriority(forward_), lowestPriority(backward_)), lowest(forward_, f),
                         lowest(backward_, f), lowest(forward_, g) + lowest(backward_, g)});
    }

    static double lowest(const PlainFrontier& frontier, double (*value)(const PlainNode&)) {
        return value(std::ranges::min(frontier.nodes, {}, value));
    }

    static double lowestPriority(const PlainFrontier& frontier) {
        return frontier.nodes.empty() ? infinity : frontier.priority(frontier.nodes.front());
    }

    void record(const PlainNode& node) {
        std::vector<State> waiting = forward_.states();
        std::ranges::copy(backward_.states(), std::back_inserter(waiting));
        search_.record(node, waiting, waiting.size());
    }

    PlainSearch& search_;
    ReferenceRun& out_;
    PlainFrontier forward_{search_};
    PlainFrontier backward_{search_};
    std::optional<PlainNode> best_;
};

} // namespace searchlab::testing
