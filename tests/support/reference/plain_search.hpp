#pragma once

#include "tests/support/reference_search.hpp"

#include <cmath>

namespace searchlab::testing {

struct PlainNode {
    std::vector<State> path;
    double g = 0;
    double h = 0;
    std::int64_t age = 0;
    std::int64_t bornInStep = 0;

    const State& state() const { return path.back(); }
};

inline double toNineDecimals(double cost) {
    return std::round(cost * 1e9);
}

inline bool isBelow(double a, double b) {
    return toNineDecimals(a) < toNineDecimals(b);
}

/// What every family of reference searches shares: making nodes, and counting. They go by the algorithm's
/// name, so that a mistake in the rest of its row shows.
class PlainSearch {
public:
    PlainSearch(const Problem& problem, const PreparedRun& run, std::uint64_t maxExpanded)
        : problem_(problem), run_(run), maxExpanded_(maxExpanded) {}

    const Problem& problem() const { return problem_; }
    const Rules& rules() const { return run_.rules; }
    bool is(const auto&... names) const { return ((rowOf(rules().algorithm).name == names) || ...); }
    bool isSearching() const { return out.status == Status::Searching; }
    bool isAtLimit() const { return out.counters.expanded == maxExpanded_; }

    double f(const PlainNode& node) const {
        return is("greedy") ? node.h : rules().weight == 0 ? node.g : node.g + rules().weight * node.h;
    }

    PlainNode root(const State& state, Side side = Side::Forward) {
        return {{state}, 0, h(state, side), ++age_};
    }
    std::vector<Transition> moves(const PlainNode& node) const {
        return problem_.successors(node.state(), rules().order);
    }

    /// Empty for the move back under `parent`.
    std::optional<PlainNode> make(const PlainNode& parent, const Transition& move,
                                  Side side = Side::Forward) {
        if (rules().duplicates == Duplicates::Parent && parent.path.size() > 1 &&
            parent.path.end()[-2] == move.state) {
            return std::nullopt;
        }
        ++out.counters.generated;
        PlainNode child{parent.path, parent.g + move.cost, h(move.state, side), ++age_,
                        static_cast<std::int64_t>(out.counters.steps)};
        child.path.push_back(move.state);
        return child;
    }

    bool isDroppedOnPath(const PlainNode& node) const {
        return rules().duplicates == Duplicates::Path && std::ranges::count(node.path, node.state()) > 1;
    }

    void record(const PlainNode& node, const std::vector<State>& frontier, std::size_t frontierSize) {
        out.counters.frontier = frontierSize;
        out.counters.maxFrontier = std::max(out.counters.maxFrontier, out.counters.frontier);
        out.steps.push_back({node.state(), out.counters, frontier, node.path.size() - 1});
    }

    void succeed(const PlainNode& node) {
        out.status = Status::Solved;
        out.cost = node.g;
        out.path = node.path;
    }

    ReferenceRun out{Status::Searching, {.frontier = 1, .maxFrontier = 1}};

private:
    double h(const State& state, Side side) const {
        const HeuristicPtr& heuristic = side == Side::Forward ? run_.heuristic : run_.backward;
        return heuristic ? heuristic->estimate(state) : 0;
    }

    const Problem& problem_;
    const PreparedRun& run_;
    std::uint64_t maxExpanded_;
    std::int64_t age_ = 0;
};

} // namespace searchlab::testing
