#pragma once

#include "core/problems/board/cells.hpp"
#include "core/problems/board/share_sum.hpp"
#include "core/search/cost.hpp"

namespace searchlab {

/// A ShareSum in whole numbers, updated as tiles move. Instead of dividing the sum, it makes a move cost
/// the divisor.
class ShareEstimator {
public:
    using Cost = WholeCost;
    using Tally = int;

    /// Empty unless the board packs and the heuristic is absent or a sum of whole shares.
    static std::optional<ShareEstimator> of(const BoardProblem& problem, const Heuristic* heuristic) {
        const auto* sum = dynamic_cast<const ShareSum*>(heuristic);
        const bool isWhole = heuristic == nullptr || (sum != nullptr && sum->hasWholeShares());
        if (!isWhole || problem.shape().cells() > PackedCells::capacity) {
            return std::nullopt;
        }
        return ShareEstimator(problem, sum);
    }

    Cost moveCost() const { return divisor_; }

    Tally tally(const PackedCells& cells) const {
        Tally total = 0;
        for (int cell = 0; cell < PackedCells::capacity; ++cell) {
            total += shares_[cell][cells[cell]];
        }
        return total;
    }

    void move(Tally& total, int value, int from, int to) const {
        total += shares_[to][value] - shares_[from][value];
    }

    Cost value(Tally total, const PackedCells& /*cells*/) const {
        return static_cast<Cost>(roundsUp_ ? (total + divisor_ - 1) / divisor_ * divisor_ : total);
    }

private:
    ShareEstimator(const BoardProblem& problem, const ShareSum* sum) {
        if (sum == nullptr) {
            return;
        }
        divisor_ = static_cast<Cost>(sum->recipe().divisor);
        roundsUp_ = sum->recipe().roundsUp;
        for (int cell = 0; cell < problem.shape().cells(); ++cell) {
            for (int packed = 0; packed < problem.shape().cells(); ++packed) {
                shares_[cell][packed] =
                    static_cast<std::uint8_t>(sum->share(packed + problem.lowestNumber(), cell));
            }
        }
    }

    std::array<std::array<std::uint8_t, PackedCells::capacity>, PackedCells::capacity> shares_{};
    Cost divisor_ = 1;
    bool roundsUp_ = false;
};

} // namespace searchlab
