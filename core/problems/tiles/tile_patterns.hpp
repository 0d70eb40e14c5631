#pragma once

#include "core/problems/tiles/pattern_table.hpp"
#include "core/search/cost.hpp"

namespace searchlab {

/// The pattern databases of sliding tiles, as an estimator: a slide changes one pattern of each split.
///
/// Each pattern sees the board through whichever mirror lets it share a table with others. So the reflected
/// split of the 15-puzzle needs no tables of its own, if the blank's home is on a diagonal.
class TilePatterns {
public:
    using Cost = WholeCost;
    static constexpr int numbersPerMove = 1;

    /// Sixteen bits for each pattern of a split.
    struct SplitTally {
        std::uint64_t taken;
        std::uint64_t orderAndMoves;
    };

    struct Tally {
        SplitTally first;
        SplitTally second;
    };

    struct Hop {
        std::uint8_t from;
        std::uint8_t to;
    };

    TilePatterns(const BoardProblem& problem, const Task& task);

    static Cost moveCost() { return 1; }
    static Hop hop(int from, int to) {
        return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
    }
    Tally tally(const PackedCells& cells) const;
    SplitReading read(int split, const Tally& tally) const;

    Tally after(const Tally& tally, int tile, Hop hop) const {
        return {after(tally.first, lensOf_[tile][0], hop), after(tally.second, lensOf_[tile][1], hop)};
    }

    static Cost value(const Tally& tally, const PackedCells& /*cells*/) {
        return static_cast<Cost>(std::max(sum(tally.first), sum(tally.second)));
    }

private:
    static constexpr int fieldBits = PatternTable::orderBits + PatternTable::movesBits;
    static constexpr std::uint64_t fieldMask = (1U << fieldBits) - 1;
    static constexpr std::uint64_t movesMask = (1U << PatternTable::movesBits) - 1;

    /// How one pattern is looked up.
    struct Lens {
        PatternTable::View table;
        std::array<std::uint8_t, PackedCells::capacity> mirror{};
        int shift = 0; ///< of its field in a tally
    };

    struct Part {
        std::shared_ptr<const PatternTable> table;
        std::vector<int> tiles; ///< as the table numbers them
    };

    struct Plan {
        std::array<Split, splitCount> splits;
        std::array<std::vector<Part>, splitCount> parts;
    };

    static std::uint32_t sum(const SplitTally& tally) {
        constexpr std::uint64_t fields = 0x0001000100010001;
        return ((tally.orderAndMoves & (movesMask * fields)) * fields) >> (3 * fieldBits);
    }

    SplitTally after(const SplitTally& tally, const Lens& lens, Hop hop) const {
        const int from = lens.mirror[hop.from];
        const int to = lens.mirror[hop.to];
        const std::uint64_t bothCells = (1U << from) | (1U << to);
        const auto taken = static_cast<CellSet>((tally.taken >> lens.shift) & fieldMask);
        const std::uint64_t field = (tally.orderAndMoves >> lens.shift) & fieldMask;

        const std::uint32_t left = lens.table.placement(taken, to);
        const std::uint32_t reached = lens.table.placement(taken ^ bothCells, from);
        const std::uint32_t order = (*reorderings_)[left % 8][reached % 8][field >> PatternTable::movesBits];
        const std::uint64_t newField = order << PatternTable::movesBits | lens.table.movesFor(reached, order);
        return {tally.taken ^ (bothCells << lens.shift),
                tally.orderAndMoves ^ ((field ^ newField) << lens.shift)};
    }

    Part addPattern(const BoardGoal& goal, Pattern pattern, int split, int index, const Task& task);
    SplitTally tally(int split, std::span<const int> cellOf) const;

    std::array<std::array<Lens, splitCount>, PackedCells::capacity> lensOf_{}; ///< by tile
    const PatternTable::Reorderings* reorderings_ = &PatternTable::reorderings();
    std::shared_ptr<const Plan> plan_;
    int cellCount_;
};

} // namespace searchlab
