#pragma once

#include "core/playback/frame.hpp"

namespace searchlab {

/// Of the runs that have ended by the frame's step, in their order.
std::vector<Outcome> outcomesOf(const Frame& frame);

/// How runs in lockstep stand against each other. The frame must have its snapshots.
QString narrateRace(const Frame& frame, const QStringList& titles, const Problem& problem);

} // namespace searchlab
