#pragma once

#include "core/io/table.hpp"
#include "core/playback/timeline.hpp"

// A search as a student would write it down: a row for each step.
namespace searchlab {

Table emptyTrace(Algorithm algorithm);
/// The snapshot's frontier is written out as far as it goes, and the rest is counted. Its f is written
/// so as to differ from that of the node in the row above.
QStringList traceRow(Snapshot snapshot, const Problem& problem, const std::optional<NodeView>& above);

struct Trace {
    Table table;     ///< from step 0
    QString heading; ///< the algorithm and its rules
    QString ending;  ///< how the search ended, or that the table stops short; else empty
    bool isCutShort = false;
};

/// Up to `lastStep` or the end, but no further than `mostSteps`.
Trace traceOf(const ProblemPtr& problem, const RunSpec& run, const Limits& limits, std::uint64_t lastStep,
              std::uint64_t mostSteps, const Task& task = {});

/// "A*, Manhattan. Graph search · goal test on expansion · ties low h."
QString headingOf(const RunSpec& run, const Problem& problem);
QString cutShortNote(std::uint64_t mostSteps);

} // namespace searchlab
