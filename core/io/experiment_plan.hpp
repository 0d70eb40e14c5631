#pragma once

#include "core/io/options.hpp"

#include <map>

namespace searchlab {

/// Someone else's results, to be shown beside ours.
struct Published {
    struct Column {
        /// The moves and the run that it is about, so that it is never shown beside another.
        QString subject;
        std::map<int, double> generated; ///< mean nodes, by depth
        std::map<int, double> branching;

        bool operator==(const Column&) const = default;
    };

    static QString subjectOf(const RunSpec& run, const Problem& problem);
    /// The same, with exactly one column for each of these runs; it is empty if nothing is published.
    Published linedUpWith(const std::vector<RunSpec>& runs, const Problem& problem) const;

    QString source; ///< a short name, for a column's heading
    std::vector<Column> columns;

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

/// Depths that exist on this board, and that even breadth-first search gets through in seconds.
ExperimentPlan usualPlanFor(const Problem& problem);

/// "6,8,10", "2-12", or "6-28:2" for every second one. Each depth comes once, in the order given.
/// Throws an InputError.
std::vector<int> parseDepths(const QString& text);
/// The shortest text that parseDepths reads as these.
QString depthsText(const std::vector<int>& depths);

/// `base`, changed by the options depths, samples and seed. Throws an InputError.
ExperimentPlan readPlan(const Options& options, ExperimentPlan base = {});

} // namespace searchlab
