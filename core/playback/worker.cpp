#include "core/playback/worker.hpp"

#include "core/analysis/comparison.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

using namespace std::chrono_literals;

namespace {

constexpr auto slice = 4ms;
constexpr auto progressInterval = 50ms;

} // namespace

Worker::Worker(Job job) : job_(std::move(job)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::uint64_t Worker::request(std::uint64_t step, Wish wish) {
    const std::scoped_lock lock(mutex_);
    request_ = {step, request_.number + 1, wish};
    wakeUp_.notify_one();
    return request_.number;
}

std::optional<Frame> Worker::collect() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(frameIsNew_, false) ? std::optional(frame_) : std::nullopt;
}

Worker::Request Worker::latestRequest() {
    const std::scoped_lock lock(mutex_);
    return request_;
}

void Worker::publish(const auto& change) {
    const std::scoped_lock lock(mutex_);
    change(frame_);
    frameIsNew_ = true;
}

void Worker::run(const std::stop_token& stop) {
    try {
        const Task task{stop, [this](const QString& activity, double fraction) {
                            publish([&](Frame& frame) {
                                frame.activity = activity;
                                frame.fraction = fraction;
                            });
                        }};
        for (const RunSpec& spec : job_.runs) {
            timelines_.push_back(
                Timeline::open(job_.problem, spec, job_.limits, task, lookAheadSteps, job_.detail.depths));
            timelines_.back()->wishForOwnTime();
        }
        serve(task);
    } catch (...) {
        timelines_.clear(); // first, since the window needs memory to show the error
        publish([](Frame& frame) { frame.noteCurrentException(); }); // after a cancel, nobody reads this
    }
    shortestSearch_ = {};
    hasFinished_ = true;
}

void Worker::serve(const Task& task) {
    // A small search is then known to its end before it is first shown.
    lookAhead(Clock::now() + slice, task);
    retime(Clock::now() + slice);
    Request met{0, 0};
    while (true) {
        Request wanted = latestRequest();
        if (wanted.number != met.number) {
            wanted.step = wanted.wish == Wish::OrWhereItIs ? nearestAtHand(wanted.step) : wanted.step;
            if (workToward(wanted.step, Clock::now() + slice, task)) {
                show(wanted.step, wanted);
                met = wanted;
            } else {
                showProgress(wanted.step);
            }
        } else if (canLookAhead()) {
            const std::size_t endedBefore = endedRuns();
            lookAhead(Clock::now() + slice, task);
            if (endedRuns() != endedBefore) {
                show(met.step, met); // the step on screen may have turned out to be a last one
            } else {
                publish([this](Frame& frame) { describeExtent(frame); });
            }
        } else if (canRetime()) {
            if (retime(Clock::now() + slice) && std::ranges::any_of(timelines_, [&](const auto& timeline) {
                    return timeline->outcome() && timeline->knownSteps() <= met.step;
                })) {
                show(met.step, met);
            }
        } else {
            for (const auto& timeline : timelines_) {
                timeline->prepareAround(std::min(met.step, timeline->knownSteps()), job_.detail);
            }
            std::unique_lock lock(mutex_);
            wakeUp_.wait(lock, task.stop, [&] { return request_.number != met.number || canRetime(); });
        }
        task.throwIfCancelled();
    }
}

/// The runs advance together, a stride at a time, so that they share the memory limit fairly and can be
/// shown side by side on the way. Returns whether the step can be shown.
bool Worker::workToward(std::uint64_t step, Clock::time_point until, const Task& task) {
    if (!isComplete()) {
        std::ranges::for_each(timelines_, &Timeline::dropRetiming);
    }
    while (true) {
        const auto began = Clock::now();
        const std::uint64_t target = isComplete() ? step : std::min(step, slowestKnown() + stride_);
        for (const auto& timeline : timelines_) {
            while (!timeline->canShow(target)) {
                task.throwIfCancelled();

                const std::uint64_t knownBefore = timeline->knownSteps();
                timeline->approach(target, bytesBeside(*timeline));
                const bool isReplaying = timeline->knownSteps() == knownBefore && !timeline->canShow(target);
                if (isReplaying && Clock::now() > until) {
                    return false;
                }
            }
        }
        if (target == step) {
            return true;
        }
        const auto now = Clock::now();
        stride_ = now - began < slice / 2 ? std::min(2 * stride_, lookAheadSteps)
                                          : std::max<std::uint64_t>(1, stride_ / 2);
        if (now > until) {
            return false;
        }
    }
}

std::size_t Worker::bytesBeside(const Timeline& timeline) const {
    std::size_t bytes = 0;
    for (const auto& other : timelines_) {
        bytes += other.get() == &timeline ? 0 : other->bytes();
    }
    return bytes;
}

void Worker::lookAhead(Clock::time_point until, const Task& task) {
    if (canLookAhead()) {
        workToward(lookAheadSteps, until, task);
    }
}

/// One run at a time, while nothing else is searching.
bool Worker::canRetime() const {
    return !isSeekingShortest_ && std::ranges::any_of(timelines_, &Timeline::canRetime);
}

