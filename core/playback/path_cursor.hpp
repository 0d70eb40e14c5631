#pragma once

#include "core/playback/snapshot.hpp"

#include <deque>

namespace searchlab {

/// Steps a copy of a search that keeps only a path, and turns its latest events into a snapshot.
class PathCursor {
public:
    PathCursor(const Problem& problem, const PreparedRun& run, std::unique_ptr<PathEngine> engine);

    /// Whether, going on to step `last`, it will have seen all steps after `first` and not many more.
    bool canWatch(std::uint64_t first, std::uint64_t last) const;
    void watchUntil(std::uint64_t last, std::size_t visitsWanted);

    const PathEngine& engine() const { return *engine_; }
    /// The latest nodes taken. A node's id is the step that took it.
    const std::deque<NodeView>& visits() const { return visits_; }
    void describe(const Detail& detail, Snapshot& snapshot) const;

private:
    std::uint64_t step() const { return engine_->counters().steps; }
    void watchStep();
    Visit visit() const;

    NodeView viewOf(PathEngine::PathNode node, const State* parent) const;
    NodeView pathNode(const PathEngine& engine, std::size_t depth) const;
    std::vector<NodeView> path(std::size_t mostNodes) const;
    bool isSkipped(const State& state, std::size_t depth, const PathEngine& engine) const;
    std::vector<Successor> skippedSuccessors() const;
    std::vector<Successor> madeSuccessors(const NodeView& parent) const;
    std::optional<Role> roleOfEarlierSibling(std::size_t depth, double f) const;
    std::vector<NodeView> childrenShown(const NodeView& parent, const NodeView* next,
                                        std::uint64_t& nextId) const;
    std::vector<NodeView> pathWithSiblings(const std::vector<NodeView>& path) const;
    void addPictures(const Detail& detail, Snapshot& snapshot) const;

    const Problem& problem_;
    const PreparedRun& run_;
    std::unique_ptr<PathEngine> engine_;
    std::unique_ptr<PathEngine> before_; ///< a step earlier
    Events events_;                      ///< of the latest step
    std::deque<NodeView> visits_;
    std::vector<std::uint64_t> idAtDepth_;
};

/// On a map, marks the places of the tree, and over them those of the path.
void markPlacesOnPath(Snapshot& snapshot, const Problem& problem);

} // namespace searchlab
