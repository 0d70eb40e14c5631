#include "core/problems/twiddle/twiddle_patterns.hpp"

#include "core/problems/board/table_cache.hpp"
#include "core/text/tr.hpp"

#include <cstring>
#include <numeric>

namespace searchlab {
namespace {

/// Halves, by rows and by columns. On 4x4 those tables would be slow to build, so it has quarters.
Split twiddleSplit(const Shape& shape, bool isSecond) {
    if (shape.cells() <= 2 * mostPatternSize) {
        return splitInto((shape.cells() + 1) / 2, cellsInLines(shape, isSecond));
    }
    return isSecond ? Split{{0, 1, 4, 5}, {2, 3, 6, 7}, {8, 9, 12, 13}, {10, 11, 14, 15}}
                    : splitInto(4, cellsInLines(shape, false));
}

} // namespace

/// Uniform-cost search from the goal along turns undone, with the table as its own queue.
class TwiddlePatterns::Table {
public:
    Table(const TwiddleProblem& problem, const Pattern& pattern, const Task& task)
        : cellCount_(problem.shape().cells()) {
        std::size_t size = 1;
        std::size_t goal = 0;
        std::size_t reachable = 1;
        for (const int home : pattern) {
            reachable *= cellCount_ - digits_.size();
            digits_.push_back(static_cast<int>(size));
            goal += home * size;
            size *= cellCount_;
        }
        for (const Turn& turn : problem.allowedTurns(Order::Forward)) {
            Hops& hops = undoings_.emplace_back();
            for (std::size_t index = 0; index < turn.ring.size(); ++index) {
                const int to = turn.ring[(index + 1) % turn.ring.size()];
                hops[to] = turn.ring[index] - to;
            }
        }
        moves_.assign(size, unreached);
        moves_[goal] = 0;
        std::size_t settled = 0;
        for (int moves = 0, lastFound = 0; moves <= lastFound + numbersPerMove; ++moves) {
            task.report(tr("Building pattern databases"),
                        static_cast<double>(settled) / static_cast<double>(reachable));
            for (std::size_t index = next(0, moves); index < size; index = next(index + 1, moves)) {
                relaxFrom(static_cast<int>(index));
                lastFound = moves;
                ++settled;
            }
        }
    }

    const std::uint8_t* moves() const { return moves_.data(); }
    std::uint64_t digit(std::size_t number) const { return digits_[number]; }

private:
    using Hops = std::array<int, PackedCells::capacity>;
    static constexpr std::uint8_t unreached = 255;

    std::size_t next(std::size_t from, int moves) const {
        const void* found = std::memchr(moves_.data() + from, moves, moves_.size() - from);
        return found == nullptr ? moves_.size() : static_cast<const std::uint8_t*>(found) - moves_.data();
    }

    void relaxFrom(int index) {
        std::array<int, mostPatternSize> cells{};
        for (int number = 0, rest = index; number < std::ssize(digits_); ++number, rest /= cellCount_) {
            cells[number] = rest % cellCount_;
        }
        for (const Hops& hops : undoings_) {
            int before = index;
            int moves = moves_[index];
            for (std::size_t number = 0; number < digits_.size(); ++number) {
                before += hops[cells[number]] * digits_[number];
                moves += hops[cells[number]] == 0 ? 0 : 1;
            }
            moves_[before] = static_cast<std::uint8_t>(std::min<int>(moves_[before], moves));
        }
    }

    int cellCount_;
    std::vector<int> digits_;
    std::vector<Hops> undoings_;
    std::vector<std::uint8_t> moves_;
};

TwiddlePatterns::TwiddlePatterns(const TwiddleProblem& problem, const Task& task)
    : cellCount_(problem.shape().cells()),
      splits_{twiddleSplit(problem.shape(), false), twiddleSplit(problem.shape(), true)} {
    static TableCache<Table> cache(16);
    patternCount_ = splits_[0].size();
    indexBits_ = 64 / patternCount_;
    for (int split = 0; split < splitCount; ++split) {
        for (std::size_t index = 0; index < patternCount_; ++index) {
            const Pattern& pattern = splits_[split][index];
            const Table& table = *tables_.emplace_back(
                cache.get(problem.movesKey() + ' ' + problem.text(pattern), problem, pattern, task));
            movesOf_[split][index] = table.moves();
            for (std::size_t number = 0; number < pattern.size(); ++number) {
                const int value = problem.goal().cells[pattern[number]] - problem.lowestNumber();
                digitOf_[value][split] = table.digit(number) << (index * indexBits_);
            }
        }
    }
}

TwiddlePatterns::Tally TwiddlePatterns::tally(const PackedCells& cells) const {
    Tally indexes{0, 0};
    for (int cell = 0; cell < cellCount_; ++cell) {
        indexes = after(indexes, cells[cell], cell);
    }
    return indexes;
}

SplitReading TwiddlePatterns::read(int split, const Tally& tally) const {
    SplitReading reading{splits_[split]};
    for (std::size_t pattern = 0; pattern < patternCount_; ++pattern) {
        reading.moves.push_back(moves(split, pattern, split == 0 ? tally.first : tally.second));
    }
    return reading;
}

} // namespace searchlab
