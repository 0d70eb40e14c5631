#pragma once

#include "core/playback/depth_record.hpp"
#include "core/playback/frontier_lookup.hpp"
#include "core/playback/frontier_moment.hpp"
#include "core/playback/timeline.hpp"

namespace searchlab {

/// Goes back by looking steps up in a recording, and past its end by searching again from the start.
class FrontierTimeline final : public Timeline {
public:
    FrontierTimeline(Setting setting, std::unique_ptr<FrontierEngine> engine);

    std::uint64_t presentStep() const override;
    void prepareAround(std::uint64_t step, const Detail& detail) override;
    std::size_t bytes() const override;

private:
    bool isAtHand(std::uint64_t step) const override;
    void workToward(std::uint64_t step, std::size_t otherBytes) override;
    void describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) override;

    std::size_t bytesBesideEngine() const;
    void replayToward(std::uint64_t step);
    void takeSteps(std::uint64_t count, bool areNew);

    std::unique_ptr<FrontierEngine> engine_; ///< null after a replay has run out of memory
    Recording recording_;
    FrontierLookup lookup_;
    std::optional<DepthRecord> depths_;
    MarkedStep latestMarked_;
    Pacer replayPacer_{{.maxBytes = std::numeric_limits<std::size_t>::max()}};
};

} // namespace searchlab
