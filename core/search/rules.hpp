#pragma once

#include <cstdint>
#include <limits>

// The settings of docs/search-rules.md, with every default already filled in.
namespace searchlab {

enum class Algorithm { Bfs, Dfs, Ids, Ucs, Greedy, AStar, IdaStar };
enum class GoalTest { Expand, Generate };
enum class Ties { Fifo, Lifo, Alphabetical, LowH, LowG };
/// The listed orders are a graph's, and the compass orders a grid's: `resolveRules` gives them to no other.
enum class Order { Forward, Reverse, Listed, ListedReverse, Compass, CompassReverse };
enum class Duplicates { None, Parent, Path, Closed, Reopen, Reached };

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

constexpr bool usesHeuristic(Algorithm algorithm) {
    return algorithm == Algorithm::Greedy || algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar;
}

constexpr bool usesWeight(Algorithm algorithm) {
    return algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar;
}

constexpr bool isDeepening(Algorithm algorithm) {
    return algorithm == Algorithm::Ids || algorithm == Algorithm::IdaStar;
}

constexpr bool isBestFirst(Algorithm algorithm) {
    return algorithm == Algorithm::Ucs || algorithm == Algorithm::Greedy || algorithm == Algorithm::AStar;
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

    /// Uninformed searches have h = 0, so their f is g.
    constexpr double f(double g, double h) const {
        if (algorithm == Algorithm::Greedy) {
            return h;
        }
        return weight == 0 ? g : g + weight * h; // 0 times an infinite h is no number
    }

    /// Whether a waiting node stays on the frontier when a cheaper path to its state turns up.
    constexpr bool keepsDearerNodes() const {
        return duplicates == Duplicates::Reached && isBestFirst(algorithm);
    }

    bool operator==(const Rules&) const = default;
};

} // namespace searchlab