/// Returns whether that has timed the last of them.
bool Worker::retime(Clock::time_point until) {
    while (canRetime() && Clock::now() < until) {
        Timeline& timeline = **std::ranges::find_if(timelines_, &Timeline::canRetime);
        timeline.retimeSome(bytesBeside(timeline));
    }
    return !canRetime();
}

void Worker::show(std::uint64_t step, const std::optional<Request>& request) {
    auto previous = request && request->wish == Wish::WithPrevious ? snapshotBefore(step) : nullptr;
    auto snapshots = std::make_shared<std::vector<Snapshot>>();
    std::uint64_t furthest = 0;
    for (const auto& timeline : timelines_) {
        snapshots->push_back(timeline->snapshot(step, job_.detail));
        furthest = std::max(furthest, snapshots->back().counters.steps);
    }
    publish([&](Frame& frame) {
        frame.snapshots = std::move(snapshots);
        frame.previous = std::move(previous);
        frame.step = furthest;
        frame.request = request ? request->number : frame.request;
        frame.activity = request ? QString() : tr("Searching");
        frame.fraction = -1;
        describeExtent(frame);
    });
    if (isComplete() && timelines_.size() > 1 && !std::exchange(hasSoughtShortest_, true)) {
        startShortestSearch();
    }
}

/// Going back may take a replay, so the lines of one step share one snapshot.
std::shared_ptr<const Snapshot> Worker::snapshotBefore(std::uint64_t step) {
    Timeline& first = *timelines_.front();
    const std::uint64_t earlier = std::max<std::uint64_t>(std::min(step, first.knownSteps()), 1) - 1;
    if (!previous_ || previous_->counters.steps != earlier) {
        previous_ = first.canShow(earlier) ? std::make_shared<Snapshot>(first.snapshot(earlier, job_.detail))
                                           : nullptr;
    }
    return previous_;
}

void Worker::showProgress(std::uint64_t wanted) {
    const auto began = Clock::now();
    if (began < nextProgress_) {
        return;
    }
    const std::uint64_t step = slowestKnown();
    if (step <= wanted &&
        std::ranges::all_of(timelines_, [step](const auto& timeline) { return timeline->canShow(step); })) {
        show(step, std::nullopt);
    } else {
        publish([&](Frame& frame) { frame.activity = tr("Replaying the search"); });
    }
    // Snapshots of a huge search take a while, and may have a tenth of the time at most.
    const auto now = Clock::now();
    nextProgress_ = now + std::max<Clock::duration>(progressInterval, 10 * (now - began));
}

void Worker::describeExtent(Frame& frame) const {
    frame.isComplete = isComplete();
    frame.isLookingAhead = canLookAhead();
    frame.knownSteps = slowestKnown();
}

/// Finding the shortest cost can take seconds, so it has a thread of its own.
void Worker::startShortestSearch() {
    std::vector<Outcome> outcomes;
    outcomes.reserve(timelines_.size());
    for (const auto& timeline : timelines_) {
        outcomes.push_back(*timeline->outcome());
    }
    try {
        isSeekingShortest_ = true;
        shortestSearch_ = std::jthread([this, outcomes = std::move(outcomes)](const std::stop_token& stop) {
            findShortest(outcomes, {stop});
        });
    } catch (const std::system_error&) {
        endShortestSearch({});
    }
}

void Worker::findShortest(const std::vector<Outcome>& outcomes, const Task& task) {
    std::optional<double> shortest;
    try {
        shortest = shortestCostAmong(outcomes, *job_.problem, task, job_.limits.maxBytes);
    } catch (...) {
        shortest.reset(); // the runs are then judged only against each other
    }
    endShortestSearch(shortest);
}

void Worker::endShortestSearch(std::optional<double> shortest) {
    publish([&](Frame& frame) {
        frame.shortestCost = shortest;
        frame.isJudged = true;
        isSeekingShortest_ = false;
    });
    wakeUp_.notify_one();
}

/// Runs that are behind the furthest only have a stride to catch up.
std::uint64_t Worker::nearestAtHand(std::uint64_t step) const {
    std::optional<std::uint64_t> furthest;
    for (const auto& timeline : timelines_) {
        if (!timeline->canShow(step)) {
            furthest = std::max(furthest.value_or(0), timeline->presentStep());
        }
    }
    return furthest.value_or(step);
}

/// The last step that every run still going has reached; once all have ended, the last step of any.
std::uint64_t Worker::slowestKnown() const {
    std::uint64_t slowest = unlimited;
    std::uint64_t last = 0;
    for (const auto& timeline : timelines_) {
        last = std::max(last, timeline->knownSteps());
        if (!timeline->outcome()) {
            slowest = std::min(slowest, timeline->knownSteps());
        }
    }
    return std::min(slowest, last);
}

std::size_t Worker::endedRuns() const {
    return std::ranges::count_if(timelines_,
                                 [](const auto& timeline) { return timeline->outcome() != nullptr; });
}

} // namespace searchlab
