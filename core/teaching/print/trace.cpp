#include "core/teaching/print/trace.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

/// One step, with the way to write its costs.
struct TraceStep {
    const Snapshot& snapshot;
    const Problem& problem;
    CostFormat format;

    QString ofTaken(double NodeView::* value) const {
        return snapshot.current ? format(*snapshot.current.*value) : "";
    }

    /// Commas part the entries, so the numbers have none.
    QStringList entries(const std::vector<NodeView>& nodes, bool hasValues) const {
        QStringList written;
        for (const NodeView& node : nodes) {
            QString label = problem.label(node.state);
            written << (problem.traits().namesStates ? isolated(label) : label.replace(" / ", "/")) +
                           (hasValues ? " (" + ungrouped(format(node.f)) + ')' : "");
        }
        return written;
    }

    /// The nodes that the snapshot lists, and a count of the rest.
    static QStringList counted(QStringList listed, std::uint64_t all) {
        const auto shown = static_cast<std::uint64_t>(listed.size());
        return all > shown ? listed << tr("%1 more").arg(all - shown) : listed;
    }

    QString firstFew(std::vector<NodeView> nodes) const {
        const std::size_t all = nodes.size();
        nodes.resize(std::min<std::size_t>(all, problem.traits().namesStates ? 12 : 4));
        return counted(entries(nodes, true), all).join(separator());
    }

    QString separator() const {
        return problem.isMap() || !problem.label(problem.start()).contains(',') ? ", " : "; ";
    }

    QString frontier() const {
        return counted(entries(snapshot.frontier, isBestFirst(snapshot.rules.algorithm)),
                       snapshot.counters.frontier)
            .join(separator());
    }

    QString frontierOn(Side side) const {
        std::vector<NodeView> nodes = snapshot.frontier;
        std::erase_if(nodes, [side](const NodeView& node) { return node.side != side; });
        QStringList listed = entries(nodes, true);
        if (listed.isEmpty() && snapshot.counters.frontier == snapshot.frontier.size()) {
            return tr("empty");
        }
        return (snapshot.counters.frontier > snapshot.frontier.size() ? listed << "…" : listed)
            .join(separator());
    }

    QString path() const {
        QStringList nodes = counted(entries(snapshot.frontier, false), snapshot.counters.frontier);
        std::ranges::reverse(nodes);
        return nodes.join(" → ");
    }

    QString successors() const {
        std::vector<NodeView> nodes;
        for (const Successor& successor : snapshot.successors) {
            if (makesNode(successor.fate)) {
                nodes.push_back(successor.node);
            }
        }
        return firstFew(std::move(nodes));
    }

    QString side() const {
        return !snapshot.current                         ? ""
               : snapshot.current->side == Side::Forward ? tr("forward")
                                                         : tr("backward");
    }

    QString fate() const {
        switch (snapshot.current ? snapshot.current->role : Role::Waiting) {
        case Role::Expanded: return tr("expanded");
        case Role::CutOff: return tr("cut off");
        case Role::Goal: return snapshot.best ? tr("new best") : tr("goal");
        default: return {};
        }
    }

    QString best() const { return snapshot.best ? format(snapshot.best->cost) : QString(); }

    /// In one cell, as a page has no room for two lists side by side.
    QString bothFrontiers() const {
        QString lists =
            tr("Forward: %1. Backward: %2.").arg(frontierOn(Side::Forward), frontierOn(Side::Backward));
        if (const auto& found = snapshot.best; found && found->isNew && found->meeting) {
            return tr("They meet at %1.").arg(isolated(problem.label(found->path[*found->meeting]))) + ' ' +
                   lists;
        }
        return lists;
    }
};

/// Translated for people, and as it is for CSV.
Table::Column heading(const char* title, bool isNumeric = false) {
    return {tr(title), isNumeric, title};
}

struct TraceColumn {
    bool applies;
    Table::Column title;
    QString (*cell)(const TraceStep&);
};

std::vector<TraceColumn> columnsOf(Algorithm algorithm) {
    const AlgorithmRow& row = rowOf(algorithm);
    const bool hasSides = row.keeps == Keeps::TwoFrontiers;
    const bool backsUp = row.bound == Bound::BestAlternative;
    const bool improves = row.bound == Bound::BestSolution;
    const auto bound = [](const TraceStep& step) {
        return step.snapshot.round ? step.format(step.snapshot.round->bound) : QString();
    };
    using Step = const TraceStep&;
    // clang-format off
    std::vector<TraceColumn> columns{
        {true, heading(QT_TR_NOOP("step"), true), [](Step step) { return formatCount(step.snapshot.counters.steps); }},
        {hasSides, heading(QT_TR_NOOP("side")), [](Step step) { return step.side(); }},
        {backsUp, heading(QT_TR_NOOP("backed up first")),
         [](Step step) { return step.firstFew(step.snapshot.backedUp); }},
        {true, heading(QT_TR_NOOP("taken")),
         [](Step step) { return step.snapshot.current ? step.problem.label(step.snapshot.current->state) : ""; }},
        {true, {"g", true}, [](Step step) { return step.ofTaken(&NodeView::g); }},
        {true, {"h", true}, [](Step step) { return step.ofTaken(&NodeView::h); }},
        {true, {"f", true}, [](Step step) { return step.ofTaken(&NodeView::f); }},
        {hasRounds(row.bound), heading(QT_TR_NOOP("bound"), true), bound},
        {backsUp || row.bound == Bound::Depth, heading(QT_TR_NOOP("limit"), true), bound},
        {improves || row.bound == Bound::Depth, heading(QT_TR_NOOP("fate")), [](Step step) { return step.fate(); }},
        {improves || hasSides, heading(QT_TR_NOOP("best so far"), true), [](Step step) { return step.best(); }},
        {row.bound == Bound::Width || row.bound == Bound::CurrentH, heading(QT_TR_NOOP("cut")),
         [](Step step) { return step.firstFew(step.snapshot.cut); }},
        {row.keeps == Keeps::Frontier, heading(QT_TR_NOOP("frontier, next first")),
         [](Step step) { return step.frontier(); }},
        {hasSides, heading(QT_TR_NOOP("frontiers, next first")), [](Step step) { return step.bothFrontiers(); }},
        {backsUp, heading(QT_TR_NOOP("successors")), [](Step step) { return step.successors(); }},
        {row.keeps == Keeps::Path && !backsUp, heading(QT_TR_NOOP("path")), [](Step step) { return step.path(); }},
    };
    // clang-format on
    std::erase_if(columns, [](const TraceColumn& column) { return !column.applies; });
    return columns;
}

} // namespace

QStringList traceRow(Snapshot snapshot, const Problem& problem, const std::optional<NodeView>& above) {
    if (above) {
        snapshot.expanded = {*above};
    }
    const TraceStep step{snapshot, problem, costFormatOf(snapshot)};
    QStringList row;
    for (const TraceColumn& column : columnsOf(snapshot.rules.algorithm)) {
        row << column.cell(step);
    }
    return row;
}

Table emptyTrace(Algorithm algorithm) {
    Table table;
    std::ranges::transform(columnsOf(algorithm), std::back_inserter(table.columns), &TraceColumn::title);
    return table;
}

Trace traceOf(const ProblemPtr& problem, const RunSpec& run, const Limits& limits, std::uint64_t lastStep,
              std::uint64_t mostSteps, const Task& task) {
    const auto timeline = Timeline::open(problem, run, limits, task);
    const Detail detail{
        .listRows = problem->traits().namesStates ? 24U : 8U, .treeNodes = 0, .pictures = false};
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
