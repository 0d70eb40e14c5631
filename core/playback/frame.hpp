#pragma once

#include "core/playback/snapshot.hpp"

namespace searchlab {

/// Searches to be run in lockstep on one problem, under one memory limit.
struct Job {
    ProblemPtr problem;
    std::vector<RunSpec> runs;
    Limits limits;
    Detail detail;
};

/// What is asked for with a step.
enum class Wish {
    Step,
    OrWhereItIs,  ///< a step that would take a replay gives way to the one that the search is at
    WithPrevious, ///< also the step before
};

/// What the worker has to show.
struct Frame {
    /// For a `catch (...)`: gives up for that reason. Needs no memory.
    void noteCurrentException() noexcept;

    /// One for each run; null until the first are ready. A run that has ended stays at its last step.
    std::shared_ptr<const std::vector<Snapshot>> snapshots;
    std::shared_ptr<const Snapshot> previous; ///< of the first run, one step earlier; only on request
    std::uint64_t step = 0;
    std::uint64_t request = 0; ///< the latest request that has been met in full

    std::uint64_t knownSteps = 0;
    bool isComplete = false;    ///< every run has ended, so knownSteps is the last step
    bool isLookingAhead = true; ///< knownSteps is still rising unasked

    QString activity;         ///< what keeps the worker from meeting the request, if it takes a while
    double fraction = -1;     ///< how far that has come, if known
    QString error;            ///< why the worker has given up; the snapshots are the last that it made
    bool mayTryAgain = false; ///< the machine was short of memory or threads, which may pass

    /// Once several runs have ended: the cost of a shortest solution, if it could be found.
    std::optional<double> shortestCost;
    bool isJudged = false; ///< the search for that cost is over
};

} // namespace searchlab
