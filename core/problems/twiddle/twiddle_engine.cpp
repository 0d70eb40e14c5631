#include "core/engine/typed_engines.hpp"
#include "core/problems/board/share_estimator.hpp"
#include "core/problems/twiddle/twiddle_patterns.hpp"
#include "core/problems/twiddle/twiddle_space.hpp"

namespace searchlab {

std::unique_ptr<Engine> TwiddleProblem::makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const {
    if (const auto shares = ShareEstimator<4>::of(*this, heuristic.get()); shares && suitsWholeCosts(rules)) {
        using Small = SmallTwiddleSpace<ShareEstimator<4>>;
        return shape().cells() == Small::cellCount
                   ? makeTypedEngine(Small(*this, rules.order, *shares), rules)
                   : makeTypedEngine(TwiddleSpace(*this, rules.order, *shares), rules);
    }
    if (const auto* patterns = PatternDatabase<TwiddlePatterns>::estimatorOf(heuristic.get());
        patterns != nullptr && suitsWholeCosts(rules)) {
        return makeInformedEngine(TwiddleSpace(*this, rules.order, *patterns), rules);
    }
    return makeTypedEngine(TwiddleSpace(*this, rules.order, GeneralEstimator(*this, heuristic)), rules);
}

} // namespace searchlab
