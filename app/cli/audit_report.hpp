#pragma once

#include "core/analysis/audit/detour.hpp"
#include "core/engine/run_spec.hpp"

#include <QJsonObject>

namespace searchlab {

struct Rival {
    HeuristicEntry entry;
    Audit audit;
};

struct AuditReport {
    HeuristicEntry entry;
    Audit audit;
    DetourSearch detour;
    std::vector<Rival> rivals;
    RunSpec run;
    std::optional<Rival> model; ///< that it should be the same as
    QString likeness;
};

QJsonObject jsonOfReport(const AuditReport& report);

} // namespace searchlab
