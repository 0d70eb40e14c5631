#pragma once

#include "core/engine/engine.hpp"

#include <optional>

namespace searchlab {

/// The history of a frontier search, beyond what its nodes already tell.
///
/// The first steps are kept for good. Of later ones only the last few are, so past them just the
/// engine's own present can be read. A replay makes the same nodes, so the record holds for its engine too.
class Recording {
public:
    struct Step {
        NodeId taken;
        std::span<const FrontierLog::Event> events;
    };

    explicit Recording(std::uint64_t stepsToKeep) : stepsToKeep_(stepsToKeep) { leftAt_.append(never); }

    /// Takes one step of the engine. Returns false if the search ended instead. If it throws, the earlier
    /// steps can still be read and replayed, but no new one may follow.
    bool step(FrontierEngine& engine);

    std::uint64_t keptSteps() const { return tallies_.size(); }
    std::size_t bytes() const;

    // These are for a step that is kept, or else the engine's latest.
    std::optional<Step> stepAt(std::uint64_t step) const;
    Counters countersAt(std::uint64_t step, const FrontierEngine& engine) const;
    NodeId nodeCountAt(std::uint64_t step, const FrontierEngine& engine) const;

    bool isWaitingAt(std::uint64_t step, NodeId node, Standing now) const {
        return step <= keptSteps() ? leftAt_[node] > step : now == Standing::Waiting;
    }

    /// The kept step at which the node left the frontier, or 0.
    std::uint64_t stepOfLeaving(NodeId node) const {
        return node < leftAt_.size() && leftAt_[node] != never ? leftAt_[node] : 0;
    }
    bool isReopened(NodeId node) const { return std::ranges::binary_search(reopened_, node); }

private:
    static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

    struct Tally {
        std::uint32_t nodeCount;
        std::uint32_t expanded;
        std::uint32_t generated;
        std::uint32_t frontier;
        std::uint32_t maxFrontier;
    };

    void keepLastStep(const FrontierEngine& engine);

    std::uint64_t stepsToKeep_;
    FrontierLog kept_;
    FlatArray<Tally> tallies_; ///< written last, so a step that has one is whole
    FlatArray<std::uint32_t> leftAt_;
    FlatArray<NodeId> reopened_;
    FrontierLog recent_;
    std::uint64_t lastRecentStep_ = 0;
};

} // namespace searchlab
