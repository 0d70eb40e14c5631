#pragma once

#include "core/analysis/audit/audit.hpp"

namespace searchlab {

/// The least of 1, 2 or 5 times a power of ten that is `least` or more.
double roundStepAbove(double least);

/// An audit's states, counted in cells of true distance by estimate.
class Density {
public:
    /// No cell mixes overestimated states with others; two may then lie in one place.
    struct Cell {
        double distance = 0;
        double h = 0; ///< that of the top row, if off the scale
        bool isOver = false;
        std::uint64_t count = 0;
        std::vector<std::size_t> examples; ///< its first states
    };

    static constexpr std::size_t mostExamples = 120;

    explicit Density(const Audit& audit);

    const std::vector<Cell>& cells() const { return cells_; }
    /// A cell's size. Both are 0 on a small map, where each state is plotted exactly.
    double distanceStep() const { return distanceStep_; }
    double hStep() const { return hStep_; }
    /// Twice the step where h always has the parity of the distance, and every second row would be empty.
    double cellHeight() const { return cellHeight_; }

    double greatestDistance() const { return greatestDistance_; }
    double greatestH() const { return greatestH_; }
    /// Whether the top row also holds estimates so great that they would flatten the rest.
    bool isCapped() const { return isCapped_; }

private:
    void chooseScale(const Audit& audit);

    std::vector<Cell> cells_;
    double distanceStep_ = 0;
    double hStep_ = 0;
    double cellHeight_ = 0;
    double greatestDistance_ = 0;
    double greatestH_ = 0;
    bool isCapped_ = false;
};

} // namespace searchlab
