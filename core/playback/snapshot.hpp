#pragma once

#include "core/analysis/outcome.hpp"
#include "core/playback/marks.hpp"

// One step of one search as plain values of bounded size, which is all that a view gets to see.
namespace searchlab {

inline constexpr std::uint64_t noParent = unlimited;

struct NodeView {
    std::uint64_t id = 0;
    std::uint64_t parent = noParent;
    State state;
    QString move; ///< the one that led here; set in paths, trees and successors
    double g = 0;
    double h = 0;
    double f = 0;
    Role role = Role::Waiting;
    std::uint64_t order = 0; ///< the step that took it, if known
    bool isNew = false;      ///< added by this step
    bool isReopened = false;
    Side side = Side::Forward;   ///< backward, g counts from a goal and the move leads to the parent
    bool isBackedUp = false;     ///< f has been raised above its own g and h, from below or from its parent
    std::optional<double> limit; ///< on the path, the f above which the search backs out of this node
    Rank rank{};                 ///< its place in a frontier
};

/// The cheapest solution that a search has found, and goes on trying to beat.
struct Incumbent {
    double cost = 0;
    std::vector<State> path;
    std::optional<std::size_t> meeting; ///< where on the path the two sides met
    bool isNew = false;                 ///< found in this step
    double lowerBound = 0;              ///< with two frontiers, what any solution yet to be found must cost
};

struct Successor {
    NodeView node; ///< has an id and an h only if its fate made a node
    Fate fate = Fate::Added;
    std::optional<NodeView> rival;    ///< the older node that it replaced or lost to
    Mark markBefore;                  ///< its place on the map before this step
    std::optional<Incumbent> meeting; ///< if it met the other side, at less than any meeting before
    State parent; ///< where successors come one at a time, the node that the search had gone back to for it
};

struct SeriesPoint {
    std::uint64_t step = 0;
    std::uint64_t frontier = 0;
    std::uint64_t expanded = 0;
    double f = 0; ///< of the node taken
    bool isReopened = false;
};

/// Depth is in moves from the start or, on the backward side, from a goal.
struct DepthPoint {
    std::uint64_t depth = 0;
    std::uint64_t expanded = 0;

    bool operator==(const DepthPoint&) const = default;
};

/// Where a search that keeps only a path stands. One without rounds is always in round 1.
struct Round {
    std::uint64_t number = 0;
    double bound = 0;
    std::uint64_t depth = 0;
    Visit visit = Visit::Expanded;
};

/// One round of a deepening search, whole or as far as it has come.
struct RoundView {
    std::uint64_t number = 0;
    double bound = 0;
    std::uint64_t steps = 0;
    std::uint64_t expanded = 0;
    std::vector<NodeView> tree; ///< empty if it is too large
};

struct Snapshot {
    Rules rules;
    Counters counters;

    std::optional<NodeView> current; ///< the node taken; empty at step 0
    bool wasTied = false;            ///< another waiting node had the same f
    /// Of the current node; where they are made one at a time, those skipped on the way to it.
    std::vector<Successor> successors;
    std::vector<NodeView> cut;      ///< the first few that this step took off the frontier unexpanded
    std::vector<NodeView> backedUp; ///< left on the way to this step, deepest first, each with its new f
    std::optional<Incumbent> best;
    std::optional<Incumbent> formerBest; ///< the one that a new best has beaten
    std::optional<Round> round;
    std::vector<RoundView> rounds; ///< in order, ending with this one; at most some hundreds

    std::vector<NodeView> frontier; ///< the first few, next first, of both sides
    std::vector<NodeView> expanded; ///< the last few, latest last
    std::vector<NodeView> path;     ///< its last nodes, ending at the current one
    std::vector<NodeView> tree; ///< parents before their children; each goal is a root of the backward side
    bool treeIsWhole = true;    ///< if not, it is the end of the path with its siblings
    Marks marks;                ///< by place, on a map
    Marks backwardMarks;        ///< the same for the search from the goals, if there is one
    std::vector<SeriesPoint> series;
    std::vector<DepthPoint> depths; ///< every one, unless there are thousands

    std::optional<State> repeated;  ///< a state that the path has twice
    std::optional<Working> working; ///< h of the current node, or at step 0 of the start
    std::optional<double> startH;
    std::shared_ptr<const Outcome> outcome; ///< only at the last step
};

/// How much a snapshot holds.
struct Detail {
    std::size_t listRows = 200;
    std::size_t treeNodes = 400; ///< 0 for no tree
    bool pictures = true;        ///< path, marks, series and working
    bool depths = false;         ///< the nodes expanded at each
};

} // namespace searchlab
