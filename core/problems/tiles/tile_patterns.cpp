#include "core/problems/tiles/tile_patterns.hpp"

namespace searchlab {
namespace {

/// A symmetry of the board.
struct Mirror {
    bool flipsRows = false;
    bool flipsColumns = false;
    bool transposes = false; ///< first, and only on a square

    int operator()(const Shape& shape, int cell) const {
        const int row = transposes ? shape.columnOf(cell) : shape.rowOf(cell);
        const int column = transposes ? shape.rowOf(cell) : shape.columnOf(cell);
        return shape.cellAt(flipsRows ? shape.rows - 1 - row : row,
                            flipsColumns ? shape.columns - 1 - column : column);
    }
};

CellSet cellSetOf(const Shape& shape, const Pattern& pattern, const Mirror& mirror) {
    CellSet cells = 0;
    for (const int cell : pattern) {
        cells |= CellSet{1} << mirror(shape, cell);
    }
    return cells;
}

/// The same for any two patterns that are mirror images of each other.
Mirror standardMirror(const BoardGoal& goal, const Pattern& pattern) {
    const Shape& shape = goal.shape;
    std::vector<Mirror> mirrors(shape.rows == shape.columns ? 8 : 4);
    for (std::size_t bits = 0; bits < mirrors.size(); ++bits) {
        mirrors[bits] = {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    }
    return std::ranges::min(mirrors, {}, [&](const Mirror& mirror) {
        const CellSet homes = cellSetOf(shape, pattern, mirror);
        return std::pair(homes, blankRegion(shape, homes, mirror(shape, goal.home(blankTile))));
    });
}

/// Splits are laid out for a blank at the top left, and flipped to where its home is.
Split splitFor(const BoardGoal& goal, bool isReflected) {
    const Shape& shape = goal.shape;
    const int blank = goal.home(blankTile);
    const bool isFifteen = shape == Shape{4, 4};
    const Mirror mirror{2 * shape.rowOf(blank) >= shape.rows, 2 * shape.columnOf(blank) >= shape.columns,
                        isFifteen && isReflected};
    // On the 15-puzzle: the end of the last row, the rest of the left half, and the block at the top right.
    // Leaving the three to the blank's row would cost nearly three times the nodes on Korf's boards.
    std::vector<int> cells = isFifteen ? std::vector{13, 14, 15, 0, 1, 4, 5, 8, 9, 12, 2, 3, 6, 7, 10, 11}
                                       : cellsInLines(shape, isReflected);
    for (int& cell : cells) {
        cell = mirror(shape, cell);
    }
    std::erase(cells, blank);
    return splitInto(std::min(mostPatternSize, shape.cells() / 2), cells);
}

} // namespace

TilePatterns::TilePatterns(const BoardProblem& problem, const Task& task)
    : cellCount_(problem.shape().cells()) {
    Plan plan;
    for (int split = 0; split < splitCount; ++split) {
        plan.splits[split] = splitFor(problem.goal(), split == 1);
        for (int index = 0; const Pattern& pattern : plan.splits[split]) {
            plan.parts[split].push_back(addPattern(problem.goal(), pattern, split, index++, task));
        }
    }
    plan_ = std::make_shared<const Plan>(std::move(plan));
}

TilePatterns::Part TilePatterns::addPattern(const BoardGoal& goal, Pattern pattern, int split, int index,
                                            const Task& task) {
    const Shape& shape = goal.shape;
    const Mirror mirror = standardMirror(goal, pattern);
    Part part{PatternTable::of(shape, cellSetOf(shape, pattern, mirror), mirror(shape, goal.home(blankTile)),
                               task)};
    Lens lens{.table = part.table->view(), .shift = index * fieldBits};
    for (int cell = 0; cell < shape.cells(); ++cell) {
        lens.mirror[cell] = static_cast<std::uint8_t>(mirror(shape, cell));
    }
    std::ranges::sort(pattern, {}, [&](int home) { return lens.mirror[home]; });
    for (const int home : pattern) {
        part.tiles.push_back(goal.cells[home]);
        lensOf_[goal.cells[home]][split] = lens;
    }
    return part;
}

TilePatterns::Tally TilePatterns::tally(const PackedCells& cells) const {
    std::array<int, PackedCells::capacity> cellOf{};
    for (int cell = 0; cell < cellCount_; ++cell) {
        cellOf[cells[cell]] = cell;
    }
    return {tally(0, cellOf), tally(1, cellOf)};
}

TilePatterns::SplitTally TilePatterns::tally(int split, std::span<const int> cellOf) const {
    SplitTally fields{0, 0};
    for (const Part& part : plan_->parts[split]) {
        const Lens& lens = lensOf_[part.tiles[0]][split];
        std::array<int, mostPatternSize> cells{};
        CellSet taken = 0;
        for (std::size_t index = 0; index < part.tiles.size(); ++index) {
            cells[index] = lens.mirror[cellOf[part.tiles[index]]];
            taken |= CellSet{1} << cells[index];
        }
        const std::uint32_t order = PatternTable::orderOf(std::span(cells).first(part.tiles.size()));
        const std::uint32_t moves =
            lens.table.movesFor(lens.table.placement(taken, lens.mirror[cellOf[blankTile]]), order);
        fields.taken |= std::uint64_t{taken} << lens.shift;
        fields.orderAndMoves |= std::uint64_t{order << PatternTable::movesBits | moves} << lens.shift;
    }
    return fields;
}

SplitReading TilePatterns::read(int split, const Tally& tally) const {
    SplitReading reading{plan_->splits[split]};
    std::uint64_t fields = (split == 0 ? tally.first : tally.second).orderAndMoves;
    for (; reading.moves.size() < reading.split.size(); fields >>= fieldBits) {
        reading.moves.push_back(static_cast<int>(fields & movesMask));
    }
    return reading;
}

} // namespace searchlab
