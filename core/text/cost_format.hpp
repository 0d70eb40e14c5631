#pragma once

#include <QString>

#include <vector>

namespace searchlab {

/// Writes costs that are compared. It is formatCost with as many more decimals as it takes for any two
/// that the search tells apart to look different, and in their true order.
///
///     const CostFormat format({low, high});
///     format(low) + " beats " + format(high)
class CostFormat {
public:
    CostFormat() = default;
    explicit CostFormat(std::vector<double> costs);

    /// Also for the terms of a cost, and for the difference of two.
    QString operator()(double cost) const;

private:
    int decimals_ = 2;
};

} // namespace searchlab
