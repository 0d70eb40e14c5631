#pragma once

#include "core/engine/heuristic.hpp"

#include <QPoint>

#include <cmath>
#include <numbers>

namespace searchlab {

/// The distance to the goal if there were no walls.
class GridDistance final : public Heuristic {
public:
    enum class Metric { Manhattan, Euclidean, Octile };

    GridDistance(Metric metric, QPoint goal, int width) : metric_(metric), goal_(goal), width_(width) {}

    double from(QPoint point) const {
        const int dx = std::abs(point.x() - goal_.x());
        const int dy = std::abs(point.y() - goal_.y());
        if (metric_ == Metric::Octile) {
            return std::abs(dx - dy) + std::numbers::sqrt2 * std::min(dx, dy);
        }
        return metric_ == Metric::Manhattan ? dx + dy : std::sqrt(dx * dx + dy * dy);
    }

    double estimate(StateView state) const override { return from(pointOf(state)); }
    Working explain(StateView state) const override;

private:
    QPoint pointOf(StateView state) const { return {state[0] % width_, state[0] / width_}; }

    Metric metric_;
    QPoint goal_;
    int width_;
};

} // namespace searchlab
