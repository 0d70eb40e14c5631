#include "app/cli/audit_report.hpp"
#include "app/cli/report.hpp"
#include "core/analysis/audit/findings.hpp"
#include "core/analysis/audit/likeness.hpp"
#include "core/analysis/audit/survey.hpp"
#include "core/io/table.hpp"
#include "core/python/script_file.hpp"
#include "core/text/format.hpp"

#include <list>

namespace searchlab {
namespace {

/// A row for the heuristic, and one for each that it was set against.
QString csvOfReport(const AuditReport& report) {
    const QJsonObject own = jsonOfReport(report);
    QJsonArray rows{own};
    for (const auto& other : own["against"].toArray()) {
        QJsonObject row = other.toObject();
        row["exhaustive"] = own["exhaustive"];
        row["states"] = own["states"];
        rows << row;
    }
    return writeData(rows,
                     QStringList{"heuristic", "exhaustive", "states", "overestimates", "inconsistent_moves",
                                 "admissible", "consistent", "mean_h"} +
                         QStringList(report.model ? 1 : 0, "same"),
                     Format::Csv);
}

/// Boards side by side, with arrows between them.
QString drawSequence(const std::vector<State>& path, const Problem& problem) {
    constexpr qsizetype lineWidth = 80;
    QStringList lines;
    QString text;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const QStringList rows = problem.diagram(path[index]).split('\n');
        if (!lines.isEmpty() && lines[0].size() + rows[0].size() + 5 > lineWidth) {
            text += std::exchange(lines, {}).join('\n') + "\n\n";
        }
        lines.resize(rows.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            lines[row] += (index == 0 ? "" : row == rows.size() / 2 ? "  →  " : "     ") + rows[row];
        }
    }
    return text + lines.join('\n');
}

QString exhibit(const QString& claim, const std::vector<State>& path, const Problem& problem) {
    return '\n' + claim + '\n' +
           (problem.traits().namesStates ? drawRoute(path, problem) : drawSequence(path, problem)) + '\n';
}

QString describeRivals(const AuditReport& report) {
    Table table{{{tr("heuristic")}, {tr("mean h"), true}, {tr("admissible")}, {tr("consistent")}}};
    const auto addRow = [&](const HeuristicEntry& entry, const Audit& audit) {
        table.rows << QStringList{entry.title, QString::number(audit.meanH, 'f', 2),
                                  shortVerdict(audit.isAdmissible()), shortVerdict(audit.isConsistent())};
    };
    addRow(report.entry, report.audit);
    QString relations;
    for (const Rival& rival : report.rivals) {
        addRow(rival.entry, rival.audit);
        relations +=
            describeDominance(report.entry.title, rival.entry.title, dominanceOf(report.audit, rival.audit),
                              *report.audit.census->problem) +
            '\n';
    }
    return '\n' + table.toText() + '\n' + relations;
}

QString describeReport(const AuditReport& report) {
    const Audit& audit = report.audit;
    const Census& census = *audit.census;
    const Problem& problem = *census.problem;
    QString text = tr("%1, on %2. Mean h is %3.")
                       .arg(report.entry.title, describeCensus(census), formatCost(audit.meanH)) +
                   "\n\n";
    for (const Verdict& verdict : {admissibilityOf(audit), consistencyOf(audit)}) {
        text += verdict.headline + ". " + verdict.reason + '\n';
    }
    if (!report.likeness.isEmpty()) {
        text += report.likeness + '\n';
    }
    if (const auto state = audit.counterexample) {
        text += exhibit(tr("Nearest the goal: %1.").arg(describeEstimate(audit, *state)),
                        census.solutionFrom(*state), problem);
    }
    if (!audit.brokenMoves.empty()) {
        const BrokenMove& move = audit.brokenMoves.front();
        text += exhibit(tr("An inconsistent move: %1.").arg(describeBrokenMove(audit, move)),
                        {census.state(move.from), census.state(move.to)}, problem);
    }
    if (const auto& detour = report.detour.found) {
        text += exhibit(tr("From this start: %1.").arg(describeDetour(audit, report.detour)),
                        {census.state(detour->start)}, problem);
    } else if (audit.counterexample) {
        text += '\n' + describeDetour(audit, report.detour) + ".\n";
    }
    return report.rivals.empty() ? text : text + describeRivals(report);
}

std::vector<HeuristicEntry> rivalsNamed(const QStringList& names, const Problem& problem,
                                        const QString& own) {
    std::vector<HeuristicEntry> entries;
    for (const QString& name : names) {
        if (name.compare("all", Qt::CaseInsensitive) == 0) {
            std::ranges::copy_if(problem.heuristics(), std::back_inserter(entries),
                                 [&](const HeuristicEntry& entry) { return entry.name != own; });
        } else {
            entries.push_back(heuristicOf(withScriptFile({.heuristic = name}), problem));
        }
    }
    return entries;
}

/// Set beside the built-in heuristics that need no large table.
QString likenessOf(const Audit& audit, const Task& task) {
    const Problem& problem = *audit.census->problem;
    std::list<Audit> audits;
    std::vector<TitledAudit> builtIns;
    for (const HeuristicEntry& entry : usualContenders(problem)) {
        if (entry.isByHand) {
            builtIns.push_back({entry.title, &audits.emplace_back(auditHeuristic(
                                                 audit.census, *entry.make(problem, task), task))});
        }
    }
    return describeLikeness(audit, builtIns);
}

AuditReport makeReport(const Scene& scene, const Invocation& invocation) {
    const Problem& problem = *scene.problem;
    const Options& options = invocation.arguments.options();
    const Task& task = invocation.task;
    MemoryBudget budget(invocation.arguments.limits().maxBytes);
    AuditReport report{heuristicOf(withAlgorithm(scene.runs.front(), Algorithm::AStar), problem)};
    const std::vector<HeuristicEntry> rivals =
        rivalsNamed(options.values("against"), problem, report.entry.name);
    const std::vector<HeuristicEntry> models = rivalsNamed(options.values("same-as"), problem, {});
    if (models.size() > 1) {
        throw InputError(tr("--same-as takes one heuristic."));
    }
    report.run = scene.runs.front();
    // A script is started first, so that its faults are told at once. A table would share room with the
    // census.
    HeuristicPtr heuristic = scene.runs.front().script ? report.entry.make(problem, task) : nullptr;
    const CensusPtr census =
        takeCensus(scene.problem, options.wholeNumber("seed", defaultSeed), task, budget);
    budget.spend(census->bytesWith() + bytesOfAudit(*census));
    budget.require((rivals.size() + models.size()) * bytesOfAudit(*census));
    heuristic = heuristic ? heuristic : report.entry.make(problem, task);
    report.audit = auditHeuristic(census, *heuristic, task);
    report.detour = findDetour(report.audit, std::exchange(heuristic, nullptr), task, budget.left());
    for (const HeuristicEntry& rival : rivals) {
        report.rivals.push_back({rival, auditHeuristic(census, *rival.make(problem, task), task)});
    }
    if (!models.empty()) {
        report.model = {models[0], auditHeuristic(census, *models[0].make(problem, task), task)};
        report.likeness = describeSameness(report.audit, {models[0].title, &report.model->audit});
    } else if (report.run.script && invocation.format == Format::Text &&
               budget.left() > problem.heuristics().size() * bytesOfAudit(*census)) {
        report.likeness = likenessOf(report.audit, task);
    }
    return report;
}

/// For a `catch`. Half an audit proves nothing, so there is no verdict.
Answer stoppedAudit(Status status, Format format) {
    QJsonObject data;
    addLimit(status, data);
    return {format == Format::Json ? writeData(data, {}, format) : QString(), LimitReached,
            messageOfCurrentException()};
}

Answer runAudit(const Invocation& invocation) {
    const Scene scene = invocation.arguments.scene();
    AuditReport report;
    try {
        report = makeReport(scene, invocation);
    } catch (const MemoryLimitError&) {
        return stoppedAudit(Status::MemoryLimit, invocation.format);
    } catch (const std::bad_alloc&) {
        return stoppedAudit(Status::OutOfMemory, invocation.format);
    }
    const bool passes = report.audit.isAdmissible().value_or(true) &&
                        report.audit.isConsistent().value_or(true) &&
                        (!report.model || !firstDifference(report.audit, report.model->audit));
    return {invocation.format == Format::Text  ? describeReport(report)
            : invocation.format == Format::Csv ? csvOfReport(report)
                                               : writeData(jsonOfReport(report), {}, Format::Json),
            passes ? Done : Negative};
}

} // namespace

Command auditCommand() {
    return {"audit",
            tr("Check whether a heuristic is admissible and consistent, and show where it is not."),
            R"(audit tiles 3x3 --heuristic mine.py --against manhattan)",
            {heuristicOption(),
             {"against", "H", tr("another heuristic to compare it with, or all; may be repeated")},
             {"same-as", "H", tr("say whether it equals H on every state, and where it first does not")},
             {"seed", "S", tr("chooses the sample on boards of more than 10 cells; 1 by default")},
             memoryOption()},
            runAudit};
}

} // namespace searchlab
