#pragma once

#include "core/search/cost.hpp"
#include "core/search/events.hpp"
#include "core/search/node.hpp"
#include "core/search/rules.hpp"

#include <bit>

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

/// A Rank as whole numbers, which compare without a branch, in the order of `isTakenBefore` on one side.
struct RankKey {
    /// Under alphabetical ties, `alphabetical` may give the place of the state as far as a number can.
    static RankKey of(const Rank& rank, Ties ties, std::uint64_t alphabetical = 0) {
        return {inOrder(rank.f), ties == Ties::Alphabetical ? alphabetical : inOrder(rank.tie),
                takesNewestFirst(ties) ? ~rank.node : rank.node, rank.node};
    }

    /// `precedes` compares two nodes' states alphabetically.
    bool isBefore(const RankKey& other, Ties ties, const auto& precedes) const {
        if (ties == Ties::Alphabetical && ((f ^ other.f) | (tie ^ other.tie)) == 0) [[unlikely]] {
            return precedes(node, other.node) || (!precedes(other.node, node) && node < other.node);
        }
        const bool winsTie = tie < other.tie + static_cast<std::uint64_t>(age < other.age);
        return f < other.f + static_cast<std::uint64_t>(winsTie);
    }

    static std::uint64_t inOrder(double value) {
        const auto bits = std::bit_cast<std::int64_t>(value);
        return bits ^ ((bits >> 63) | std::numeric_limits<std::int64_t>::min());
    }

    std::uint64_t f = 0;
    std::uint64_t tie = 0;
    NodeId age = 0;
    NodeId node = noNode;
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
