#pragma once

#include "core/playback/parting.hpp"

namespace searchlab {

/// Of the runs that have ended by the frame's step, in their order.
std::vector<Outcome> outcomesOf(const Frame& frame);

/// How runs in lockstep stand against each other. The frame must have its snapshots.
QString narrateRace(const Frame& frame, const QStringList& titles, const Problem& problem);

/// The depth at which the busiest run does most, set against the run that does least there. Empty until the
/// runs differ.
QString narrateWork(const std::vector<Snapshot>& snapshots, const QStringList& titles);

/// What each of the two takes. The snapshots are of the step at which they part.
QString narrateParting(const Parting& parting, const std::vector<Snapshot>& snapshots,
                       const QStringList& titles, const Problem& problem);
/// For runs that were not seen to part.
QString narrateAgreement(const Agreement& agreement, const QStringList& titles);

} // namespace searchlab
