#pragma once

#include "core/playback/recording.hpp"
#include "core/playback/snapshot.hpp"

namespace searchlab {

/// The marks of the step last shown, from which those of the next are quick to make.
struct MarkedStep {
    std::array<Marks, 2> sides;
    std::uint64_t step = 0;
    NodeId nodeCount = 0;

    Mark& at(const NodeFacts& node) { return sides[static_cast<std::size_t>(node.side)][node.place]; }
};

/// Reads one step of a frontier search out of its engine and its recording.
class FrontierMoment {
public:
    FrontierMoment(const Problem& problem, const Rules& rules, const FrontierEngine& engine,
                   const Recording& recording, std::uint64_t step);

    void describe(const std::vector<NodeId>& frontierHead, const Detail& detail, Snapshot& snapshot,
                  MarkedStep& latestMarked) const;

private:
    Role roleOf(NodeId node, const NodeFacts& facts) const;
    std::uint64_t orderOf(NodeId node, Role role) const;
    NodeView view(NodeId node) const;
    NodeView viewWithMove(NodeId node) const;

    std::vector<Successor> successors(const NodeView& parent) const;
    void addBests(Snapshot& snapshot) const;
    Incumbent incumbentOf(const Recording::Best& best) const;
    std::vector<NodeView> latestExpanded(std::size_t count) const;
    std::vector<NodeView> pathTo(NodeId node) const;
    std::vector<NodeView> pathWithSiblings(const std::vector<NodeView>& path, std::size_t mostSiblings) const;

    Mark markOf(NodeId node, const NodeFacts& facts) const;
    void mark(NodeId node, MarkedStep& marked) const;
    MarkedStep unmarked() const;
    void addMarks(Snapshot& snapshot, MarkedStep& latest) const;
    void markGraphSearch(Snapshot& snapshot, MarkedStep& latest) const;
    void unmarkStep(MarkedStep& latest) const;
    MarkedStep markTreeSearch(Snapshot& snapshot) const;

    const Problem& problem_;
    const Rules& rules_;
    const FrontierEngine& engine_;
    const Recording& recording_;
    std::uint64_t step_;
    std::optional<Recording::Step> record_;
    NodeId nodeCount_;
    NodeId firstNew_;
    NodeId goal_ = noNode;
};

} // namespace searchlab
