#pragma once

#include "core/problems/board/shape.hpp"
#include "core/search/space.hpp"
#include "core/search/state.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

// The two ways a search stores a board. Each cell holds its number less the puzzle's lowest.
namespace searchlab {

/// Up to 16 cells, four bits each.
class PackedCells {
public:
    static constexpr int capacity = 16;

    /// The move of a value into a cell that holds 0, worked out ahead.
    struct Slide {
        Slide() = default;
        Slide(int from, int to) : bothCells(unit(from) | unit(to)), shift(4 * from) {}

        std::uint64_t bothCells = 0;
        int shift = 0;
    };

    /// Four cells that each pass their value to a neighbour, worked out ahead.
    struct Rotation {
        void add(int from, int to) {
            (to == from + 1 ? right : to == from - 1 ? left : to > from ? down : up) = 15 * unit(from);
            others &= ~(15 * unit(from));
        }

        std::uint64_t right = 0;
        std::uint64_t left = 0;
        std::uint64_t down = 0;
        std::uint64_t up = 0;
        std::uint64_t others = ~std::uint64_t{0};
    };

    PackedCells() = default;

    PackedCells after(const Rotation& turn, int columns) const {
        return PackedCells((bits_ & turn.others) | (bits_ & turn.right) << 4 | (bits_ & turn.left) >> 4 |
                           (bits_ & turn.down) << (4 * columns) | (bits_ & turn.up) >> (4 * columns));
    }

    int mover(const Slide& slide) const { return static_cast<int>(bits_ >> slide.shift) & 15; }
    PackedCells after(const Slide& slide, int mover) const {
        return PackedCells(bits_ ^ (slide.bothCells * mover));
    }

    int operator[](int cell) const { return static_cast<int>(bits_ >> (4 * cell)) & 15; }

    /// Exclusive or: puts a value into an empty cell, or takes it out again.
    void toggle(int cell, int value) { bits_ ^= static_cast<std::uint64_t>(value) << (4 * cell); }

    /// Subtracting 1 from every cell sets the top bit of the first that was 0.
    int firstZero() const {
        constexpr std::uint64_t ones = 0x1111111111111111;
        return std::countr_zero((bits_ - ones) & ~bits_ & (8 * ones)) / 4;
    }

    std::uint64_t hash() const { return mixHighBits(bits_); }
    bool operator==(const PackedCells&) const = default;

private:
    explicit PackedCells(std::uint64_t bits) : bits_(bits) {}

    static std::uint64_t unit(int cell) { return std::uint64_t{1} << (4 * cell); }

    std::uint64_t bits_ = 0;
};

/// Any board, a byte a cell.
class WideCells {
public:
    static constexpr int capacity = 104;
    static_assert(capacity >= mostBoardCells && capacity % 8 == 0);

    struct Slide {
        int from = 0;
        int to = 0;
    };

    int mover(const Slide& slide) const { return cells_[slide.from]; }

    WideCells after(const Slide& slide, int mover) const {
        WideCells next = *this;
        next.toggle(slide.from, mover);
        next.toggle(slide.to, mover);
        return next;
    }

    int operator[](int cell) const { return cells_[cell]; }
    void toggle(int cell, int value) { cells_[cell] ^= static_cast<std::uint8_t>(value); }
    int firstZero() const { return static_cast<int>(std::ranges::find(cells_, 0) - cells_.begin()); }

    std::uint64_t hash() const {
        std::array<std::uint64_t, capacity / 8> words{};
        std::memcpy(words.data(), cells_.data(), capacity);
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words) {
            mixed = mixBits(mixed + word);
        }
        return mixed;
    }

    bool operator==(const WideCells&) const = default;

private:
    std::array<std::uint8_t, capacity> cells_{};
};

template <class Cells>
Cells packCells(StateView board, int lowestNumber) {
    Cells cells;
    for (int cell = 0; cell < static_cast<int>(board.size()); ++cell) {
        cells.toggle(cell, board[cell] - lowestNumber);
    }
    return cells;
}

void unpackCells(const auto& cells, int lowestNumber, std::span<int> board) {
    for (int cell = 0; cell < static_cast<int>(board.size()); ++cell) {
        board[cell] = cells[cell] + lowestNumber;
    }
}

} // namespace searchlab
