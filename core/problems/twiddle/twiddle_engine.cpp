#include "core/engine/typed_engines.hpp"
#include "core/problems/board/share_estimator.hpp"
#include "core/problems/twiddle/twiddle_space.hpp"

namespace searchlab {

std::unique_ptr<Engine> TwiddleProblem::makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const {
    if (const auto shares = ShareEstimator::of(*this, heuristic.get()); shares && suitsWholeCosts(rules)) {
        return makeTypedEngine(TwiddleSpace(*this, rules.order, *shares), rules);
    }
    return makeTypedEngine(TwiddleSpace(*this, rules.order, GeneralEstimator(*this, heuristic)), rules);
}

} // namespace searchlab
