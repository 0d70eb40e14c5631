#pragma once

#include "core/analysis/audit/audit.hpp"

// Whether a student's heuristic is the one that was set. The audits must share a census.
namespace searchlab {

struct TitledAudit {
    QString title;
    const Audit* audit;
};

/// The state nearest the goal on which they differ.
std::optional<std::size_t> firstDifference(const Audit& one, const Audit& other);

/// "It equals Manhattan on all 181,440 boards", or how and where it first differs.
QString describeSameness(const Audit& own, const TitledAudit& other);
/// The same of the one that it is most like. Empty if it is not nearly any of them.
QString describeLikeness(const Audit& own, const std::vector<TitledAudit>& others);

} // namespace searchlab
