#include "core/analysis/audit/density.hpp"

#include <cmath>
#include <map>

namespace searchlab {
namespace {

constexpr std::size_t mostExactPoints = 300;
constexpr double mostBinsOfH = 64;

/// Upward, so that where costs are moves a cell lies above the diagonal exactly when its estimates do.
double upToStep(double value, double step) {
    return step == 0 ? value : std::max(0.0, std::ceil(value / step - 1e-9)) * step;
}

} // namespace

double roundStepAbove(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

Density::Density(const Audit& audit) {
    chooseScale(audit);
    const Census& census = *audit.census;
    std::map<std::tuple<bool, double, double>, Cell> cells;
    for (std::size_t state = 0; state < census.size(); ++state) {
        const double distance = upToStep(census.distances[state], distanceStep_);
        const double h = std::min(upToStep(audit.estimates[state], hStep_), greatestH_);
        const bool isOver = audit.isOverestimated(state);
        Cell& cell = cells.try_emplace({isOver, distance, h}, Cell{distance, h, isOver}).first->second;
        if (cell.count++ < mostExamples) {
            cell.examples.push_back(state);
        }
    }
    for (auto& [place, cell] : cells) {
        cells_.push_back(std::move(cell));
    }
    const bool keepsParity = hStep_ == 1 && std::ranges::all_of(cells_, [](const Cell& cell) {
                                 return std::fmod(cell.h + cell.distance, 2) == 0;
                             });
    cellHeight_ = keepsParity ? 2 : hStep_;
}

void Density::chooseScale(const Audit& audit) {
    const Census& census = *audit.census;
    greatestDistance_ = census.size() > 0 && census.distances.back() > 0 ? census.distances.back() : 1;
    const double cap = 5 * greatestDistance_;
    bool isWhole = true;
    bool isInHalves = true;
    greatestH_ = greatestDistance_;
    for (const double h : std::span(audit.estimates).first(census.size())) {
        isCapped_ = isCapped_ || h > cap;
        greatestH_ = h > cap ? greatestH_ : std::max(greatestH_, h);
        isWhole = isWhole && h == std::floor(h);
        isInHalves = isInHalves && 2 * h == std::floor(2 * h);
    }
    greatestH_ *= isCapped_ ? 1.15 : 1;
    if (census.problem->traits().countsMoves) {
        distanceStep_ = 1;
        hStep_ = isWhole ? 1 : isInHalves ? 0.5 : 0.25;
        while (greatestH_ / hStep_ > mostBinsOfH) {
            hStep_ *= 2;
        }
    } else if (census.size() > mostExactPoints) {
        const auto stepFor = [&](double greatest) {
            const double step = roundStepAbove(greatest / mostBinsOfH);
            return isWhole && greatest >= 2 ? std::max(step, 1.0) : step;
        };
        distanceStep_ = stepFor(greatestDistance_);
        hStep_ = stepFor(greatestH_);
    }
    greatestDistance_ = upToStep(greatestDistance_, distanceStep_);
    greatestH_ = upToStep(greatestH_, hStep_);
}

} // namespace searchlab
