#pragma once

#include "core/playback/frame.hpp"

// How the parts of this folder fit:
//
//   Playback   the GUI thread's handle; it never waits for a search
//   Worker     one thread for one job; it keeps a Timeline for each run in lockstep
//   Timeline   one search at any step: its events looked up in a Recording, or heard again by a PathCursor
//   Snapshot   that step as plain values, which core/wording puts into words
namespace searchlab {

class Worker;

class Playback {
public:
    Playback();
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback();

    /// Drops the old job, of which nothing more is seen, and shows step 0 of the new one.
    /// Never throws: a failure, then or later, is the frame's error.
    void start(Job job);
    void stop();

    /// A step past the end means the last one.
    void request(std::uint64_t step, Wish wish = Wish::Step);
    /// Gives up a long jump: stays at the step on show, or where the search is if that would take a replay.
    void halt();

    /// Takes over what the worker has left. Returns whether there was anything new.
    bool collect();
    const Frame& frame() const { return frame_; }
    /// Whether the frame answers the latest request.
    bool isSettled() const { return frame_.request == request_ || !frame_.error.isEmpty(); }

private:
    void launch();

    std::optional<Job> waiting_; ///< for the retired workers
    std::uint64_t wanted_ = 0;
    std::unique_ptr<Worker> worker_;
    std::vector<std::unique_ptr<Worker>> retired_; ///< cancelled, and still freeing their searches
    std::uint64_t request_ = 0;
    Frame frame_;
};

} // namespace searchlab
