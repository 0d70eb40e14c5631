#include "core/engine/typed_engines.hpp"
#include "core/problems/board/share_estimator.hpp"
#include "core/problems/tiles/conflict_estimator.hpp"
#include "core/problems/tiles/tile_patterns.hpp"
#include "core/problems/tiles/tile_problem.hpp"
#include "core/problems/tiles/tile_space.hpp"

namespace searchlab {

namespace {

/// Null unless h can be updated move by move on such cells.
template <class Cells, int LongestSide>
std::unique_ptr<Engine> incrementalEngine(const TileProblem& problem, const Rules& rules,
                                          const Heuristic* heuristic) {
    const auto spaceFor = [&]<class Estimator>(const Estimator& estimator) {
        return TileSpace<Cells, Estimator>(problem, rules.order, estimator);
    };
    if (suitsWholeCosts(rules)) {
        if (const auto shares = ShareEstimator<1, Cells>::of(problem, heuristic)) {
            return makeTypedEngine(spaceFor(*shares), rules);
        }
        if (const auto conflicts = ConflictEstimator<Cells, LongestSide>::of(problem, heuristic)) {
            return makeInformedEngine(spaceFor(*conflicts), rules);
        }
    }
    const auto shares = FineShareEstimator<Cells>::of(problem, heuristic);
    return shares && rules.bound != Bound::Width ? makeInformedEngine(spaceFor(*shares), rules) : nullptr;
}

} // namespace

/// The same search in the tightest representation that the board, the heuristic and the rules allow.
std::unique_ptr<Engine> TileProblem::makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const {
    if (const auto* patterns = PatternDatabase<TilePatterns>::estimatorOf(heuristic.get());
        patterns != nullptr && suitsWholeCosts(rules)) {
        return makeInformedEngine(TileSpace<PackedCells, TilePatterns>(*this, rules.order, *patterns), rules);
    }
    if (auto engine = incrementalEngine<PackedCells, 4>(*this, rules, heuristic.get())) {
        return engine;
    }
    if (auto engine = incrementalEngine<MediumCells, 5>(*this, rules, heuristic.get())) {
        return engine;
    }
    if (isLinearConflict(heuristic.get()) && suitsWholeCosts(rules)) {
        return makeInformedEngine(
            TileSpace<WideCells, WideConflictEstimator>(*this, rules.order, WideConflictEstimator(goal())),
            rules);
    }
    const GeneralEstimator general(*this, heuristic);
    if (shape().cells() <= PackedCells::capacity) {
        return makeTypedEngine(TileSpace<PackedCells, GeneralEstimator>(*this, rules.order, general), rules);
    }
    return makeTypedEngine(TileSpace<WideCells, GeneralEstimator>(*this, rules.order, general), rules);
}

} // namespace searchlab
