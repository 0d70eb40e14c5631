#include "core/engine/algorithms.hpp"

#include "core/engine/problem_space.hpp"
#include "core/search/plain/bidirectional.hpp"
#include "core/search/plain/branch_and_bound.hpp"
#include "core/search/plain/hill_climbing.hpp"
#include "core/search/plain/recursive_best_first.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

/// A FrontierSearch or DeepeningSearch, over the tightest form that the problem has for its states.
std::unique_ptr<Engine> tuned(const Problem& problem, const PreparedRun& run, const Limits& /*limits*/) {
    return problem.makeEngine(run.rules, run.heuristic);
}

template <class Search>
std::unique_ptr<Engine> plain(const Problem& problem, const PreparedRun& run, const Limits& /*limits*/) {
    return std::make_unique<Search>(stateSpaceOf(problem, run), run.rules);
}

} // namespace

const std::vector<AlgorithmRow>& algorithms() {
    using enum Duplicates;
    static const std::vector<Duplicates> any{None, Parent, Path, Closed, Reopen, Reached};
    static const std::vector<Duplicates> noTable{None, Parent, Path};
    // clang-format off
    static const std::vector<AlgorithmRow> table{
        {Algorithm::Bfs, "bfs", QT_TR_NOOP("Breadth-first"), tr("BFS"),
         Keeps::Frontier, Priority::Oldest, Bound::None, {.goalTest = true, .duplicates = any},
         GoalTest::Generate, Closed, Optimality::FewestMoves, tuned},
        {Algorithm::Dfs, "dfs", QT_TR_NOOP("Depth-first"), tr("DFS"),
         Keeps::Frontier, Priority::Deepest, Bound::None, {.goalTest = true, .duplicates = any},
         GoalTest::Expand, Closed, Optimality::Never, tuned},
        {Algorithm::Ids, "ids", QT_TR_NOOP("Iterative deepening"), tr("IDS"),
         Keeps::Path, Priority::Deepest, Bound::RisingDepth, {.duplicates = noTable},
         GoalTest::Expand, {}, Optimality::FewestMoves, tuned},
        {Algorithm::Ucs, "ucs", QT_TR_NOOP("Uniform-cost"), tr("UCS"),
         Keeps::Frontier, Priority::G, Bound::None, {.goalTest = true, .duplicates = any},
         GoalTest::Expand, Reopen, Optimality::LowestCost, tuned},
        {Algorithm::Greedy, "greedy", QT_TR_NOOP("Greedy"), tr("Greedy"),
         Keeps::Frontier, Priority::H, Bound::None, {.goalTest = true, .duplicates = any},
         GoalTest::Expand, Closed, Optimality::Never, tuned},
        {Algorithm::AStar, "astar", QT_TR_NOOP("A*"), tr("A*"),
         Keeps::Frontier, Priority::F, Bound::None, {.weight = true, .goalTest = true, .duplicates = any},
         GoalTest::Expand, Reopen, Optimality::IfAdmissible, tuned},
        {Algorithm::IdaStar, "idastar", QT_TR_NOOP("IDA*"), tr("IDA*"),
         Keeps::Path, Priority::F, Bound::RisingF, {.weight = true, .duplicates = noTable},
         GoalTest::Expand, {}, Optimality::IfAdmissible, tuned},
        {Algorithm::Dls, "dls", QT_TR_NOOP("Depth-limited"), tr("DLS"),
         Keeps::Path, Priority::Deepest, Bound::Depth, {.limit = 3, .duplicates = noTable},
         GoalTest::Expand, {}, Optimality::Never, tuned},
        {Algorithm::Rbfs, "rbfs", QT_TR_NOOP("Recursive best-first"), tr("RBFS"),
         Keeps::Path, Priority::F, Bound::BestAlternative, {.weight = true, .duplicates = noTable},
         GoalTest::Expand, {}, Optimality::IfAdmissible, plain<RecursiveBestFirst>},
        {Algorithm::Beam, "beam", QT_TR_NOOP("Beam search"), tr("Beam"),
         Keeps::Frontier, Priority::F, Bound::Width, {.weight = true, .width = 2, .goalTest = true, .duplicates = any},
         GoalTest::Expand, Reopen, Optimality::Never, tuned},
        {Algorithm::HillClimbing, "hill-climbing", QT_TR_NOOP("Hill climbing"), tr("Hill climbing"),
         Keeps::Frontier, Priority::H, Bound::CurrentH, {.duplicates = {None}},
         GoalTest::Expand, None, Optimality::Never, plain<HillClimbing>},
        {Algorithm::BranchAndBound, "branch-and-bound", QT_TR_NOOP("Branch and bound"), tr("B&B"),
         Keeps::Path, Priority::F, Bound::BestSolution, {.weight = true, .limit = infinity, .duplicates = {Path}},
         GoalTest::Expand, Path, Optimality::IfAdmissible, plain<BranchAndBound>},
        {Algorithm::Bidirectional, "bidirectional", QT_TR_NOOP("Bidirectional"), tr("Bidirectional"),
         Keeps::TwoFrontiers, Priority::G, Bound::None, {.duplicates = {Closed, Reopen}},
         GoalTest::Expand, Reopen, Optimality::LowestCost, plain<BidirectionalSearch>},
        {Algorithm::BidirectionalAStar, "bidirectional-astar", QT_TR_NOOP("Bidirectional A*"), tr("Bidirectional A*"),
         Keeps::TwoFrontiers, Priority::MeetInMiddle, Bound::None, {.duplicates = {Closed, Reopen}},
         GoalTest::Expand, Reopen, Optimality::IfAdmissible, plain<BidirectionalSearch>},
    };
    // clang-format on
    return table;
}

} // namespace searchlab
