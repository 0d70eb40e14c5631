#pragma once

#include "core/engine/pacer.hpp"
#include "core/playback/series.hpp"
#include "core/search/memory_block.hpp"

namespace searchlab {

inline constexpr std::uint64_t lookAheadSteps = 1'000'000;

/// One search that can be shown at any step, in any order. It belongs to one thread.
///
/// Work comes in bursts, so that the caller can turn to something else: call `approach` until `canShow`.
/// A step past the end means the last step.
///
/// If memory runs out in new steps, the search ends at the last whole one. If it runs out in a replay or a
/// snapshot, std::bad_alloc is thrown, and the same call may be tried again.
class Timeline {
public:
    struct Setting {
        ProblemPtr problem;
        PreparedRun run;
        Limits limits;
        Guarantee guarantee;
        std::uint64_t recordedSteps = lookAheadSteps; ///< going back among these needs no replay
        /// The source of the events, at step 0. It may be called again, and must then do the same again.
        std::function<std::unique_ptr<Engine>()> start;
        bool countsDepths = false; ///< without it, a search with a frontier gives no `Detail::depths`
    };

    static std::unique_ptr<Timeline> open(Setting setting);
    /// With one of our own algorithms as the source.
    static std::unique_ptr<Timeline> open(ProblemPtr problem, const RunSpec& run, const Limits& limits,
                                          const Task& task = {}, std::uint64_t recordedSteps = lookAheadSteps,
                                          bool countsDepths = false);

    virtual ~Timeline() = default;

    /// How far the search has been taken.
    std::uint64_t knownSteps() const { return knownSteps_; }
    /// Null until the search has ended.
    const std::shared_ptr<const Outcome>& outcome() const { return outcome_; }

    bool canShow(std::uint64_t step) const { return isAtHand(clamped(step)); }
    /// The step that work toward another has got to, which can always be shown.
    virtual std::uint64_t presentStep() const { return knownSteps_; }
    /// `otherBytes` is what the searches that share this one's memory limit hold.
    void approach(std::uint64_t step, std::size_t otherBytes = 0) { workToward(clamped(step), otherBytes); }
    /// Does whatever work is left first.
    Snapshot snapshot(std::uint64_t step, const Detail& detail = {});

    /// Spends an idle moment on making the steps beside this one quick to show.
    virtual void prepareAround(std::uint64_t /*step*/, const Detail& /*detail*/) {}

    virtual std::size_t bytes() const = 0;

    /// Makes the time limit count all of the `seconds` that its caller has taken so far, and not only
    /// searching.
    void countWholeTime(double seconds) { pacer_.setOtherSeconds(seconds - pacer_.seconds()); }

    /// The time of a search that is recorded, or takes turns with others, is too long. After this call its
    /// outcome says so, until `retimeSome` has run it again by itself.
    void wishForOwnTime() { wantsOwnTime_ = true; }
    bool canRetime() const { return wantsOwnTime_ && outcome_ && outcome_->isTimeTooLong; }
    /// One burst. If the second search does not fit in memory, the first time stands.
    void retimeSome(std::size_t otherBytes);
    /// Frees the second search, which then starts over.
    void dropRetiming() { rerun_.reset(); }

protected:
    explicit Timeline(Setting setting);

    virtual bool isAtHand(std::uint64_t step) const = 0;
    virtual void workToward(std::uint64_t step, std::size_t otherBytes) = 0;
    /// The counters, the nodes and the marks. The rest is the same for every search.
    virtual void describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) = 0;

    /// One timed burst into steps that were never taken before.
    void searchOn(Engine& engine, std::uint64_t target, std::size_t otherBytes,
                  const std::function<void(std::uint64_t steps)>& advance);
    void plot(const Counters& counters, double f, bool isReopened = false) {
        series_.add({counters.steps, counters.frontier, counters.expanded, f, isReopened});
    }
    void conclude(Result result);

    const Setting& setting() const { return setting_; }

private:
    class Unsolvable;

    std::uint64_t clamped(std::uint64_t step) const { return outcome_ ? std::min(step, knownSteps_) : step; }
    void addPictures(Snapshot& snapshot) const;

    Setting setting_;
    Pacer pacer_;
    Series series_;
    std::uint64_t knownSteps_ = 0;
    std::shared_ptr<const Outcome> outcome_;
    std::shared_ptr<Outcome> spareOutcome_; ///< made ahead, for when there is no memory left to make one
    bool wantsOwnTime_ = false;
    std::unique_ptr<Engine> rerun_;
    Pacer rerunPacer_{Limits()};
    MemoryBlock headroom_; ///< given back at the end, so that there is room to show it
};

/// How much of the current path a snapshot holds.
std::size_t pathNodesShown(const Problem& problem);
/// How many levels a tree that is not whole has.
inline constexpr std::size_t partialTreeLevels = 24;

} // namespace searchlab
