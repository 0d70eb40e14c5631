#include "core/analysis/experiment/experiment.hpp"

#include "core/engine/share_out.hpp"
#include "core/engine/solve.hpp"
#include "core/search/random.hpp"
#include "core/search/space.hpp"
#include "core/text/input_error.hpp"

#include <mutex>
#include <shared_mutex>

namespace searchlab {
namespace {

/// Whole numbers, so that the order in which threads add to them does not matter.
struct Totals {
    void add(const Result& result) {
        limited += isLimit(result.status) ? 1 : 0;
        outOfMemory += result.status == Status::OutOfMemory ? 1 : 0;
        if (result.status == Status::Solved) {
            ++solved;
            expanded += result.counters.expanded;
            generated += result.counters.generated;
            moves += result.moves.size();
            seconds += result.seconds;
        }
    }

    Measurement measurement(int depth, std::size_t run, int samples) const {
        const auto mean = [this](auto total) { return static_cast<double>(total) / std::max(1, solved); };
        return {depth,           run,         samples,       solved,     limited, mean(expanded),
                mean(generated), mean(moves), mean(seconds), outOfMemory};
    }

    int solved = 0;
    int limited = 0;
    int outOfMemory = 0;
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::uint64_t moves = 0;
    double seconds = 0;
};

/// Hands scrambles out to threads, depth by depth, and adds up what comes back.
class Laboratory {
public:
    Laboratory(const Experiment& experiment, const Task& task,
               const std::function<void(const Measurements&)>& onDepth)
        : experiment_(experiment), plan_(experiment.plan), task_(task), onDepth_(onDepth),
          scrambleCount_(plan_.depths.size() * plan_.samples),
          totals_(plan_.depths.size() * experiment.runs.size()), scramblesDone_(plan_.depths.size()) {}

    Measurements run() {
        const std::stop_callback relay(task_.stop, [this] { stop_.request_stop(); });
        for (const RunSpec& spec : experiment_.runs) {
            prepared_.push_back(
                prepareRun(*experiment_.problem, spec, {stop_.get_token(), task_.onProgress}));
        }
        threadCount_ = threadsFor(scrambleCount_, experiment_.limits.threads);
        shareOut(scrambleCount_, experiment_.limits.threads, stop_, [this](std::size_t scramble) {
            searchScramble(scramble / plan_.samples, scramble % plan_.samples);
        });
        return measurements_;
    }

private:
    void searchScramble(std::size_t level, std::size_t sample) {
        const Task quietly{stop_.get_token()};
        // A scramble depends on these three alone, so more depths or samples leave the others as they were.
        Random random(mixBits(mixBits(mixBits(plan_.seed) + plan_.depths[level]) + sample));
        const ProblemPtr problem = experiment_.problem->withStart(
            experiment_.problem->scramble(plan_.depths[level], random, quietly));
        for (std::size_t run = 0; run < prepared_.size(); ++run) {
            quietly.throwIfCancelled();
            PreparedRun aimed = prepared_[run];
            if (aimed.backward) {
                aimed.backward = heuristicOf(experiment_.runs[run], *problem).makeBackward(*problem, quietly);
            }
            const Result result = search(*problem, aimed, quietly);
            const std::scoped_lock lock(mutex_);
            totals_[level * prepared_.size() + run].add(result);
        }
        finishScramble(level);
    }

    /// Threads share the memory limit. A search that needs more than its share, or than the others
    /// have left of the machine's, runs again, alone.
    Result search(const Problem& problem, const PreparedRun& run, const Task& task) {
        Limits limits = experiment_.limits;
        limits.threads = 1;
        if (threadCount_ > 1) {
            Limits share = limits;
            share.maxBytes /= threadCount_;
            const std::shared_lock together(memory_);
            if (Result result = solve(problem, run, share, task);
                result.status != Status::MemoryLimit && result.status != Status::OutOfMemory) {
                return result;
            }
        }
        const std::scoped_lock alone(memory_);
        return solve(problem, run, limits, task);
    }

    void finishScramble(std::size_t level) {
        const std::scoped_lock lock(mutex_);
        ++scramblesDone_[level];
        while (levelsDone_ < scramblesDone_.size() && scramblesDone_[levelsDone_] == plan_.samples) {
            for (std::size_t run = 0; run < prepared_.size(); ++run) {
                measurements_.push_back(
                    totals_[measurements_.size()].measurement(plan_.depths[levelsDone_], run, plan_.samples));
            }
            ++levelsDone_;
            if (onDepth_) {
                onDepth_(measurements_);
            }
        }
        task_.report(tr("Depth %1").arg(plan_.depths[level]),
                     static_cast<double>(++allScramblesDone_) / static_cast<double>(scrambleCount_));
    }

    const Experiment& experiment_;
    const ExperimentPlan& plan_;
    const Task& task_;
    const std::function<void(const Measurements&)>& onDepth_;
    std::size_t scrambleCount_;
    std::size_t threadCount_ = 1;
    std::stop_source stop_;
    std::vector<PreparedRun> prepared_;
    std::shared_mutex memory_;

    std::mutex mutex_; // guards the rest
    std::vector<Totals> totals_;
    std::vector<int> scramblesDone_;
    std::size_t allScramblesDone_ = 0;
    std::size_t levelsDone_ = 0;
    Measurements measurements_;
};

} // namespace

std::optional<Experiment> experimentOf(const Scene& scene, const Limits& limits) {
    if (!scene.experiment || !scene.problem->traits().hasExperiments) {
        return std::nullopt;
    }
    Experiment experiment{scene.problem, scene.runs, *scene.experiment, limits};
    experiment.plan.published = experiment.plan.published.linedUpWith(scene.runs, *scene.problem);
    return experiment;
}

std::optional<double> Measurement::branchingFactor() const {
    if (solved == 0 || depth == 0) {
        return std::nullopt;
    }
    double low = 0;
    double high = std::max(1.0, meanGenerated);
    for (int halving = 0; halving < 100; ++halving) {
        const double b = (low + high) / 2;
        double nodes = 0;
        for (int level = 0; level < depth; ++level) {
            nodes = (nodes + 1) * b;
        }
        (nodes < meanGenerated ? low : high) = b;
    }
    return high;
}

Measurements runExperiment(const Experiment& experiment, const Task& task,
                           const std::function<void(const Measurements&)>& onDepth) {
    const std::vector<int>& depths = experiment.plan.depths;
    if (depths.empty()) {
        throw InputError(tr("An experiment needs depths, as in --depths 6,8,10."));
    }
    // A depth that has no scrambles is refused now, not after the others have been searched.
    if (const int deepest = std::ranges::max(depths); deepest > experiment.problem->deepestScramble(task)) {
        Random unused(0);
        experiment.problem->scramble(deepest, unused, task);
    }
    return Laboratory(experiment, task, onDepth).run();
}

} // namespace searchlab
