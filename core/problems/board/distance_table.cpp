#include "core/problems/board/distance_table.hpp"

#include "core/problems/board/shuffles.hpp"
#include "core/problems/board/table_cache.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

constexpr std::uint8_t unreached = 255;

std::size_t factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
}

PackedCells shuffled(const PackedCells& cells, const Shuffle& shuffle) {
    PackedCells result = cells;
    for (const auto& [to, from] : shuffle) {
        result.toggle(to, cells[to] ^ cells[from]);
    }
    return result;
}

} // namespace

std::shared_ptr<const DistanceTable> DistanceTable::of(const BoardProblem& problem, const Task& task) {
    static TableCache<DistanceTable> cache(4);
    return cache.get(problem.movesKey() + ' ' + problem.text(problem.goal().cells), problem, task);
}

DistanceTable::DistanceTable(const BoardProblem& problem, const Task& task)
    : cellCount_(problem.shape().cells()), lowestNumber_(problem.lowestNumber()),
      distanceByRank_(factorial(cellCount_), unreached),
      boards_{packCells<PackedCells>(problem.goal().cells, lowestNumber_)}, firstAt_{0} {
    const auto shuffles = shufflesByLowestCell(problem);
    distanceByRank_[rankOf(boards_[0])] = 0;
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        if (index == firstAt_.back()) {
            firstAt_.push_back(boards_.size());
        }
        if (index % 16384 == 0) {
            task.report(tr("Listing every board"),
                        static_cast<double>(index) / static_cast<double>(distanceByRank_.size()));
        }
        const PackedCells cells = boards_[index];
        for (const Shuffle& shuffle : shuffles[cells.firstZero()]) {
            const PackedCells before = shuffled(cells, shuffle);
            if (std::uint8_t& known = distanceByRank_[rankOf(before)]; known == unreached) {
                known = static_cast<std::uint8_t>(firstAt_.size() - 1);
                boards_.push_back(before);
            }
        }
    }
}

std::optional<int> DistanceTable::distance(StateView board) const {
    const std::uint8_t found = distanceByRank_[rankOf(packCells<PackedCells>(board, lowestNumber_))];
    return found == unreached ? std::nullopt : std::optional<int>(found);
}

State DistanceTable::board(std::size_t index) const {
    State unpacked(cellCount_);
    unpackCells(boards_[index], lowestNumber_, unpacked);
    return unpacked;
}

std::size_t DistanceTable::rankOf(PackedCells cells) const {
    // Digit v of `smallerUnused` counts the values below v that are still to come.
    std::uint64_t smallerUnused = 0xfedcba9876543210;
    std::size_t rank = 0;
    for (int cell = 0; cell < cellCount_ - 1; ++cell) {
        const int shift = 4 * cells[cell];
        rank = rank * (cellCount_ - cell) + ((smallerUnused >> shift) & 15);
        smallerUnused -= std::uint64_t{0x1111111111111110} << shift;
    }
    return rank;
}

} // namespace searchlab
