#pragma once

#include "core/search/cost.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

// The settings of docs/search-rules.md, with every default already filled in.
namespace searchlab {

enum class Algorithm {
    Bfs,
    Dfs,
    Ids,
    Ucs,
    Greedy,
    AStar,
    IdaStar,
    Dls,
    Rbfs,
    Beam,
    HillClimbing,
    BranchAndBound,
    Bidirectional,
    BidirectionalAStar
};
enum class GoalTest { Expand, Generate };
enum class Ties { Fifo, Lifo, Alphabetical, LowH, LowG };
/// The listed orders are a graph's, and the compass orders a grid's: `resolveRules` gives them to no other.
enum class Order { Forward, Reverse, Listed, ListedReverse, Compass, CompassReverse };
enum class Duplicates { None, Parent, Path, Closed, Reopen, Reached };

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// What an algorithm prefers in a node. From G on it is a value, of which the lowest is best.
enum class Priority {
    Oldest,
    Deepest, ///< the first successor of the latest expansion
    G,
    H,
    F,           ///< g + w·h
    MeetInMiddle ///< max(g + h, 2g)
};

/// What makes an algorithm leave a node unexpanded.
enum class Bound {
    None,
    RisingDepth,     ///< a depth, one more in each round
    RisingF,         ///< an f, in each round the lowest that the last one cut off
    Depth,           ///< `Rules::limit`, for one round
    BestSolution,    ///< the cost of the best solution so far, at first `Rules::limit`
    BestAlternative, ///< the lowest f of any other path that it still has
    Width,           ///< it is not among the first `Rules::width` of the frontier
    CurrentH,        ///< it is not the lowest successor, or no lower than its parent
};

constexpr bool isByDepth(Bound bound) {
    return bound == Bound::RisingDepth || bound == Bound::Depth;
}
constexpr bool hasRounds(Bound bound) {
    return bound == Bound::RisingDepth || bound == Bound::RisingF;
}

constexpr bool keepsTable(Duplicates duplicates) {
    return duplicates >= Duplicates::Closed;
}

constexpr bool isReversed(Order order) {
    return order == Order::Reverse || order == Order::ListedReverse || order == Order::CompassReverse;
}

constexpr bool isListed(Order order) {
    return order == Order::Listed || order == Order::ListedReverse;
}

constexpr bool isByCompass(Order order) {
    return order == Order::Compass || order == Order::CompassReverse;
}

/// The same successors, last first. The orders come in such pairs.
constexpr Order opposite(Order order) {
    return static_cast<Order>(static_cast<unsigned>(order) ^ 1U);
}

/// Whether the newest node wins a tie that nothing else decides.
constexpr bool takesNewestFirst(Ties ties) {
    return ties == Ties::Lifo || ties == Ties::LowH;
}

struct Rules {
    Algorithm algorithm = Algorithm::AStar;
    double weight = 1;
    GoalTest goalTest = GoalTest::Expand;
    Ties ties = Ties::LowH;
    Order order = Order::Forward;
    Duplicates duplicates = Duplicates::Reopen;
    std::uint64_t maxExpanded = unlimited;
    Priority priority = Priority::F;
    Bound bound = Bound::None;
    double limit = infinity;
    std::size_t width = 0;
    bool isTraced = false; ///< the search is a student's, and these rules only say what it is meant to be

    /// Uninformed searches have h = 0, so their f is g.
    constexpr double f(double g, double h) const {
        if (priority == Priority::H) {
            return h;
        }
        if (priority == Priority::MeetInMiddle) {
            return g + std::max(g, h);
        }
        return weight == 0 ? g : g + weight * h; // 0 times an infinite h is no number
    }

    /// Whether a waiting node stays on the frontier when a cheaper path to its state turns up.
    constexpr bool keepsDearerNodes() const {
        return duplicates == Duplicates::Reached && priority >= Priority::G;
    }

    bool operator==(const Rules&) const = default;
};

} // namespace searchlab
