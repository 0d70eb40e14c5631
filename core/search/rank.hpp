#pragma once

#include "core/search/cost.hpp"
#include "core/search/node.hpp"
#include "core/search/rules.hpp"

namespace searchlab {

/// A node's place in a best-first frontier.
struct Rank {
    double f;
    double h; ///< 0 unless ties go to the lower h
    NodeId node;

    static Rank of(NodeId node, double g, double h, const Rules& rules) {
        return {comparable(rules.f(g, h)), rules.ties == Ties::LowH ? comparable(h) : 0, node};
    }
};

/// The total order of a best-first frontier. `precedes` compares two nodes' states alphabetically.
bool isTakenBefore(const Rank& a, const Rank& b, Ties ties, const auto& precedes) {
    if (a.f != b.f) {
        return a.f < b.f;
    }
    if (a.h != b.h) {
        return a.h < b.h;
    }
    if (ties == Ties::Alphabetical) {
        return precedes(a.node, b.node) || (!precedes(b.node, a.node) && a.node < b.node);
    }
    return ties == Ties::Fifo ? a.node < b.node : a.node > b.node;
}

} // namespace searchlab
