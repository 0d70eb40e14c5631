#include "core/analysis/scramble.hpp"
#include "core/analysis/shortest.hpp"
#include "core/problems/board/distance_table.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/teaching/practice/generator.hpp"

namespace searchlab {
namespace {

/// Where variants come from, and how many may be tried for each.
struct VariantSource {
    std::function<ProblemPtr()> draw;
    int tries = 200;
};

VariantSource otherBoards(const BoardProblem& puzzle, Random& random, const Task& task) {
    constexpr int usualDepth = 4;
    constexpr int hardDepth = 30;
    const std::optional<double> cost = shortestCost(puzzle, {.maxExpanded = 20'000'000}, task);
    const int wanted = static_cast<int>(cost.value_or(puzzle.whyUnsolvable() ? 0 : hardDepth));
    const int depth = std::min(wanted == 0 ? usualDepth : wanted, deepestScramble(puzzle, task));
    const bool isCheap = DistanceTable::canList(puzzle.shape()) || depth <= 12;
    return {[&, depth] { return generateBoard(puzzle, depth, random, task); }, isCheap ? 60 : 4};
}

VariantSource otherCities(const GraphProblem& map, Random& random) {
    return {[&] {
        // The book's whole-number estimates hold for one goal only, so the goal often stays.
        const int last = map.placeCount() - 1;
        const bool keepsGoal = random.below(2) == 0 && !map.goals().empty();
        const std::vector<int> goals = keepsGoal ? map.goals() : std::vector{random.between(0, last)};
        return map.withEnds(random.between(0, last), goals);
    }};
}

VariantSource otherGraphs(const GraphProblem& model, const RunSpec& run, Random& random, const Task& task) {
    const bool isInconsistent =
        model.graph().hasEstimates() && model.heuristicNamed("table").promise == Promise::Admissible;
    const GraphOrder order{isInconsistent ? GraphFeature::Inconsistent : GraphFeature::NoTies,
                           model.placeCount(),
                           std::ranges::any_of(model.graph().edges(), &Graph::Edge::oneWay)};
    return {[&, order] { return generateGraph(order, run, random, task); }, 20};
}

VariantSource otherEnds(const GridProblem& route, Random& random) {
    const Grid& grid = route.grid();
    const int reach = 2 + (grid.point(route.from()) - grid.point(route.to())).manhattanLength();
    return {[&, reach]() -> ProblemPtr {
        for (int attempt = 0; attempt < 1000; ++attempt) {
            const int from = random.between(0, grid.size() - 1);
            const int dx = random.between(-reach, reach);
            const QPoint to = grid.point(from) + QPoint(dx, random.between(-reach, reach));
            if (!grid.isWall(from) && grid.contains(to) && !grid.isWall(grid.cellAt(to))) {
                return route.withEnds(from, grid.cellAt(to));
            }
        }
        return route.withEnds(route.to(), route.from());
    }};
}

VariantSource sourceFor(const Problem& problem, const RunSpec& run, Random& random, const Task& task) {
    if (const auto* puzzle = dynamic_cast<const BoardProblem*>(&problem)) {
        return otherBoards(*puzzle, random, task);
    }
    if (const auto* route = dynamic_cast<const GridProblem*>(&problem)) {
        return otherEnds(*route, random);
    }
    const auto& graph = dynamic_cast<const GraphProblem&>(problem);
    return graph.kind() == "romania" ? otherCities(graph, random) : otherGraphs(graph, run, random, task);
}

bool isSameQuestion(const Problem& a, const Problem& b) {
    if (const auto* graph = dynamic_cast<const GraphProblem*>(&a)) {
        const auto& other = dynamic_cast<const GraphProblem&>(b);
        return graph->from() == other.from() && graph->goals() == other.goals() &&
               graph->graph().edges() == other.graph().edges();
    }
    const auto* route = dynamic_cast<const GridProblem*>(&a);
    return a.start() == b.start() && (route == nullptr || b.isGoal(State{route->to()}));
}

/// Chooses the variants whose searches are nearest in length to the model's.
class VariantChooser {
public:
    VariantChooser(const Problem& model, RunSpec run, Random& random, const Task& task, std::size_t maxBytes)
        : model_(model), run_(std::move(run)), task_(task),
          limits_{.maxExpanded = mostExpanded, .maxBytes = maxBytes, .threads = 1},
          source_(sourceFor(model, run_, random, task)) {
        run_.script.reset(); // Python would have to start for every candidate
        const Result result = unlessOutOfMemory(solve(model, run_, limits_, task));
        steps_ = std::max(3.0, static_cast<double>(result.counters.steps));
        ending_ = isLimit(result.status) ? result.status : Status::Solved;
    }

    ProblemPtr next(const std::vector<ProblemPtr>& earlier) const {
        constexpr double nearEnough = 0.2;
        ProblemPtr best;
        double leastMisfit = infinity;
        for (int tried = 0; tried < source_.tries && leastMisfit > nearEnough; ++tried) {
            ProblemPtr candidate = source_.draw();
            const auto repeats = std::ranges::count_if(
                earlier, [&](const ProblemPtr& other) { return isSameQuestion(*candidate, *other); });
            if (const double misfit = misfitOf(*candidate) + 10.0 * static_cast<double>(repeats);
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

    double misfitOf(const Problem& candidate) const {
        if (candidate.isGoal(candidate.start()) || isSameQuestion(candidate, model_)) {
            return 1000;
        }
        const Result result = unlessOutOfMemory(solve(candidate, run_, limits_, task_));
        const auto steps = static_cast<double>(result.counters.steps);
        return std::abs(steps - steps_) / std::max(steps, steps_) + (result.status == ending_ ? 0 : 20);
    }

    const Problem& model_;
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
        task.report("Making variants", static_cast<double>(variants.size()) / count);
        variants.push_back(chooser.next(variants));
    }
    return variants;
}

} // namespace searchlab
