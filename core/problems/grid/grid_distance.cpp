#include "core/problems/grid/grid_distance.hpp"

#include "core/text/format.hpp"

namespace searchlab {

Working GridDistance::explain(StateView state) const {
    const int dx = std::abs(pointOf(state).x() - goal_.x());
    const int dy = std::abs(pointOf(state).y() - goal_.y());
    QString sum;
    switch (metric_) {
    case Metric::Manhattan:
        sum =
            QString("%1 across + %2 %3").arg(dx).arg(dy).arg(pointOf(state).y() > goal_.y() ? "up" : "down");
        break;
    case Metric::Euclidean: sum = "√(" + QString::number(dx) + "² + " + QString::number(dy) + "²)"; break;
    case Metric::Octile:
        sum = QString("%1 straight + %2 × √2").arg(std::abs(dx - dy)).arg(std::min(dx, dy));
        break;
    }
    const double value = estimate(state);
    sum += " = " + formatCost(value);
    return {value, {}, sum, sum};
}

} // namespace searchlab
