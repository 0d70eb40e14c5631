#pragma once

#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// What a number adds to h when it lies in `cell` and belongs in `home`.
using ShareOfTile = double (*)(const Shape& shape, int cell, int home);

double misplacedShare(const Shape& shape, int cell, int home);
double euclideanShare(const Shape& shape, int cell, int home);
double manhattanShare(const Shape& shape, int cell, int home);

/// A heuristic that adds up a share for each number but the blank, and may divide and round the sum.
class ShareSum final : public Heuristic {
public:
    struct Recipe {
        ShareOfTile share;
        int divisor = 1;
        bool roundsUp = false;
    };

    ShareSum(const BoardGoal& goal, Recipe recipe);

    double estimate(StateView board) const override;
    Working explain(StateView board) const override;

    const Recipe& recipe() const { return recipe_; }
    double share(int tile, int cell) const { return shares_[tile * cellCount_ + cell]; }
    bool hasWholeShares() const;

private:
    double sum(StateView board) const;

    Recipe recipe_;
    int cellCount_;
    std::vector<double> shares_;
};

HeuristicEntry shareSumEntry(QString name, QString title, Promise promise, ShareSum::Recipe recipe);

} // namespace searchlab
