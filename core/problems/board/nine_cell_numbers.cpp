#include "core/problems/board/nine_cell_numbers.hpp"

#include <vector>

namespace searchlab {

const NineCellNumbers& NineCellNumbers::instance() {
    static const NineCellNumbers numbers;
    return numbers;
}

NineCellNumbers::NineCellNumbers() {
    std::vector<unsigned> masks;
    for (unsigned mask = 0; mask < 1U << 9; ++mask) {
        if (std::popcount(mask) != 3) {
            continue;
        }
        std::array<int, 3> values{};
        unsigned rest = mask;
        for (int& value : values) {
            value = std::countr_zero(rest);
            rest &= rest - 1;
        }
        for (std::uint8_t order = 0; order < orders; ++order) {
            rows_[values[0] | values[1] << 4 | values[2] << 8] = {static_cast<std::uint8_t>(masks.size()),
                                                                  order};
            std::ranges::next_permutation(values);
        }
        masks.push_back(mask);
    }
    std::uint16_t deal = 0;
    for (std::size_t top = 0; top < sets; ++top) {
        for (std::size_t middle = 0; middle < sets; ++middle) {
            deals_[top][middle] = (masks[top] & masks[middle]) == 0 ? deal++ : 0;
        }
    }
}

} // namespace searchlab
