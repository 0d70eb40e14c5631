#pragma once

#include "core/io/experiment_plan.hpp"
#include "core/io/lesson/lesson.hpp"

namespace searchlab {

/// Every run on the same seeded scrambles, at each depth.
struct Experiment {
    ProblemPtr problem;
    std::vector<RunSpec> runs;
    ExperimentPlan plan;
    Limits limits; ///< for each search

    bool operator==(const Experiment&) const = default;
};

/// Empty unless the scene has a plan, and a problem that has experiments.
std::optional<Experiment> experimentOf(const Scene& scene, const Limits& limits);

/// One run at one depth. The means are over the solved scrambles alone, and mean nothing if there are none.
struct Measurement {
    /// The b for which meanGenerated = b + b² + ... + b^depth.
    std::optional<double> branchingFactor() const;

    int depth = 0;
    std::size_t run = 0;
    int samples = 0;
    int solved = 0;
    int limited = 0; ///< stopped at a limit
    double meanExpanded = 0;
    double meanGenerated = 0;
    double meanCost = 0;
    double meanSeconds = 0;
    int outOfMemory = 0; ///< of those stopped at a limit, the ones for which the machine had no more
};

/// By depth, then by run.
using Measurements = std::vector<Measurement>;

/// Runs on all cores, and calls `onDepth`, from any of them, with everything so far whenever a depth is done.
/// Only the times depend on the number of threads. Throws an InputError.
Measurements runExperiment(const Experiment& experiment, const Task& task = {},
                           const std::function<void(const Measurements&)>& onDepth = {});

} // namespace searchlab
