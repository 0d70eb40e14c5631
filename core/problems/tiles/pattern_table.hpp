#pragma once

#include "core/engine/task.hpp"
#include "core/problems/board/pattern_database.hpp"
#include "core/search/memory_block.hpp"

namespace searchlab {

/// A bit for each cell.
using CellSet = std::uint32_t;

/// The free cells that the blank can reach without moving a tile in `taken`.
CellSet blankRegion(const Shape& shape, CellSet taken, int blank);

/// The fewest moves of a pattern's tiles that bring them home, from wherever they stand.
///
/// The tiles are numbered from 0 in the reading order of their homes. Where they stand is a placement (the
/// cells that they take, and the region of the blank between them) and an order (which tile is in which).
/// Telling the blank's regions apart doubles the table, and is what keeps h consistent.
class PatternTable {
public:
    static constexpr int orderBits = 10;
    static constexpr int movesBits = 6;
    static constexpr std::size_t mostOrders = 720;

    /// The table as plain pointers, for the search's inner loop.
    struct View {
        /// By `taken` and the blank's cell: where the placement's row starts, times 8, plus how many tiles
        /// come before the blank.
        const std::uint32_t* placements = nullptr;
        const std::uint8_t* moves = nullptr;

        std::uint32_t placement(CellSet taken, int blank) const {
            return placements[taken * PackedCells::capacity + blank];
        }

        std::uint32_t movesFor(std::uint32_t placement, std::uint32_t order) const {
            return moves[placement / 8 + order];
        }
    };

    /// The new number of each order when a tile slides, by the tiles before the blank, before and after.
    using Reorderings = std::array<std::array<std::array<std::uint16_t, mostOrders>, 8>, 8>;

    static const Reorderings& reorderings();
    /// The number of the order in which tiles 0, 1, ... stand in these cells; 0 if the cells ascend.
    static std::uint32_t orderOf(std::span<const int> cells);

    /// The last few tables are kept, and shared between threads.
    static std::shared_ptr<const PatternTable> of(const Shape& shape, CellSet homes, int blankHome,
                                                  const Task& task);

    PatternTable(const Shape& shape, CellSet homes, int blankHome, const Task& task);

    View view() const {
        return {static_cast<const std::uint32_t*>(placements_.data()),
                static_cast<const std::uint8_t*>(moves_.data())};
    }

private:
    class Builder;

    MemoryBlock placements_;
    MemoryBlock moves_;
};

} // namespace searchlab
