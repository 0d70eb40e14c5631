#pragma once

#include "core/search/engine.hpp"

namespace searchlab {

/// Counts the expansions at each depth of a search with a frontier, for the steps that a Recording can read:
/// the first ones, and the engine's present.
class DepthRecord {
public:
    /// Where every move costs 1, a node's g is its depth and none need be stored.
    DepthRecord(std::uint64_t stepsToKeep, bool isDepthG) : stepsToKeep_(stepsToKeep), isDepthG_(isDepthG) {}

    /// After each step of the engine.
    void note(NodeId taken, const FrontierEngine& engine);
    /// For a replay from step 0.
    void restart();

    const DepthCounts& countsAt(std::uint64_t step);
    std::size_t bytes() const;

private:
    static constexpr std::uint32_t notExpanded = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t depthOf(NodeId node, const FrontierEngine& engine);

    std::uint64_t stepsToKeep_;
    bool isDepthG_;
    FlatArray<std::uint32_t> ofNode_;
    FlatArray<std::uint32_t> ofStep_; ///< from step 1

    DepthCounts present_;
    std::uint64_t presentStep_ = 0;
    std::uint64_t presentExpanded_ = 0;
    DepthCounts past_; ///< at the kept step that was asked for last
    std::uint64_t pastStep_ = 0;
};

} // namespace searchlab
