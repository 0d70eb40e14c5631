#pragma once

#include "core/problems/board/cells.hpp"

namespace searchlab {

/// Numbers the 362,880 boards of nine cells by table: by the way that the values are dealt out to three rows
/// of three, and by their order within each.
class NineCellNumbers {
public:
    static constexpr std::size_t count = 362'880;

    static const NineCellNumbers& instance();

    std::size_t of(const PackedCells& cells) const {
        const Row top = rows_[cells.threeFrom(0)];
        const Row middle = rows_[cells.threeFrom(3)];
        const Row bottom = rows_[cells.threeFrom(6)];
        return ((deals_[top.set][middle.set] * orders + top.order) * orders + middle.order) * orders +
               bottom.order;
    }

private:
    static constexpr std::size_t sets = 84;
    static constexpr std::size_t orders = 6;

    struct Row {
        std::uint8_t set = 0;
        std::uint8_t order = 0;
    };

    NineCellNumbers();

    std::array<Row, 4096> rows_{};
    std::array<std::array<std::uint16_t, sets>, sets> deals_{};
};

} // namespace searchlab
