#pragma once

#include "core/playback/frame.hpp"
#include "core/playback/timeline.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace searchlab {

/// The thread that runs one job. It shares only the latest request and the latest frame, under a mutex.
/// Its searches are made and freed on that thread.
class Worker {
public:
    /// Throws if the thread cannot start. Any later failure arrives as a frame's error.
    explicit Worker(Job job);

    /// Asks for a step, in place of any earlier request. Returns the number that its frame will carry.
    std::uint64_t request(std::uint64_t step, Wish wish);
    /// The latest frame, if it is new since the last call.
    std::optional<Frame> collect();

    void cancel() { thread_.request_stop(); }
    bool hasFinished() const { return hasFinished_; }

private:
    using Clock = std::chrono::steady_clock;

    struct Request {
        std::uint64_t step = 0;
        std::uint64_t number = 1;
        Wish wish = Wish::Step;
    };

    void run(const std::stop_token& stop);
    void serve(const Task& task);
    Request latestRequest();
    void publish(const auto& change);

    bool workToward(std::uint64_t step, Clock::time_point until, const Task& task);
    void lookAhead(Clock::time_point until, const Task& task);
    bool canRetime() const;
    bool retime(Clock::time_point until);
    void show(std::uint64_t step, const std::optional<Request>& request);
    std::shared_ptr<const Snapshot> snapshotBefore(std::uint64_t step);
    void showProgress(std::uint64_t wanted);
    void describeExtent(Frame& frame) const;
    void startShortestSearch();
    void findShortest(const std::vector<Outcome>& outcomes, const Task& task);
    void endShortestSearch(std::optional<double> shortest);

    std::uint64_t nearestAtHand(std::uint64_t step) const;
    std::size_t bytesBeside(const Timeline& timeline) const;
    std::uint64_t slowestKnown() const;
    std::size_t endedRuns() const;
    bool isComplete() const { return endedRuns() == timelines_.size(); }
    bool canLookAhead() const { return !isComplete() && slowestKnown() < lookAheadSteps; }

    Job job_;
    std::vector<std::unique_ptr<Timeline>> timelines_;
    std::uint64_t stride_ = 1; ///< how many steps the runs take before they wait for each other
    std::shared_ptr<const Snapshot> previous_;
    Clock::time_point nextProgress_;
    bool hasSoughtShortest_ = false;
    std::atomic<bool> isSeekingShortest_ = false;
    std::jthread shortestSearch_;

    std::mutex mutex_;
    std::condition_variable_any wakeUp_;
    Request request_;
    Frame frame_;
    bool frameIsNew_ = false;
    std::atomic<bool> hasFinished_ = false;
    std::jthread thread_; // last, so that it is joined before the rest is destroyed
};

} // namespace searchlab
