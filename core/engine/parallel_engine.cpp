#include "core/engine/parallel_engine.hpp"

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

namespace searchlab {
namespace {

constexpr unsigned mostThreads = 256;
constexpr std::uint64_t stepsBeforeHelp = 65536;
constexpr std::uint64_t stretchesPerAdvance = 16;
constexpr std::uint64_t shortestStretch = 64;
constexpr std::uint64_t longestStretch = 16384;
constexpr std::size_t stretchesAheadPerThread = 64;

/// Every stretch is a copy of the stack, which a path without end would make dear.
bool isCheapToCopy(const Engine& engine) {
    return engine.bytesByNextCheck() < 65536;
}

std::unique_ptr<DeepeningEngine> copyWithoutCounts(const DeepeningEngine& engine) {
    auto copy = engine.clone();
    RoundTally tally = engine.tally();
    tally.counters.steps = tally.counters.expanded = tally.counters.generated = 0;
    std::ranges::fill(tally.expandedByDepth, 0);
    copy->setTally(tally);
    return copy;
}

} // namespace

/// The rest of a round as a list of stretches in search order, and the threads that work on it.
///
/// A thread takes the first stretch that is free, searches a little of it, and leaves the remainder as two
/// new ones. So all work stays close to the lead, and little is wasted when the goal turns up.
class ParallelEngine::Crew {
public:
    explicit Crew(unsigned threads) : reach_(threads * stretchesAheadPerThread) {
        try {
            while (helpers_.size() + 1 < threads) {
                helpers_.emplace_back([this](const std::stop_token& stop) { help(stop); });
            }
        } catch (const std::exception&) {
            reach_ = (helpers_.size() + 1) * stretchesAheadPerThread; // no more threads or memory to be had
        }
    }

    void setStretchLength(std::uint64_t steps) {
        const std::scoped_lock lock(mutex_);
        length_ = std::clamp(steps, shortestStretch, longestStretch);
    }

    bool isIdle() {
        const std::scoped_lock lock(mutex_);
        return stretches_.empty();
    }

    void begin(std::unique_ptr<DeepeningEngine> search) {
        const std::scoped_lock lock(mutex_);
        stretches_.push_back({std::move(search)});
    }

    /// Lends a hand until the first stretch is searched. Null if that went wrong.
    const DeepeningEngine* finishFront() {
        std::unique_lock lock(mutex_);
        while (stretches_.front().stage != Stage::Searched) {
            if (!work(lock)) {
                changed_.wait(lock);
            }
        }
        return stretches_.front().search.get();
    }

    std::unique_ptr<DeepeningEngine> takeFront() {
        const std::scoped_lock lock(mutex_);
        auto search = std::move(stretches_.front().search);
        stretches_.pop_front();
        changed_.notify_all();
        return search;
    }

private:
    enum class Stage { Free, Taken, Searched };

    struct Stretch {
        std::unique_ptr<DeepeningEngine> search;
        Stage stage = Stage::Free;
    };

    using Stretches = std::list<Stretch>;

    void help(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (!stop.stop_requested()) {
            if (!work(lock)) {
                changed_.wait(lock, stop, [this] { return firstFree() != stretches_.end(); });
            }
        }
    }

    Stretches::iterator firstFree() {
        auto stretch = stretches_.begin();
        for (std::size_t ahead = 0; ahead < reach_ && stretch != stretches_.end(); ++ahead, ++stretch) {
            if (stretch->stage == Stage::Free) {
                return stretch;
            }
        }
        return stretches_.end();
    }

    /// Returns whether there was anything to do.
    bool work(std::unique_lock<std::mutex>& lock) {
        const auto stretch = firstFree();
        if (stretch == stretches_.end()) {
            return false;
        }
        stretch->stage = Stage::Taken;
        const std::uint64_t length = length_;
        lock.unlock();
        Stretches remainder = searchPartOf(*stretch, length);
        lock.lock();
        stretch->stage = Stage::Searched;
        stretches_.splice(std::next(stretch), remainder);
        changed_.notify_all();
        return true;
    }

    static Stretches searchPartOf(Stretch& stretch, std::uint64_t length) {
        Stretches remainder;
        try {
            DeepeningEngine& search = *stretch.search;
            search.advanceInRound(length);
            if (!isCheapToCopy(search)) {
                stretch.search.reset();
            } else if (search.status() == Status::Searching && !search.isRoundOver()) {
                remainder.push_back({copyWithoutCounts(search)});
                if (auto later = remainder.front().search->splitOff()) {
                    remainder.push_back({std::move(later)});
                }
            }
        } catch (...) {
            // The lead meets the same fault on the caller's thread, unless the search ends before it.
            stretch.search.reset();
        }
        return remainder;
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Stretches stretches_;
    std::uint64_t length_ = shortestStretch;
    std::atomic<std::size_t> reach_;
    std::vector<std::jthread> helpers_; // last, so that they are joined before the rest is destroyed
};

ParallelEngine::ParallelEngine(std::unique_ptr<DeepeningEngine> lead, unsigned threads)
    : lead_(std::move(lead)), threads_(std::min(threads, mostThreads)) {}

ParallelEngine::~ParallelEngine() = default;

void ParallelEngine::advance(std::uint64_t steps) {
    const std::uint64_t done = counters().steps;
    const std::uint64_t lastStep = done + std::min(steps, unlimited - done);
    const bool isLong = steps >= stretchesPerAdvance * shortestStretch && lastStep > stepsBeforeHelp;
    if (!crew_ && isLong && threads_ != 1 && isCheapToCopy(*lead_)) {
        crew_ = std::make_unique<Crew>(threads_ == 0 ? std::max(1U, std::thread::hardware_concurrency())
                                                     : threads_);
    }
    if (crew_ && isLong) {
        crew_->setStretchLength(steps / stretchesPerAdvance);
    }
    while (crew_ && status() == Status::Searching && counters().steps < lastStep && leapBefore(lastStep)) {
    }
    lead_->advance(lastStep - counters().steps);
    if (status() != Status::Searching) {
        crew_.reset();
    }
}

/// Returns false if the lead has to go on by itself.
bool ParallelEngine::leapBefore(std::uint64_t lastStep) {
    if (crew_->isIdle()) {
        lead_->advance(1); // which begins a round, if one is over
        beforeFront_ = lead_->tally();
        crew_->begin(copyWithoutCounts(*lead_));
        return true;
    }
    const DeepeningEngine* front = crew_->finishFront();
    const RoundTally tally = front == nullptr ? beforeFront_ : beforeFront_.followedBy(front->tally());
    if (front == nullptr || tally.counters.expanded >= lead_->rules().maxExpanded) {
        crew_.reset();
        return false;
    }
    if (tally.counters.steps >= lastStep) {
        return false;
    }
    lead_ = crew_->takeFront();
    lead_->takeBackSplits();
    lead_->setTally(beforeFront_ = tally);
    return true;
}

void ParallelEngine::stop(Status reason) {
    crew_.reset();
    lead_->stop(reason);
}

} // namespace searchlab
