#include "core/analysis/audit/cost_list.hpp"

namespace searchlab {

void CostList::append(double cost) {
    if (later_.size() == 0) {
        const auto code = static_cast<std::size_t>(std::ranges::find(distinct_, cost) - distinct_.begin());
        if (code <= UINT8_MAX) {
            distinct_.resize(std::max(distinct_.size(), code + 1), cost);
            codes_.append(static_cast<std::uint8_t>(code));
            return;
        }
    }
    later_.append(cost);
}

} // namespace searchlab
