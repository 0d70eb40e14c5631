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
};

struct Successor {
    NodeView node; ///< has an id and an h only if its fate made a node
    Fate fate = Fate::Added;
    std::optional<NodeView> rival; ///< the older node that it replaced or lost to
    Mark markBefore;               ///< its place on the map before this step
};

struct SeriesPoint {
    std::uint64_t step = 0;
    std::uint64_t frontier = 0;
    std::uint64_t expanded = 0;
    double f = 0; ///< of the node taken
    bool isReopened = false;
};

/// Where a deepening search stands.
struct Round {
    std::uint64_t number = 0;
    double bound = 0;
    std::uint64_t depth = 0;
    Visit visit = Visit::Expanded;
};

struct Snapshot {
    Rules rules;
    Counters counters;

    std::optional<NodeView> current; ///< the node taken; empty at step 0
    bool wasTied = false;            ///< another waiting node had the same f
    /// Of the current node; in a deepening search, those skipped on the way to it.
    std::vector<Successor> successors;
    std::optional<Round> round;

    std::vector<NodeView> frontier; ///< the first few, next first
    std::vector<NodeView> expanded; ///< the last few, latest last
    std::vector<NodeView> path;     ///< its last nodes, ending at the current one
    std::vector<NodeView> tree;     ///< parents before their children
    bool treeIsWhole = true;        ///< if not, it is the end of the path with its siblings
    Marks marks;                    ///< by place, on a map
    std::vector<SeriesPoint> series;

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
};

} // namespace searchlab
