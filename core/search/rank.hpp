#pragma once

#include "core/search/cost.hpp"
#include "core/search/events.hpp"
#include "core/search/node.hpp"
#include "core/search/rules.hpp"

namespace searchlab {

/// A node's place in a best-first frontier.
struct Rank {
    double f;
    double tie; ///< the h or g that breaks a tie, or else 0
    NodeId node;
    Side side = Side::Forward;

    static Rank of(NodeId node, double g, double h, const Rules& rules, Side side = Side::Forward) {
        const double tie = rules.ties == Ties::LowH   ? comparable(h)
                           : rules.ties == Ties::LowG ? comparable(g)
                                                      : 0;
        return {comparable(rules.f(g, h)), tie, node, side};
    }
};

/// The total order of a best-first frontier. `precedes` compares two nodes' states alphabetically.
bool isTakenBefore(const Rank& a, const Rank& b, Ties ties, const auto& precedes) {
    if (a.f != b.f) {
        return a.f < b.f;
    }
    if (a.side != b.side) {
        return a.side == Side::Forward;
    }
    if (a.tie != b.tie) {
        return a.tie < b.tie;
    }
    if (ties == Ties::Alphabetical) {
        return precedes(a.node, b.node) || (!precedes(b.node, a.node) && a.node < b.node);
    }
    return takesNewestFirst(ties) ? a.node > b.node : a.node < b.node;
}

} // namespace searchlab
