#pragma once

#include "core/problems/board/cells.hpp"
#include "core/problems/board/share_sum.hpp"
#include "core/search/cost.hpp"

namespace searchlab {

/// A ShareSum in whole numbers, updated as tiles move. It counts in parts of a move, so that a sum that
/// is divided stays whole.
template <int PartsPerMove>
class ShareEstimator {
    static_assert(std::has_single_bit(unsigned{PartsPerMove}));

public:
    using Cost = WholeCost;
    using Tally = int;
    /// What the sum gains, by the value that hops.
    using Hop = std::array<std::int8_t, PackedCells::capacity>;

    /// Empty unless the board packs and the heuristic is absent or a sum of whole shares.
    static std::optional<ShareEstimator> of(const BoardProblem& problem, const Heuristic* heuristic) {
        const auto* sum = dynamic_cast<const ShareSum*>(heuristic);
        const bool isWhole = heuristic == nullptr || (sum != nullptr && sum->hasWholeShares() &&
                                                      PartsPerMove % sum->recipe().divisor == 0);
        if (!isWhole || problem.shape().cells() > PackedCells::capacity) {
            return std::nullopt;
        }
        return ShareEstimator(problem, sum);
    }

    static Cost moveCost() { return PartsPerMove; }

    Tally tally(const PackedCells& cells) const {
        Tally total = 0;
#pragma GCC unroll 16
        for (int cell = 0; cell < PackedCells::capacity; ++cell) {
            total += shares_[cell][cells[cell]];
        }
        return total;
    }

    Hop hop(int from, int to) const {
        Hop gains{};
        for (int value = 0; value < PackedCells::capacity; ++value) {
            gains[value] = static_cast<std::int8_t>(shares_[to][value] - shares_[from][value]);
        }
        return gains;
    }

    static Tally after(Tally total, int value, const Hop& gains) { return total + gains[value]; }

    Cost value(Tally total, const PackedCells& /*cells*/) const {
        return static_cast<Cost>(PartsPerMove == 1 ? total : (total + roundingBits_) & ~roundingBits_);
    }

private:
    ShareEstimator(const BoardProblem& problem, const ShareSum* sum) {
        if (sum == nullptr) {
            return;
        }
        roundingBits_ = sum->recipe().roundsUp ? PartsPerMove - 1 : 0;
        const int parts = PartsPerMove / sum->recipe().divisor;
        for (int cell = 0; cell < problem.shape().cells(); ++cell) {
            for (int packed = 0; packed < problem.shape().cells(); ++packed) {
                shares_[cell][packed] =
                    static_cast<std::uint8_t>(parts * sum->share(packed + problem.lowestNumber(), cell));
            }
        }
    }

    std::array<std::array<std::uint8_t, PackedCells::capacity>, PackedCells::capacity> shares_{};
    int roundingBits_ = 0;
};

} // namespace searchlab
