#pragma once

#include "core/engine/parallel_engine.hpp"
#include "core/playback/timeline.hpp"

#include <deque>

namespace searchlab {

/// A deepening search is only its path, so it goes back by replaying from a nearby copy of itself.
class DeepeningTimeline final : public Timeline {
public:
    explicit DeepeningTimeline(Setting setting);

    std::size_t bytes() const override { return lead_->bytesByNextCheck() + checkpointBytes_; }

private:
    bool isAtHand(std::uint64_t step) const override { return step <= knownSteps(); }
    void workToward(std::uint64_t step, std::size_t otherBytes) override;
    void describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) override;

    void takeSteps(std::uint64_t count);
    void keepCheckpoint();
    void moveCursorTo(std::uint64_t step, std::size_t visitsWanted);
    void watchStep();
    std::vector<Successor> skippedSince(const DeepeningEngine& before) const;

    NodeView pathNode(std::size_t depth) const;
    std::vector<NodeView> path(std::size_t mostNodes) const;
    std::vector<NodeView> pathWithSiblings(const std::vector<NodeView>& path) const;
    void addPictures(const Detail& detail, Snapshot& snapshot) const;

    std::unique_ptr<ParallelEngine> lead_;
    std::vector<std::unique_ptr<DeepeningEngine>> checkpoints_;
    std::size_t checkpointBytes_ = 0;
    std::uint64_t checkpointSpacing_ = 16384;

    std::unique_ptr<DeepeningEngine> cursor_; ///< at the step shown last
    std::deque<NodeView> visits_; ///< the cursor's latest; a node's id is the step that visited it
    std::vector<Successor> skipped_;
    std::vector<std::uint64_t> idAtDepth_;
};

} // namespace searchlab
