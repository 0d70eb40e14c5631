#include "core/teaching/print/trace.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

/// Commas part the entries, so the numbers have none.
QString writeFrontier(const Snapshot& snapshot, const Problem& problem, const CostFormat& format) {
    const bool isPath = keepsOnlyPath(snapshot.rules.algorithm);
    QStringList entries;
    for (const NodeView& node : snapshot.frontier) {
        const QString value =
            isBestFirst(snapshot.rules.algorithm) ? " (" + ungrouped(format(node.f)) + ')' : "";
        QString label = problem.label(node.state);
        entries << (problem.traits().namesStates ? isolated(label) : label.replace(" / ", "/")) + value;
    }
    if (snapshot.counters.frontier > snapshot.frontier.size()) {
        entries << tr("%1 more").arg(snapshot.counters.frontier - snapshot.frontier.size());
    }
    if (isPath) {
        std::ranges::reverse(entries);
    }
    return entries.join(isPath ? " → " : ", ");
}

} // namespace

QStringList traceRow(Snapshot snapshot, const Problem& problem, const std::optional<NodeView>& above) {
    if (above) {
        snapshot.expanded = {*above};
    }
    const CostFormat format = costFormatOf(snapshot);
    QStringList row{formatCount(snapshot.counters.steps), "", "", "", ""};
    if (const auto& node = snapshot.current) {
        row = {row[0], problem.label(node->state), format(node->g), format(node->h), format(node->f)};
    }
    if (keepsOnlyPath(snapshot.rules.algorithm)) {
        row << (snapshot.round ? format(snapshot.round->bound) : "");
    }
    return row << writeFrontier(snapshot, problem, format);
}

Table emptyTrace(Algorithm algorithm) {
    Table table{
        {{tr("step"), true, "step"}, {tr("taken"), false, "taken"}, {"g", true}, {"h", true}, {"f", true}}};
    if (keepsOnlyPath(algorithm)) {
        table.columns.push_back({tr("bound"), true, "bound"});
    }
    table.columns.push_back(keepsOnlyPath(algorithm)
                                ? Table::Column{tr("path"), false, "path"}
                                : Table::Column{tr("frontier, next first"), false, "frontier, next first"});
    return table;
}

Trace traceOf(const ProblemPtr& problem, const RunSpec& run, const Limits& limits, std::uint64_t lastStep,
              std::uint64_t mostSteps, const Task& task) {
    const auto timeline = Timeline::open(problem, run, limits, task);
    const Detail detail{.listRows = problem->isMap() ? 24U : 8U, .treeNodes = 0, .pictures = false};
    Trace trace{emptyTrace(run.algorithm), headingOf(run, *problem)};
    std::optional<NodeView> above;
    for (std::uint64_t step = 0; step <= lastStep; ++step) {
        task.throwIfCancelled();
        const Snapshot snapshot = timeline->snapshot(step, detail);
        if (snapshot.counters.steps == step && step > mostSteps) {
            trace.isCutShort = true;
            trace.ending = cutShortNote(mostSteps);
            break;
        }
        if (snapshot.counters.steps == step) {
            trace.table.rows << traceRow(snapshot, *problem, std::exchange(above, snapshot.current));
        }
        if (snapshot.outcome) {
            const Result& result = snapshot.outcome->result;
            // Without the time, so that the same search always prints the same.
            trace.ending = tr("%1: %2 expanded and %3 generated. %4")
                               .arg(headlineOf(result, *problem), formatCount(result.counters.expanded),
                                    formatCount(result.counters.generated), result.whyUnsolvable)
                               .trimmed();
            break;
        }
    }
    return trace;
}

QString headingOf(const RunSpec& run, const Problem& problem) {
    return describeRun(run, problem) + ". " + describeRules(resolveRules(run, problem)) + '.';
}

QString cutShortNote(std::uint64_t mostSteps) {
    return trn("This search is too long to print. This is its first %n step.",
               "This search is too long to print. These are its first %n steps.", mostSteps);
}

} // namespace searchlab
