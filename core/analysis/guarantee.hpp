#pragma once

#include "core/engine/run_spec.hpp"

namespace searchlab {

/// Whether the theory promises that a run's solution is a shortest one.
struct Guarantee {
    bool holds = false;
    QString reason;           ///< a clause: "h never overestimates"
    bool isUndecided = false; ///< it would hold if the heuristic were proved

    /// "Guaranteed shortest: h never overestimates."
    QString sentence() const;
};

Guarantee guaranteeOf(const RunSpec& run, const Problem& problem);

} // namespace searchlab
