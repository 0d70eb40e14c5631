#include "core/text/cost_format.hpp"

#include "core/search/cost.hpp"
#include "core/text/format.hpp"

#include <algorithm>
#include <cmath>

namespace searchlab {
namespace {

constexpr int mostDecimals = 10;

double asShown(double cost, int decimals) {
    return formatRounded(cost, decimals).remove(',').toDouble();
}

} // namespace

CostFormat::CostFormat(std::vector<double> costs) {
    std::erase_if(costs, [](double cost) { return !std::isfinite(cost); });
    std::ranges::sort(costs);
    const auto looksNoLower = [this](double low, double high) {
        return isCheaper(low, high) && asShown(low, decimals_) >= asShown(high, decimals_);
    };
    while (decimals_ < mostDecimals && std::ranges::adjacent_find(costs, looksNoLower) != costs.end()) {
        ++decimals_;
    }
}

QString CostFormat::operator()(double cost) const {
    return formatRounded(cost, decimals_);
}

} // namespace searchlab
