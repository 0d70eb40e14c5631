#pragma once

#include "core/problems/board/pattern_database.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"
#include "core/search/cost.hpp"

namespace searchlab {

/// Twiddle's pattern databases, as an estimator. A turn costs a pattern as much as it moves of its numbers,
/// so the patterns add up to four times the turns at most.
///
/// A table's index has its numbers' cells as digits. A split's tally holds all its indexes side by side.
class TwiddlePatterns {
public:
    using Cost = WholeCost;
    using Hop = std::int64_t; ///< how many cells further on
    static constexpr int numbersPerMove = 4;

    struct Tally {
        std::uint64_t first;
        std::uint64_t second;
    };

    TwiddlePatterns(const TwiddleProblem& problem, const Task& task);

    static Cost moveCost() { return 1; }
    static Hop hop(int from, int to) { return to - from; }
    Tally tally(const PackedCells& cells) const;
    SplitReading read(int split, const Tally& tally) const;

    Tally after(const Tally& tally, int value, Hop hop) const {
        return {tally.first + hop * digitOf_[value][0], tally.second + hop * digitOf_[value][1]};
    }

    Cost value(const Tally& tally, const PackedCells& /*cells*/) const {
        int first = 0;
        int second = 0;
        for (std::size_t pattern = 0; pattern < patternCount_; ++pattern) {
            first += moves(0, pattern, tally.first);
            second += moves(1, pattern, tally.second);
        }
        return static_cast<Cost>((std::max(first, second) + numbersPerMove - 1) / numbersPerMove);
    }

private:
    static constexpr std::size_t mostPatterns = 4;

    class Table;

    int moves(int split, std::size_t pattern, std::uint64_t indexes) const {
        return movesOf_[split][pattern]
                       [(indexes >> (pattern * indexBits_)) & ((std::uint64_t{1} << indexBits_) - 1)];
    }

    std::array<std::array<std::uint64_t, splitCount>, PackedCells::capacity> digitOf_{}; ///< by value
    std::array<std::array<const std::uint8_t*, mostPatterns>, splitCount> movesOf_{};
    std::size_t patternCount_ = 0;
    std::size_t indexBits_ = 0;
    int cellCount_;
    std::array<Split, splitCount> splits_;
    std::vector<std::shared_ptr<const Table>> tables_;
};

} // namespace searchlab
