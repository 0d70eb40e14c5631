#pragma once

#include "core/experiment/experiment.hpp"
#include "core/io/table.hpp"

namespace searchlab {

/// The published mean for this run and depth, if there is one.
std::optional<double> publishedFor(const Measurement& measurement, const ExperimentPlan& plan);

/// "1,318", or "18.6" for a small mean.
QString formatMean(double mean);
/// "+2.4 (12%)", or "0" for runs that found shortest solutions.
QString formatExcess(const Measurement& measurement);

/// A row for each measurement, for people. `titles` name the runs.
Table experimentTable(const Measurements& measurements, const QStringList& titles,
                      const ExperimentPlan& plan);
/// The same with every digit, for programs. An unknown value is empty.
Table experimentData(const Measurements& measurements, const QStringList& titles, const ExperimentPlan& plan);

/// What to make of the means if searches hit a limit; else empty.
QString limitNote(const Measurements& measurements);

} // namespace searchlab
