#pragma once

#include "core/io/options.hpp"

#include <map>

namespace searchlab {

/// Someone else's results for the same runs, to be shown beside ours.
struct Published {
    QString source; ///< a short name for a column's heading
    /// Mean nodes generated, for each run by depth.
    std::vector<std::map<int, double>> generated;

    bool operator==(const Published&) const = default;
};

/// Which boards an experiment searches.
struct ExperimentPlan {
    static constexpr int mostSamples = 1'000'000;

    std::vector<int> depths; ///< exact solution lengths
    int samples = 100;       ///< boards at each depth
    std::uint64_t seed = 1;
    Published published;

    bool operator==(const ExperimentPlan&) const = default;
};

/// "6,8,10", "2-12", or "6-28:2" for every second one. Each depth comes once, in the order given.
/// Throws an InputError.
std::vector<int> parseDepths(const QString& text);
/// The shortest text that parseDepths reads as these.
QString depthsText(const std::vector<int>& depths);

/// `base`, changed by the options depths, samples and seed. Throws an InputError.
ExperimentPlan readPlan(const Options& options, ExperimentPlan base = {});

} // namespace searchlab
