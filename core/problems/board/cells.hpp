#pragma once

#include "core/problems/board/shape.hpp"
#include "core/search/space.hpp"
#include "core/search/state.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

// The ways a search stores a board. Each cell holds its number less the puzzle's lowest.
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

    /// Where a cell's bits are, worked out ahead.
    using Spot = std::uint8_t;
    static Spot spotOf(int cell) { return 4 * cell; }
    int at(Spot spot) const { return static_cast<int>(bits_ >> spot) & 15; }

    int operator[](int cell) const { return static_cast<int>(bits_ >> (4 * cell)) & 15; }

    /// Exclusive or: puts a value into an empty cell, or takes it out again.
    void toggle(int cell, int value) { bits_ ^= static_cast<std::uint64_t>(value) << (4 * cell); }

    /// Subtracting 1 from every cell sets the top bit of the first that was 0.
    int firstZero() const {
        constexpr std::uint64_t ones = 0x1111111111111111;
        return std::countr_zero((bits_ - ones) & ~bits_ & (8 * ones)) / 4;
    }

    /// The first cells, the very first highest.
    std::uint64_t alphabeticalKey() const {
        std::uint64_t key = 0;
        for (int cell = 0; cell < capacity - 1; ++cell) {
            key = key << 4 | (*this)[cell];
        }
        return key;
    }

    /// Three cells in a row as one number, the first lowest.
    unsigned threeFrom(int cell) const { return static_cast<unsigned>(bits_ >> (4 * cell)) & 0xfff; }

    std::uint64_t hash() const { return mixHighBits(bits_); }
    bool operator==(const PackedCells&) const = default;

private:
    explicit PackedCells(std::uint64_t bits) : bits_(bits) {}

    static std::uint64_t unit(int cell) { return std::uint64_t{1} << (4 * cell); }

    std::uint64_t bits_ = 0;
};

/// Up to 32 cells, five bits each, in three words.
class MediumCells {
public:
    static constexpr int capacity = 32;

    struct Spot {
        std::uint8_t word = 0;
        std::uint8_t shift = 0;
    };

    static Spot spotOf(int cell) {
        return {static_cast<std::uint8_t>(cell / inWord), static_cast<std::uint8_t>(5 * (cell % inWord))};
    }
    int at(Spot spot) const { return static_cast<int>(words_[spot.word] >> spot.shift) & 31; }

    struct Slide {
        Slide() = default;
        Slide(int from, int to) : source(spotOf(from)) {
            bothCells[from / inWord] |= unit(from);
            bothCells[to / inWord] |= unit(to);
        }

        std::array<std::uint64_t, 3> bothCells{};
        Spot source;
    };

    int mover(const Slide& slide) const { return at(slide.source); }

    MediumCells after(const Slide& slide, int mover) const {
        MediumCells next;
        next.words_ = {words_[0] ^ slide.bothCells[0] * mover, words_[1] ^ slide.bothCells[1] * mover,
                       words_[2] ^ slide.bothCells[2] * mover};
        return next;
    }

    int operator[](int cell) const { return at(spotOf(cell)); }
    void toggle(int cell, int value) { words_[cell / inWord] ^= unit(cell) * value; }

    /// As in PackedCells.
    int firstZero() const {
        constexpr std::uint64_t ones = 0x84210842108421;
        for (int word = 0;; ++word) {
            if (const std::uint64_t zeros = (words_[word] - ones) & ~words_[word] & (16 * ones);
                zeros != 0 || word == 2) {
                return word * inWord + std::countr_zero(zeros) / 5;
            }
        }
    }

    std::uint64_t alphabeticalKey() const {
        std::uint64_t key = 0;
        for (int cell = 0; cell < inWord; ++cell) {
            key = key << 5 | (*this)[cell];
        }
        return key;
    }

    std::uint64_t hash() const {
        return mixHighBits(words_[0] + mixHighBits(words_[1] + words_[2] * goldenRatio));
    }

    bool operator==(const MediumCells& other) const {
        return ((words_[0] ^ other.words_[0]) | (words_[1] ^ other.words_[1]) |
                (words_[2] ^ other.words_[2])) == 0;
    }

private:
    static constexpr int inWord = 12;

    static std::uint64_t unit(int cell) { return std::uint64_t{1} << (5 * (cell % inWord)); }

    std::array<std::uint64_t, 3> words_{};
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
