#include "core/teaching/practice/variant.hpp"

#include "core/engine/solve.hpp"
#include "core/teaching/kinds/algorithm_point.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

/// Chooses the variants whose searches are nearest in length to the model's, and show the algorithm's point.
class VariantChooser {
public:
    VariantChooser(const Problem& model, RunSpec run, Random& random, const Task& task, std::size_t maxBytes)
        : kit_(TeachingKit::of(model)), run_(std::move(run)), task_(task),
          limits_{.maxExpanded = mostExpanded, .maxBytes = maxBytes, .threads = 1},
          source_(kit_->variants(run_, random, task)) {
        run_.search.reset();
        run_.script.reset(); // Python would have to start for every candidate
        const Result result = unlessOutOfMemory(solve(model, run_, limits_, task));
        steps_ = std::max(3.0, static_cast<double>(result.counters.steps));
        ending_ = result.status;
    }

    ProblemPtr next(const std::vector<ProblemPtr>& earlier) const {
        constexpr double nearEnough = 0.2;
        ProblemPtr best;
        double leastMisfit = infinity;
        for (int tried = 0; tried < source_.tries && leastMisfit > nearEnough; ++tried) {
            ProblemPtr candidate = source_.draw();
            const auto kit = TeachingKit::of(*candidate);
            const auto repeats = std::ranges::count_if(
                earlier, [&](const ProblemPtr& other) { return kit->isSameQuestion(*other); });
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

    double misfitOf(const ProblemPtr& candidate) const {
        if (candidate->isGoal(candidate->start()) || kit_->isSameQuestion(*candidate)) {
            return 1000;
        }
        const Result result = unlessOutOfMemory(solve(*candidate, run_, limits_, task_));
        const auto steps = static_cast<double>(result.counters.steps);
        const bool endsWell =
            isLimit(ending_) ? result.status == ending_ : isFairEnding(result.status, run_.algorithm);
        return std::abs(steps - steps_) / std::max(steps, steps_) + (endsWell ? 0 : 20) +
               (showsItsPoint(candidate, run_, limits_) ? 0 : 0.6);
    }

    std::unique_ptr<TeachingKit> kit_;
    RunSpec run_;
    const Task& task_;
    Limits limits_;
    VariantSource source_;
    double steps_ = 0;
    Status ending_ = Status::Solved;
};

} // namespace

ProblemPtr variantOf(const Problem& problem, const RunSpec& run, Random& random, const Task& task,
                     std::size_t maxBytes) {
    return variantsOf(problem, run, 1, random, task, maxBytes).front();
}

std::vector<ProblemPtr> variantsOf(const Problem& problem, const RunSpec& run, int count, Random& random,
                                   const Task& task, std::size_t maxBytes) {
    const VariantChooser chooser(problem, run, random, task, maxBytes);
    std::vector<ProblemPtr> variants;
    while (std::ssize(variants) < count) {
        task.report(tr("Making variants"), static_cast<double>(variants.size()) / count);
        variants.push_back(chooser.next(variants));
    }
    return variants;
}

} // namespace searchlab
