#include "core/playback/timeline.hpp"

#include "core/playback/frontier_timeline.hpp"
#include "core/playback/path_timeline.hpp"

#include <set>

namespace searchlab {
namespace {

constexpr std::size_t longestExplainedSolution = 500;
constexpr std::uint64_t stepsWithoutHeadroom = 32768;
constexpr std::size_t headroomBytes = 16 * megabyte;

std::optional<State> firstRepeat(const std::vector<NodeView>& path) {
    std::set<State> seen;
    for (const NodeView& node : path) {
        if (!seen.insert(node.state).second) {
            return node.state;
        }
    }
    return std::nullopt;
}

} // namespace

/// A search that is over before it starts.
class Timeline::Unsolvable final : public Timeline {
public:
    Unsolvable(Setting setting, const QString& reason) : Timeline(std::move(setting)) {
        conclude({.whyUnsolvable = reason});
    }

    std::size_t bytes() const override { return 0; }

private:
    bool isAtHand(std::uint64_t /*step*/) const override { return true; }
    void workToward(std::uint64_t /*step*/, std::size_t /*otherBytes*/) override {}
    void describe(std::uint64_t /*step*/, const Detail& /*detail*/, Snapshot& /*snapshot*/) override {}
};

std::unique_ptr<Timeline> Timeline::open(ProblemPtr problem, const RunSpec& run, const Limits& limits,
                                         const Task& task, std::uint64_t recordedSteps, bool countsDepths) {
    const PreparedRun prepared = prepareRun(*problem, run, task);
    const Guarantee guarantee = guaranteeOf(run, *problem);
    const auto start = [=] { return startLeadEngine(*problem, prepared, limits); };
    return open({std::move(problem), prepared, limits, guarantee, recordedSteps, start, countsDepths});
}

std::unique_ptr<Timeline> Timeline::open(Setting setting) {
    if (const std::optional<QString> reason = setting.problem->whyUnsolvable()) {
        return std::make_unique<Unsolvable>(std::move(setting), *reason);
    }
    std::unique_ptr<Engine> engine = setting.start();
    if (dynamic_cast<PathEngine*>(engine.get()) != nullptr) {
        return std::make_unique<PathTimeline>(std::move(setting), engineAs<PathEngine>(std::move(engine)));
    }
    return std::make_unique<FrontierTimeline>(std::move(setting),
                                              engineAs<FrontierEngine>(std::move(engine)));
}

Timeline::Timeline(Setting setting)
    : setting_(std::move(setting)), pacer_(setting_.limits),
      spareOutcome_(std::make_shared<Outcome>(Outcome{.guarantee = setting_.guarantee})) {
    const HeuristicPtr& heuristic = setting_.run.heuristic;
    series_.add(
        {0, 1, 0, setting_.run.rules.f(0, heuristic ? heuristic->estimate(setting_.problem->start()) : 0)});
}

Snapshot Timeline::snapshot(std::uint64_t step, const Detail& detail) {
    while (!canShow(step)) {
        approach(step);
    }
    step = clamped(step);
    Snapshot shot{setting_.run.rules};
    describe(step, detail, shot);
    if (outcome_ && step == knownSteps_) {
        shot.outcome = outcome_;
        shot.counters = outcome_->result.counters;
    }
    if (detail.pictures) {
        addPictures(shot);
    }
    return shot;
}

void Timeline::addPictures(Snapshot& snapshot) const {
    const State start = setting_.problem->start();
    if (const HeuristicPtr& heuristic = setting_.run.heuristic) {
        snapshot.startH = heuristic->estimate(start);
        snapshot.working = heuristic->explain(snapshot.current ? snapshot.current->state : start);
    }
    const Counters& counters = snapshot.counters;
    const double f =
        snapshot.current ? snapshot.current->f : snapshot.rules.f(0, snapshot.startH.value_or(0));
    snapshot.series = series_.endingIn({counters.steps, counters.frontier, counters.expanded, f,
                                        snapshot.current && snapshot.current->isReopened});
    if (!keepsTable(snapshot.rules.duplicates)) {
        snapshot.repeated = firstRepeat(snapshot.path);
    }
}

void Timeline::searchOn(Engine& engine, std::uint64_t target, std::size_t otherBytes,
                        const std::function<void(std::uint64_t)>& advance) {
    pacer_.burst(engine, target, otherBytes, [this, &advance](std::uint64_t steps) {
        if (knownSteps_ >= stepsWithoutHeadroom && headroom_.size() == 0) {
            headroom_.growTo(headroomBytes);
        }
        advance(steps);
    });
    knownSteps_ = pacer_.counters().steps;
    if (engine.status() == Status::Searching) {
        return;
    }
    headroom_.release();
    try {
        conclude(resultOf(engine, *setting_.problem, pacer_));
    } catch (const std::bad_alloc&) {
        spareOutcome_->result = outOfMemoryResult(pacer_);
        outcome_ = spareOutcome_;
    }
}

void Timeline::conclude(Result result) {
    Outcome ending{std::move(result), setting_.guarantee};
    // A script is not asked twice, so a second search would leave its time out.
    const bool isScripted = setting_.run.tracer || setting_.problem->kind() == "python" ||
                            (setting_.run.heuristic && setting_.run.heuristic->isScript());
    ending.isTimeTooLong = wantsOwnTime_ && !isScripted && ending.result.status != Status::TimeLimit;
    if (setting_.run.heuristic && ending.result.path.size() <= longestExplainedSolution) {
        for (const State& state : ending.result.path) {
            ending.workings.push_back(setting_.run.heuristic->explain(state));
        }
    }
    outcome_ = std::make_shared<const Outcome>(std::move(ending));
}

void Timeline::retimeSome(std::size_t otherBytes) {
    const std::uint64_t steps = outcome_->result.counters.steps;
    try {
        if (!rerun_) {
            rerun_ = setting_.start();
            rerunPacer_ = Pacer({.maxBytes = setting_.limits.maxBytes});
        }
        if (rerunPacer_.counters().steps < steps) {
            rerunPacer_.burst(*rerun_, steps, otherBytes + bytes(),
                              [this](std::uint64_t count) { rerun_->advance(count); });
        }
        if (rerunPacer_.counters().steps == steps) {
            auto timed = std::make_shared<Outcome>(*outcome_);
            timed->result.seconds = rerunPacer_.seconds();
            timed->isTimeTooLong = false;
            outcome_ = std::move(timed);
        } else if (rerun_->status() == Status::Searching) {
            return;
        }
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the first time stands
    }
    rerun_.reset();
    wantsOwnTime_ = false;
}

std::size_t pathNodesShown(const Problem& problem) {
    return problem.isMap() ? 2000 : 100;
}

} // namespace searchlab
