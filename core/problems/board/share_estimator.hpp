#pragma once

#include "core/problems/board/cells.hpp"
#include "core/problems/board/share_sum.hpp"
#include "core/search/cost.hpp"

#include <cmath>

namespace searchlab {

/// A ShareSum in whole numbers, updated as tiles move. It counts in parts of a move, so that a sum that
/// is divided stays whole.
template <int PartsPerMove, class Cells = PackedCells>
class ShareEstimator {
    static_assert(std::has_single_bit(unsigned{PartsPerMove}));

public:
    using Cost = WholeCost;
    using Tally = int;
    /// What the sum gains, by the value that hops.
    using Hop = std::array<std::int8_t, Cells::capacity>;

    /// Empty unless the board packs and the heuristic is absent or a sum of whole shares.
    static std::optional<ShareEstimator> of(const BoardProblem& problem, const Heuristic* heuristic) {
        const auto* sum = dynamic_cast<const ShareSum*>(heuristic);
        const bool isWhole = heuristic == nullptr || (sum != nullptr && sum->hasWholeShares() &&
                                                      PartsPerMove % sum->recipe().divisor == 0);
        if (!isWhole || problem.shape().cells() > Cells::capacity) {
            return std::nullopt;
        }
        return ShareEstimator(problem, sum);
    }

    static Cost moveCost() { return PartsPerMove; }

    Tally tally(const Cells& cells) const {
        Tally total = 0;
#pragma GCC unroll 32
        for (int cell = 0; cell < Cells::capacity; ++cell) {
            total += shares_[cell][cells[cell]];
        }
        return total;
    }

    Hop hop(int from, int to) const {
        Hop gains{};
        for (int value = 0; value < Cells::capacity; ++value) {
            gains[value] = static_cast<std::int8_t>(shares_[to][value] - shares_[from][value]);
        }
        return gains;
    }

    static Tally after(Tally total, int value, const Hop& gains) { return total + gains[value]; }

    Cost value(Tally total, const Cells& /*cells*/) const {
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

    std::array<std::array<std::uint8_t, Cells::capacity>, Cells::capacity> shares_{};
    int roundingBits_ = 0;
};

/// The same for costs that are not whole: any shares, under any weight. It counts in parts as fine as a
/// double's last digit, and being whole numbers they add up alike on every path.
template <class Cells>
class FineShareEstimator {
public:
    using Cost = double;
    using Tally = std::int64_t;

    struct Hop {
        std::uint8_t from = 0;
        std::uint8_t to = 0;
    };

    /// Empty unless the board packs and the heuristic is a plain sum of shares.
    static std::optional<FineShareEstimator> of(const BoardProblem& problem, const Heuristic* heuristic) {
        const auto* sum = dynamic_cast<const ShareSum*>(heuristic);
        if (sum == nullptr || sum->recipe().roundsUp || problem.shape().cells() > Cells::capacity) {
            return std::nullopt;
        }
        FineShareEstimator estimator;
        for (int cell = 0; cell < problem.shape().cells(); ++cell) {
            for (int packed = 0; packed < problem.shape().cells(); ++packed) {
                const double share =
                    sum->share(packed + problem.lowestNumber(), cell) / sum->recipe().divisor;
                estimator.shares_[cell][packed] = std::llround(share / part);
            }
        }
        return estimator;
    }

    static Cost moveCost() { return 1; }

    Tally tally(const Cells& cells) const {
        Tally total = 0;
#pragma GCC unroll 32
        for (int cell = 0; cell < Cells::capacity; ++cell) {
            total += shares_[cell][cells[cell]];
        }
        return total;
    }

    static Hop hop(int from, int to) {
        return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
    }
    Tally after(Tally total, int value, Hop hop) const {
        return total + shares_[hop.to][value] - shares_[hop.from][value];
    }
    static Cost value(Tally total, const Cells& /*cells*/) { return static_cast<double>(total) * part; }

private:
    static constexpr double part = 0x1p-52;

    std::array<std::array<Tally, Cells::capacity>, Cells::capacity> shares_{};
};

} // namespace searchlab
