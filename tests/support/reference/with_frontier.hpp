#pragma once

#include "tests/support/reference/plain_search.hpp"

#include <QRegularExpression>

#include <map>

// The searches that take their nodes from one frontier.
namespace searchlab::testing {

/// The waiting nodes as a sorted list, and the rules on duplicates.
class PlainFrontier {
public:
    explicit PlainFrontier(const PlainSearch& search) : search_(search) {}

    double priority(const PlainNode& node) const {
        return search_.is("bidirectional-astar") ? std::max(node.g + node.h, 2 * node.g) : search_.f(node);
    }

    /// Returns whether the node is kept.
    bool offer(const PlainNode& node) {
        if (search_.isDroppedOnPath(node) ||
            (keepsTable(search_.rules().duplicates) && !winsItsPlace(node))) {
            return false;
        }
        const auto key = [this](const PlainNode& other) { return sortKey(other); };
        nodes.insert(std::ranges::upper_bound(nodes, key(node), {}, key), node);
        return true;
    }

    PlainNode take() {
        PlainNode node = nodes.front();
        nodes.erase(nodes.begin());
        if (const auto [earlier, isNew] = taken_.emplace(node.state(), node); node.g < earlier->second.g) {
            earlier->second = node;
        }
        return node;
    }

    /// Of the nodes with this state that wait or were taken.
    std::optional<PlainNode> cheapest(const State& state) const {
        auto best = taken_.contains(state) ? std::optional(taken_.at(state)) : std::nullopt;
        for (const PlainNode& node : nodes) {
            if (node.state() == state && (!best || node.g < best->g)) {
                best = node;
            }
        }
        return best;
    }

    std::vector<State> states() const {
        std::vector<State> all(nodes.size());
        std::ranges::transform(nodes, all.begin(), &PlainNode::state);
        return all;
    }

    std::vector<PlainNode> nodes; ///< next first

private:
    bool winsItsPlace(const PlainNode& child) {
        const std::optional<PlainNode> rival = cheapest(child.state());
        if (!rival) {
            return true;
        }
        const Duplicates duplicates = search_.rules().duplicates;
        const bool isBestFirst = !search_.is("bfs", "dfs");
        const bool isCheaper = isBestFirst && isBelow(child.g, rival->g);
        const auto waiting = std::ranges::find(nodes, child.state(), &PlainNode::state);
        if (waiting == nodes.end() || (duplicates == Duplicates::Reached && isBestFirst)) {
            return isCheaper && duplicates != Duplicates::Closed;
        }
        if (isCheaper || search_.is("dfs")) {
            nodes.erase(waiting);
            return true;
        }
        return false;
    }

    std::tuple<double, double, QString, std::int64_t> sortKey(const PlainNode& node) const {
        if (search_.is("bfs", "dfs")) {
            return {search_.is("dfs") ? -static_cast<double>(node.bornInStep) : 0, 0, {}, node.age};
        }
        const Ties ties = search_.rules().ties;
        const double tie = ties == Ties::LowH ? node.h : ties == Ties::LowG ? node.g : 0;
        return {toNineDecimals(priority(node)), toNineDecimals(tie),
                ties == Ties::Alphabetical ? sortableText(node.state()) : QString(),
                ties == Ties::LowH || ties == Ties::Lifo ? -node.age : node.age};
    }

    /// With its numbers padded, so that 2 comes before 10.
    const QString& sortableText(const State& state) const {
        static const QRegularExpression runs(R"((\d+)|\D+)");
        QString& text = texts_[state];
        if (text.isEmpty()) {
            for (const QRegularExpressionMatch& run : runs.globalMatch(search_.problem().text(state))) {
                text += run.captured().rightJustified(run.capturedLength(1) > 0 ? 9 : 0, '0');
            }
        }
        return text;
    }

    const PlainSearch& search_;
    std::map<State, PlainNode> taken_;
    mutable std::map<State, QString> texts_;
};

inline void expandInto(PlainFrontier& frontier, const PlainNode& node, PlainSearch& search) {
    ++search.out.counters.expanded;
    for (const Transition& move : search.moves(node)) {
        const auto child = search.make(node, move);
        if (child && search.rules().goalTest == GoalTest::Generate &&
            search.problem().isGoal(child->state())) {
            search.succeed(*child);
            return;
        }
        if (child) {
            frontier.offer(*child);
        }
    }
}

/// bfs, dfs, ucs, greedy, astar and beam.
inline void searchWithFrontier(PlainSearch& search) {
    PlainFrontier frontier(search);
    frontier.offer(search.root(search.problem().start()));
    for (bool hasCut = false; search.isSearching();) {
        const PlainNode node = frontier.take();
        const bool isGoal = search.problem().isGoal(node.state());
        if (!isGoal && search.isAtLimit()) {
            search.out.status = Status::ExpansionLimit;
            return;
        }
        ++search.out.counters.steps;
        if (isGoal) {
            search.succeed(node);
        } else {
            expandInto(frontier, node, search);
        }
        if (search.is("beam") && frontier.nodes.size() > search.rules().width) {
            frontier.nodes.resize(search.rules().width);
            hasCut = true;
        }
        search.record(node, frontier.states(), frontier.nodes.size());
        if (search.isSearching() && frontier.nodes.empty()) {
            search.out.status = hasCut ? Status::GaveUp : Status::NoSolution;
        }
    }
}

inline void climb(PlainSearch& search, const PlainNode& node) {
    if (search.problem().isGoal(node.state())) {
        ++search.out.counters.steps;
        search.record(node, {}, 0);
        search.succeed(node);
        return;
    }
    if (search.isAtLimit()) {
        search.out.status = Status::ExpansionLimit;
        return;
    }
    ++search.out.counters.steps;
    ++search.out.counters.expanded;
    std::optional<PlainNode> lowest;
    for (const Transition& move : search.moves(node)) {
        if (const auto child = search.make(node, move); isBelow(child->h, lowest.value_or(node).h)) {
            lowest = child;
        }
    }
    if (lowest) {
        search.record(node, {lowest->state()}, 1);
        climb(search, *lowest);
    } else {
        search.record(node, {}, 0);
        search.out.status = Status::GaveUp;
    }
}

} // namespace searchlab::testing
