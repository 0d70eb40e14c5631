#pragma once

#include "core/problems/graph/graph_problem.hpp"

namespace searchlab {

/// The straight distance to the nearest target, scaled so that no edge is cheaper than it is long, which
/// makes it consistent. Between latitudes and longitudes the straight way is the great circle.
class StraightLine final : public Heuristic {
public:
    StraightLine(const Graph& graph, std::span<const int> targets);

    double estimate(StateView state) const override { return scale_ * distances_[state[0]]; }
    Working explain(StateView state) const override;

private:
    bool isGeographic_;
    double scale_;
    std::vector<double> distances_;
};

} // namespace searchlab
