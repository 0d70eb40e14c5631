#include "core/engine/heuristic.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

class FunctionHeuristic final : public Heuristic {
public:
    explicit FunctionHeuristic(std::function<double(StateView)> function) : function_(std::move(function)) {}

    double estimate(StateView state) const override { return function_(state); }

private:
    std::function<double(StateView)> function_;
};

} // namespace

void Heuristic::estimateAll(StateView states, std::span<double> values) const {
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t width = states.size() / values.size();
        values[index] = estimate(states.subspan(index * width, width));
    }
}

Working Heuristic::explain(StateView state) const {
    const double value = estimate(state);
    return {value, {}, formatCost(value), formatCost(value)};
}

HeuristicPtr makeHeuristic(std::function<double(StateView)> estimate) {
    return std::make_shared<FunctionHeuristic>(std::move(estimate));
}

HeuristicEntry zeroHeuristic() {
    return {"zero", tr("Zero"), Promise::Consistent,
            [](const Problem&, const Task&) { return makeHeuristic([](StateView) { return 0.0; }); }};
}

HeuristicEntry trueDistanceHeuristic(HeuristicEntry::Maker make, HeuristicEntry::Maker makeBackward) {
    return {"perfect",       tr("True distance"),     Promise::Consistent,
            std::move(make), std::move(makeBackward), false};
}

} // namespace searchlab
