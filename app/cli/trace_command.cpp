#include "app/cli/report.hpp"
#include "core/io/table.hpp"
#include "core/teaching/print/trace.hpp"
#include "core/wording/narration.hpp"

#include <QElapsedTimer>

namespace searchlab {
namespace {

constexpr std::uint64_t defaultMostExpanded = 10'000;

/// What only some searches have to tell of a step.
QJsonObject jsonOfExtras(const Snapshot& snapshot, const Problem& problem) {
    const Bound bound = snapshot.rules.bound;
    const bool isTwoSided = hasTwoSides(snapshot.rules.algorithm);
    QJsonObject extras;
    if (isTwoSided) {
        extras["side"] = snapshot.current->side == Side::Forward ? "forward" : "backward";
    }
    if (isTwoSided || bound == Bound::BestSolution) {
        extras["best"] = jsonCost(snapshot.best ? snapshot.best->cost : infinity);
    }
    if (bound == Bound::Width || bound == Bound::CurrentH) {
        QJsonArray cut;
        for (const NodeView& node : snapshot.cut) {
            cut << problem.text(node.state);
        }
        extras["cut"] = cut;
    }
    if (bound == Bound::BestAlternative) {
        QJsonArray backedUp;
        for (const NodeView& node : snapshot.backedUp) {
            backedUp << QJsonObject{{"state", problem.text(node.state)}, {"f", jsonCost(node.f)}};
        }
        extras["backed_up"] = backedUp;
        extras["limit"] = jsonCost(snapshot.round->bound);
    }
    return extras;
}

QJsonObject jsonOfStep(const Snapshot& snapshot, const Problem& problem) {
    const NodeView& node = *snapshot.current;
    QJsonObject step = jsonOfExtras(snapshot, problem);
    step["step"] = static_cast<qint64>(snapshot.counters.steps);
    step["state"] = problem.text(node.state);
    step["g"] = jsonCost(node.g);
    step["h"] = jsonCost(node.h);
    step["f"] = jsonCost(node.f);
    step["frontier"] = static_cast<qint64>(snapshot.counters.frontier);
    return step;
}

QStringList csvFieldsOf(const QJsonObject& step) {
    QStringList extras{"side", "best", "cut", "limit"};
    extras.removeIf([&](const QString& field) { return !step.contains(field); });
    return QStringList{"step", "state", "g", "h", "f", "frontier"} + extras;
}

Answer runTrace(const Invocation& invocation) {
    const Scene scene = invocation.arguments.scene();
    const Problem& problem = *scene.problem;
    const RunSpec& run = scene.runs.front();
    const bool isText = invocation.format == Format::Text;
    const auto timeline =
        Timeline::open(scene.problem, run, invocation.arguments.limits({.maxExpanded = defaultMostExpanded}),
                       invocation.task);
    const Detail detail{.listRows = !isText                        ? 0U
                                    : problem.traits().namesStates ? 100U
                                                                   : 8U,
                        .treeNodes = 0,
                        .pictures = false};

    Table table = emptyTrace(run.algorithm);
    std::optional<NodeView> above;
    QJsonArray steps;
    QElapsedTimer clock;
    clock.start();
    for (std::uint64_t step = 0;; ++step) {
        timeline->countWholeTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        const Snapshot snapshot = timeline->snapshot(step, detail);
        if (snapshot.counters.steps < step) {
            break;
        }
        if (step % 1024 == 1023) {
            invocation.task.report(trn("Tracing: %n step", "Tracing: %n steps", step));
        }
        if (isText) {
            table.rows << traceRow(snapshot, problem, std::exchange(above, snapshot.current));
        } else if (snapshot.current) {
            steps << (invocation.format == Format::Json ? withCalling(jsonOfStep(snapshot, problem), run)
                                                        : jsonOfStep(snapshot, problem));
        }
    }

    const Status status = timeline->outcome()->result.status;
    const QString ending = narrateOutcome(*timeline->outcome(), resolveRules(run, problem), problem);
    if (!isText) {
        return {writeData(steps, csvFieldsOf(steps.at(0).toObject()), invocation.format), exitCodeOf(status),
                status == Status::Solved ? "" : ending};
    }
    return {describeSearch(run, problem) + table.toText() + '\n' + ending + '\n', exitCodeOf(status)};
}

} // namespace

Command traceCommand() {
    return {"trace", tr("Print every step, up to 10,000 expansions unless --max-expanded says more."),
            R"(trace romania --algorithm ucs)", searchOptions(), runTrace};
}

} // namespace searchlab
