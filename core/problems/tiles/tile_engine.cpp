#include "core/engine/typed_engines.hpp"
#include "core/problems/board/share_estimator.hpp"
#include "core/problems/tiles/tile_patterns.hpp"
#include "core/problems/tiles/tile_problem.hpp"
#include "core/problems/tiles/tile_space.hpp"

namespace searchlab {

/// The same search in the tightest representation that the board, the heuristic and the rules allow.
std::unique_ptr<Engine> TileProblem::makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const {
    if (const auto shares = ShareEstimator<1>::of(*this, heuristic.get()); shares && suitsWholeCosts(rules)) {
        return makeTypedEngine(TileSpace<PackedCells, ShareEstimator<1>>(*this, rules.order, *shares), rules);
    }
    if (const auto* patterns = PatternDatabase<TilePatterns>::estimatorOf(heuristic.get());
        patterns != nullptr && suitsWholeCosts(rules)) {
        return makeInformedEngine(TileSpace<PackedCells, TilePatterns>(*this, rules.order, *patterns), rules);
    }
    const GeneralEstimator general(*this, heuristic);
    if (shape().cells() <= PackedCells::capacity) {
        return makeTypedEngine(TileSpace<PackedCells, GeneralEstimator>(*this, rules.order, general), rules);
    }
    return makeTypedEngine(TileSpace<WideCells, GeneralEstimator>(*this, rules.order, general), rules);
}

} // namespace searchlab
