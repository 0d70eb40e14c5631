#include "core/problems/grid/grid_distance.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

Working GridDistance::explain(StateView state) const {
    const int dx = std::abs(pointOf(state).x() - goal_.x());
    const int dy = std::abs(pointOf(state).y() - goal_.y());
    QString sum;
    switch (metric_) {
    case Metric::Manhattan:
        sum = (pointOf(state).y() > goal_.y() ? tr("%1 across + %2 up") : tr("%1 across + %2 down"))
                  .arg(dx)
                  .arg(dy);
        break;
    case Metric::Euclidean: sum = "√(" + QString::number(dx) + "² + " + QString::number(dy) + "²)"; break;
    case Metric::Octile:
        sum = tr("%1 straight + %2 × √2").arg(std::abs(dx - dy)).arg(std::min(dx, dy));
        break;
    }
    const double value = estimate(state);
    sum += " = " + formatCost(value);
    return {value, {}, sum, sum};
}

} // namespace searchlab
