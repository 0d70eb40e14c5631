#pragma once

#include "core/search/engine.hpp"

namespace searchlab {

/// A deepening search on several threads, which stops at any step exactly as it would on one.
///
/// Helpers search stretches of the round that lie just ahead. The lead is always a true state of the
/// one-thread search: it leaps over finished stretches in order, and walks into one that it must stop in.
class ParallelEngine final : public PathEngine {
public:
    /// 0 threads means all cores. Helpers start only once the search has proved long.
    ParallelEngine(std::unique_ptr<DeepeningEngine> lead, unsigned threads);
    ParallelEngine(const ParallelEngine&) = delete;
    ParallelEngine& operator=(const ParallelEngine&) = delete;
    ~ParallelEngine() override;

    const DeepeningEngine& lead() const { return *lead_; }

    void step(Events& events) override { lead_->step(events); }
    void advance(std::uint64_t steps) override;
    void stop(Status reason) override;

    Status status() const override { return lead_->status(); }
    const Counters& counters() const override { return lead_->counters(); }
    Solution solution() const override { return lead_->solution(); }
    std::uint64_t stepsBetweenMemoryChecks() const override { return lead_->stepsBetweenMemoryChecks(); }
    std::size_t bytesByNextCheck() const override { return lead_->bytesByNextCheck(); }

    std::unique_ptr<PathEngine> checkpoint() const override { return lead_->clone(); }
    std::size_t pathLength() const override { return lead_->pathLength(); }
    PathNode pathNode(std::size_t depth) const override { return lead_->pathNode(depth); }
    double lastF() const override { return lead_->lastF(); }
    const DepthCounts& expandedByDepth() const override { return lead_->expandedByDepth(); }
    double bound() const override { return lead_->bound(); }
    std::uint64_t round() const override { return lead_->round(); }
    Counters beforeRound() const override { return lead_->beforeRound(); }

private:
    class Crew;

    bool leapBefore(std::uint64_t lastStep);

    std::unique_ptr<DeepeningEngine> lead_;
    unsigned threads_;
    std::unique_ptr<Crew> crew_;
    RoundTally beforeFront_; ///< the search up to the crew's first stretch
};

} // namespace searchlab
