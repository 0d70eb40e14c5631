#include "core/teaching/practice/variant.hpp"

#include "core/engine/solve.hpp"
#include "core/teaching/kinds/algorithm_point.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/tr.hpp"

#include <climits>

namespace searchlab {
namespace {

/// Python would have to start for every candidate.
std::vector<RunSpec> withoutScripts(std::vector<RunSpec> runs) {
    for (RunSpec& run : runs) {
        run.search.reset();
        run.script.reset();
    }
    return runs;
}

/// Chooses the variants whose searches are nearest in length to the model's, and show the algorithms' points.
class VariantChooser {
public:
    VariantChooser(const Variant& model, Random& random, const Task& task, std::size_t maxBytes)
        : kit_(TeachingKit::of(*model.problem)), runs_(model.runs), task_(task),
          limits_{.maxExpanded = mostExpanded, .maxBytes = maxBytes, .threads = 1},
          source_(kit_->variants(runs_, random, task)) {
        for (const RunSpec& run : withoutScripts(runs_)) {
            results_.push_back(unlessOutOfMemory(solve(*model.problem, run, limits_, task)));
        }
    }

    /// After `patience` tries, any that can be traced will do.
    Variant next(const std::vector<Variant>& earlier, int patience = INT_MAX) const {
        constexpr double nearEnough = 0.2;
        constexpr double traceable = 2;
        Variant best;
        double leastMisfit = infinity;
        for (int tried = 0;
             tried < source_.tries && leastMisfit > (tried < patience ? nearEnough : traceable); ++tried) {
            Variant candidate{source_.draw()};
            for (const RunSpec& run : runs_) {
                candidate.runs.push_back(kit_->runOn(*candidate.problem, run));
            }
            const auto kit = TeachingKit::of(*candidate.problem);
            const auto repeats = std::ranges::count_if(
                earlier, [&](const Variant& other) { return kit->isSameQuestion(*other.problem); });
            if (const double misfit = misfitOf(candidate) + 10.0 * static_cast<double>(repeats);
                misfit < leastMisfit) {
                leastMisfit = misfit;
                best = std::move(candidate);
            }
        }
        return best;
    }

private:
    /// Nobody traces more than this by hand, so longer searches all count as equally long.
    static constexpr std::uint64_t mostExpanded = 2000;

    /// Whether another of the runs finds a cheaper solution.
    static bool isBeaten(const Result& result, const std::vector<Result>& all) {
        return std::ranges::any_of(all, [&](const Result& other) {
            return other.status == Status::Solved && isCheaper(other.cost, result.cost);
        });
    }

    double misfitOf(const Variant& candidate) const {
        const ProblemPtr& problem = candidate.problem;
        if (problem->isGoal(problem->start()) || kit_->isSameQuestion(*problem)) {
            return 1000;
        }
        const std::vector<RunSpec> runs = withoutScripts(candidate.runs);
        std::vector<Result> results;
        results.reserve(runs.size());
        for (const RunSpec& run : runs) {
            results.push_back(unlessOutOfMemory(solve(*problem, run, limits_, task_)));
        }
        double misfit = 0;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const Result& model = results_[index];
            const Result& result = results[index];
            const double usual = std::max(3.0, static_cast<double>(model.counters.steps));
            const auto steps = static_cast<double>(result.counters.steps);
            const bool endsWell = isLimit(model.status) ? result.status == model.status
                                                        : isFairEnding(result.status, runs[index].algorithm);
            misfit += std::abs(steps - usual) / std::max(steps, usual) + (endsWell ? 0 : 20) +
                      (showsItsPoint(problem, runs[index], limits_) ? 0 : 0.6) +
                      (isBeaten(model, results_) == isBeaten(result, results) ? 0 : 0.5);
        }
        return misfit / static_cast<double>(runs.size());
    }

    std::unique_ptr<TeachingKit> kit_;
    std::vector<RunSpec> runs_;
    const Task& task_;
    Limits limits_;
    VariantSource source_;
    std::vector<Result> results_; ///< on the model
};

} // namespace

Variant variantOf(const Variant& model, Random& random, const Task& task, std::size_t maxBytes) {
    return variantsOf(model, 1, random, task, maxBytes).front();
}

Variant variantForOneOfMany(const Variant& model, Random& random, const Task& task, std::size_t maxBytes) {
    return VariantChooser(model, random, task, maxBytes).next({}, 4);
}

std::vector<Variant> variantsOf(const Variant& model, int count, Random& random, const Task& task,
                                std::size_t maxBytes) {
    const VariantChooser chooser(model, random, task, maxBytes);
    std::vector<Variant> variants;
    while (std::ssize(variants) < count) {
        task.report(tr("Making variants"), static_cast<double>(variants.size()) / count);
        variants.push_back(chooser.next(variants));
    }
    return variants;
}

} // namespace searchlab
