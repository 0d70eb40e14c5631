#include "app/cli/audit_report.hpp"

#include "app/cli/report.hpp"
#include "core/analysis/audit/likeness.hpp"

#include <QJsonArray>

namespace searchlab {
namespace {

QJsonValue jsonVerdict(std::optional<bool> holds) {
    return holds ? QJsonValue(*holds) : QJsonValue::Null;
}

QJsonObject jsonOfAudit(const HeuristicEntry& entry, const Audit& audit) {
    return {{"heuristic", entry.name},
            {"overestimates", static_cast<qint64>(audit.overestimates)},
            {"inconsistent_moves", static_cast<qint64>(audit.inconsistentMoves)},
            {"admissible", jsonVerdict(audit.isAdmissible())},
            {"consistent", jsonVerdict(audit.isConsistent())},
            {"mean_h", jsonCost(audit.meanH)}};
}

QJsonValue jsonOfCounterexample(const Audit& audit) {
    if (!audit.counterexample) {
        return QJsonValue::Null;
    }
    const Census& census = *audit.census;
    const std::size_t state = *audit.counterexample;
    QJsonArray path;
    for (const State& each : census.solutionFrom(state)) {
        path << census.problem->text(each);
    }
    return QJsonObject{{"state", path.first()},
                       {"h", jsonCost(audit.estimates[state])},
                       {"distance", jsonCost(census.distances[state])},
                       {"path", path}};
}

QJsonValue jsonOfBrokenMove(const Audit& audit) {
    if (audit.brokenMoves.empty()) {
        return QJsonValue::Null;
    }
    const Census& census = *audit.census;
    const BrokenMove& move = audit.brokenMoves.front();
    return QJsonObject{{"from", census.problem->text(census.states[move.from])},
                       {"to", census.problem->text(census.states[move.to])},
                       {"h_from", jsonCost(audit.estimates[move.from])},
                       {"h_to", jsonCost(audit.estimates[move.to])},
                       {"cost", jsonCost(move.cost)}};
}

} // namespace

QJsonObject jsonOfReport(const AuditReport& report) {
    const Census& census = *report.audit.census;
    QJsonObject data = jsonOfAudit(report.entry, report.audit);
    data["exhaustive"] = census.isExhaustive;
    data["states"] = static_cast<qint64>(census.size());
    data["moves"] = static_cast<qint64>(census.moveCount());
    data["counterexample"] = jsonOfCounterexample(report.audit);
    data["inconsistent_move"] = jsonOfBrokenMove(report.audit);
    data["astar_failure"] = QJsonValue::Null;
    if (const auto& detour = report.detour.found) {
        data["astar_failure"] = QJsonObject{{"state", census.problem->text(census.states[detour->start])},
                                            {"cost", jsonCost(detour->cost)},
                                            {"distance", jsonCost(census.distances[detour->start])}};
    }
    QJsonArray against;
    for (const Rival& rival : report.rivals) {
        const Dominance dominance = dominanceOf(report.audit, rival.audit);
        QJsonObject other = jsonOfAudit(rival.entry, rival.audit);
        other["states_higher"] = static_cast<qint64>(dominance.lower);
        other["states_lower"] = static_cast<qint64>(dominance.higher);
        against << other;
    }
    data["against"] = against;
    if (report.model) {
        const std::optional<std::size_t> state = firstDifference(report.audit, report.model->audit);
        data["same"] = state || census.isExhaustive ? QJsonValue(!state) : QJsonValue::Null;
        data["difference"] = !state ? QJsonValue(QJsonValue::Null)
                                    : QJsonObject{{"state", census.problem->text(census.states[*state])},
                                                  {"h", jsonCost(report.audit.estimates[*state])},
                                                  {"other", jsonCost(report.model->audit.estimates[*state])}};
    }
    return withCalling(data, report.run);
}

} // namespace searchlab
