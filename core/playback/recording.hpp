#pragma once

#include "core/search/engine.hpp"

namespace searchlab {

/// The events of a search with a frontier, packed: its history, beyond what its nodes already tell.
///
/// The first steps are kept for good. Of later ones only the last few are, so past them just the
/// engine's own present can be read. A replay makes the same nodes, so the record holds for its engine too.
class Recording {
public:
    struct Made {
        NodeId rival : nodeIdBits;
        std::uint32_t fateBits : 32 - nodeIdBits;

        Fate fate() const { return static_cast<Fate>(fateBits); }
    };

    struct Step {
        NodeId taken;
        std::span<const Made> made;
        std::span<const NodeId> cut;
        double bound; ///< 0 until one is set
    };

    struct Best {
        std::uint64_t step;
        NodeId node;
        NodeId meets;
    };

    /// The engine is at step 0.
    Recording(std::uint64_t stepsToKeep, const FrontierEngine& engine);

    /// Takes one step of the engine. Returns false if the search ended instead. If it throws, the earlier
    /// steps can still be read and replayed, but no new one may follow.
    bool step(FrontierEngine& engine);

    /// The node that the latest step took.
    NodeId lastTaken() const { return std::ranges::find(events_, Event::Kind::Taken, &Event::kind)->node; }

    std::uint64_t keptSteps() const { return tallies_.size() - 1; }
    std::size_t bytes() const;

    // These are for a step that is kept, or else the engine's latest.
    std::optional<Step> stepAt(std::uint64_t step) const;
    Counters countersAt(std::uint64_t step, const FrontierEngine& engine) const;
    NodeId nodeCountAt(std::uint64_t step, const FrontierEngine& engine) const;
    bool isWaitingAt(std::uint64_t step, NodeId node, Standing now) const {
        return step <= keptSteps() ? leftAt_[node] > step : now == Standing::Waiting;
    }
    /// Each solution that was the best when it was found, by the end of that step.
    std::span<const Best> bestsUpTo(std::uint64_t step) const;

    /// The kept step at which the node left the frontier, or 0.
    std::uint64_t stepOfLeaving(NodeId node) const {
        return node < leftAt_.size() && leftAt_[node] != never ? leftAt_[node] : 0;
    }
    bool isReopened(NodeId node) const { return std::ranges::binary_search(reopened_, node); }

private:
    static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

    /// Consecutive steps, at four bytes to a successor.
    struct Log {
        struct Entry {
            NodeId taken;
            std::uint32_t madeEnd;
            std::uint32_t cutEnd;
        };

        void append(const Events& events);
        Step operator[](std::size_t index) const;
        void keepLast(std::size_t count);

        FlatArray<Entry> steps;
        FlatArray<Made> made;
        FlatArray<NodeId> cut;
        FlatArray<double> bounds; ///< one for each step since the first that set one
        std::size_t firstBounded = 0;
    };

    struct Tally {
        std::uint32_t nodeCount;
        std::uint32_t expanded;
        std::uint32_t generated;
        std::uint32_t frontier;
        std::uint32_t maxFrontier;
    };

    void noteBest(std::uint64_t step);
    void noteWhoLeft(std::uint32_t step);
    void tally(const FrontierEngine& engine);

    std::uint64_t stepsToKeep_;
    Events events_; ///< of the latest step
    Log kept_;
    FlatArray<Tally> tallies_; ///< from step 0; written last, so a step that has one is whole
    FlatArray<std::uint32_t> leftAt_;
    FlatArray<NodeId> reopened_;
    FlatArray<Best> bests_;

    Log recent_;
    std::uint64_t lastRecentStep_ = 0;
};

} // namespace searchlab
