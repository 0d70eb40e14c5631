#include "app/cli/report.hpp"
#include "core/io/problem_reader.hpp"
#include "core/io/table.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

constexpr std::size_t mostStatesDrawn = 100;
constexpr qsizetype lineWidth = 80;

QString moveTo(std::size_t index, const Result& result) {
    return index == 0 ? tr("start") : result.moves[static_cast<qsizetype>(index) - 1];
}

/// The boards of a solution side by side, each under the move that made it.
QString drawBoards(const Result& result, const Problem& problem) {
    QString text;
    QStringList band;
    for (std::size_t index = 0; index < result.path.size(); ++index) {
        QStringList lines = problem.diagram(result.path[index]).split('\n');
        const qsizetype width = std::max<qsizetype>(lines[0].size(), 5) + 3;
        lines.prepend(moveTo(index, result));
        band.resize(lines.size());
        for (qsizetype line = 0; line < lines.size(); ++line) {
            band[line] += lines[line].leftJustified(width - 1) + ' ';
        }
        if (band[0].size() + width > lineWidth || index + 1 == result.path.size()) {
            for (QString& line : std::exchange(band, {})) {
                while (line.endsWith(' ')) {
                    line.chop(1);
                }
                text += line + '\n';
            }
            text += '\n';
        }
    }
    return text;
}

QString drawPath(const Result& result, const Problem& problem) {
    if (!problem.traits().namesMoves) {
        return drawRoute(result.path, problem, &Problem::text) + "\n\n";
    }
    if (result.path.size() > mostStatesDrawn) {
        return result.moves.join(problem.traits().namesStates ? "; " : " ") + "\n\n";
    }
    if (!problem.traits().namesStates) {
        return drawBoards(result, problem);
    }
    Table table{{{tr("move")}, {tr("state")}}};
    for (std::size_t index = 0; index < result.path.size(); ++index) {
        table.rows << QStringList{moveTo(index, result), problem.diagram(result.path[index])};
    }
    return table.toText() + '\n';
}

QString describeResult(const Result& result, const RunSpec& run, const Problem& problem) {
    QString text = describeSearch(run, problem);
    if (result.status == Status::Solved) {
        text += drawPath(result, problem);
    }
    const Counters& counters = result.counters;
    const Table table{{{tr("cost"), true},
                       {tr("expanded"), true},
                       {tr("generated"), true},
                       {tr("frontier"), true},
                       {tr("max frontier"), true}},
                      {{result.status == Status::Solved ? formatCost(result.cost) : "-",
                        formatCount(counters.expanded), formatCount(counters.generated),
                        formatCount(counters.frontier), formatCount(counters.maxFrontier)}}};
    return text + table.toText() + '\n' +
           narrateOutcome({result, guaranteeOf(run, problem)}, resolveRules(run, problem), problem) + '\n';
}

std::vector<Result> solveEach(const std::vector<ProblemPtr>& starts, const RunSpec& run,
                              const Invocation& invocation) {
    const Limits limits = invocation.arguments.limits();
    std::optional<PreparedRun> prepared;
    std::vector<Result> results;
    for (const ProblemPtr& problem : starts) {
        try {
            // Boards share their goal and its tables. Other heuristics may depend on the start.
            if (!prepared || prepared->backward || problem->traits().namesStates) {
                prepared.reset();
                prepared = prepareRun(*problem, run, invocation.task);
            }
        } catch (const std::bad_alloc&) {
            results.push_back({Status::OutOfMemory});
            continue;
        }
        invocation.task.report(
            tr("Solving %1 of %2").arg(formatCount(results.size() + 1), formatCount(starts.size())));
        results.push_back(solve(*problem, *prepared, limits, {invocation.task.stop}));
    }
    return results;
}

QString describeEach(const std::vector<ProblemPtr>& starts, const std::vector<Result>& results,
                     const RunSpec& run) {
    Table table{{{"", true},
                 {tr("start")},
                 {tr("cost"), true},
                 {tr("expanded"), true},
                 {tr("generated"), true},
                 {tr("time"), true}}};
    Result total;
    std::size_t solved = 0;
    const auto addRow = [&](const QStringList& first, const Result& result) {
        table.rows << first + QStringList{formatCount(result.counters.expanded),
                                          formatCount(result.counters.generated),
                                          formatSeconds(result.seconds)};
    };
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const Result& result = results[index];
        const bool isSolved = result.status == Status::Solved;
        const QString cost = isSolved                          ? formatCost(result.cost)
                             : isLimit(result.status)          ? tr("limit")
                             : result.status == Status::GaveUp ? tr("gave up")
                                                               : tr("no solution");
        addRow({formatCount(index + 1), isolated(starts[index]->label(starts[index]->start())), cost},
               result);
        solved += isSolved ? 1 : 0;
        total.counters.expanded += result.counters.expanded;
        total.counters.generated += result.counters.generated;
        total.seconds += result.seconds;
    }
    addRow({"", tr("%1 of %2 solved").arg(formatCount(solved), formatCount(starts.size())), ""}, total);
    return describeSearch(run, *starts.front()) + table.toText();
}

/// The exit status is the worst of any start.
Answer runStarts(const Scene& scene, const Invocation& invocation) {
    const std::vector<ProblemPtr> starts =
        readStarts(invocation.arguments.options().value("starts", ""), *scene.problem);
    const std::vector<Result> results = solveEach(starts, scene.runs.front(), invocation);
    ExitCode exitCode = Done;
    for (const Result& result : results) {
        exitCode = std::max(exitCode, exitCodeOf(result.status));
    }
    if (invocation.format == Format::Text) {
        return {describeEach(starts, results, scene.runs.front()), exitCode, remarkOnMemory(results)};
    }
    QJsonArray records;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        QJsonObject record = withCalling(jsonOf(results[index], *starts[index]), scene.runs.front());
        record["start"] = starts[index]->text(starts[index]->start());
        records << record;
    }
    return {writeData(records, QStringList{"start"} + resultFields(), invocation.format), exitCode,
            remarkOnMemory(results)};
}

Answer runSolve(const Invocation& invocation) {
    const Scene scene = invocation.arguments.scene();
    if (invocation.arguments.options().has("starts")) {
        return runStarts(scene, invocation);
    }
    const RunSpec& run = scene.runs.front();
    const Result result = solve(*scene.problem, run, invocation.arguments.limits(), invocation.task);
    if (invocation.format == Format::Text) {
        return {describeResult(result, run, *scene.problem), exitCodeOf(result.status)};
    }
    return {writeData(withCalling(jsonOf(result, *scene.problem), run), resultFields(), invocation.format),
            exitCodeOf(result.status), remarkOnMemory({&result, 1})};
}

} // namespace

Command solveCommand() {
    return {"solve", tr("Search, and print the solution with its counters."),
            R"(solve tiles 724506831 --goal blank-first)",
            searchOptions() +
                OptionList{
                    {"starts", "FILE", tr("solve each start in FILE, one a line, or each query of a .scen")}},
            runSolve};
}

} // namespace searchlab
