#pragma once

#include "core/analysis/experiment/experiment.hpp"
#include "core/io/table.hpp"

namespace searchlab {

enum class Quantity { Generated, Expanded, Branching, Time, Excess };

/// The published figure for this run and depth, if there is one.
std::optional<double> publishedFor(const Measurement& measurement, const ExperimentPlan& plan,
                                   Quantity quantity = Quantity::Generated);

/// One quantity, with a row for each depth and a column for each run, and beside it any published figures.
struct DepthTable {
    Table table;
    std::vector<std::optional<std::size_t>>
        runs; ///< by column; empty for the depth and for published figures
};

DepthTable depthTable(const Measurements& measurements, const QStringList& titles, const ExperimentPlan& plan,
                      Quantity quantity);

/// A row for each measurement, for people. `titles` name the runs.
Table experimentTable(const Measurements& measurements, const QStringList& titles,
                      const ExperimentPlan& plan);
/// The same with every digit, for programs. An unknown value is empty.
Table experimentData(const Measurements& measurements, const QStringList& titles, const ExperimentPlan& plan);

/// What to make of the means if searches hit a limit; else empty.
QString limitNote(const Measurements& measurements);

} // namespace searchlab
