#pragma once

#include "core/playback/path_cursor.hpp"
#include "core/playback/timeline.hpp"

namespace searchlab {

/// A search that keeps only a path goes back by replaying from a nearby copy of itself.
class PathTimeline final : public Timeline {
public:
    PathTimeline(Setting setting, std::unique_ptr<PathEngine> engine);

    std::size_t bytes() const override { return lead_->bytesByNextCheck() + checkpointBytes_; }

private:
    struct BegunRound {
        RoundView view; ///< its counts and tree are filled in when it is first shown whole
        Counters before;
    };

    bool isAtHand(std::uint64_t step) const override { return step <= knownSteps(); }
    void workToward(std::uint64_t step, std::size_t otherBytes) override;
    void describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) override;

    void takeSteps(std::uint64_t count);
    void keepCheckpoint();
    void moveTo(std::optional<PathCursor>& cursor, std::uint64_t step, std::size_t visitsWanted) const;
    std::vector<RoundView> roundsUpTo(const Snapshot& snapshot, const PathEngine& engine);

    std::unique_ptr<PathEngine> lead_;
    std::vector<std::unique_ptr<PathEngine>> checkpoints_;
    std::size_t checkpointBytes_ = 0;
    std::uint64_t checkpointSpacing_ = 16384;
    std::vector<BegunRound> rounds_;   ///< past the recorded steps, a short one may be missed
    std::optional<PathCursor> cursor_; ///< at the step shown last
};

} // namespace searchlab
