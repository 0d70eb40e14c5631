#include "app/cli/report.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/io/starts.hpp"
#include "core/io/table.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

constexpr std::size_t mostBoardsDrawn = 100;
constexpr qsizetype lineWidth = 80;

/// The boards of a solution side by side, each under the move that made it.
QString drawBoards(const Result& result, const Problem& problem) {
    QString text;
    QStringList band;
    for (std::size_t index = 0; index < result.path.size(); ++index) {
        QStringList lines = drawState(result.path[index], problem).split('\n', Qt::SkipEmptyParts);
        const qsizetype width = std::max<qsizetype>(lines[0].size(), 5) + 3;
        lines.prepend(index == 0 ? "start" : result.moves[static_cast<qsizetype>(index) - 1]);
        band.resize(lines.size());
        for (qsizetype line = 0; line < lines.size(); ++line) {
            band[line] += lines[line].leftJustified(width);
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
    if (problem.isMap()) {
        QStringList places;
        for (const State& state : result.path) {
            places << problem.text(state);
        }
        return isolated(places).join(" → ") + "\n\n";
    }
    return result.path.size() <= mostBoardsDrawn ? drawBoards(result, problem)
                                                 : result.moves.join(' ') + "\n\n";
}

QString describeResult(const Result& result, const RunSpec& run, const Problem& problem) {
    const Rules rules = resolveRules(run, problem);
    QString text = describeRun(run, problem) + '\n' + describeRules(rules) + "\n\n";
    if (result.status == Status::Solved) {
        text += drawPath(result, problem);
    }
    const Counters& counters = result.counters;
    const Table table{
        {{"cost", true}, {"expanded", true}, {"generated", true}, {"frontier", true}, {"max frontier", true}},
        {{result.status == Status::Solved ? formatCost(result.cost) : "-", formatCount(counters.expanded),
          formatCount(counters.generated), formatCount(counters.frontier),
          formatCount(counters.maxFrontier)}}};
    return text + table.toText() + '\n' +
           narrateOutcome({result, guaranteeOf(run, problem)}, rules, problem) + '\n';
}

std::vector<Result> solveEach(const std::vector<ProblemPtr>& starts, const RunSpec& run,
                              const Invocation& invocation) {
    const Limits limits = invocation.arguments.limits();
    std::optional<PreparedRun> prepared;
    std::vector<Result> results;
    for (const ProblemPtr& problem : starts) {
        try {
            // Boards share their goal, but each query on a map has its own.
            if (!prepared || problem->isMap()) {
                prepared.reset();
                prepared = prepareRun(*problem, run, invocation.task);
            }
        } catch (const std::bad_alloc&) {
            results.push_back({Status::OutOfMemory});
            continue;
        }
        invocation.task.report(
            QString("Solving %1 of %2").arg(formatCount(results.size() + 1), formatCount(starts.size())));
        results.push_back(solve(*problem, *prepared, limits, {invocation.task.stop}));
    }
    return results;
}

QString describeEach(const std::vector<ProblemPtr>& starts, const std::vector<Result>& results,
                     const RunSpec& run) {
    Table table{
        {{"", true}, {"start"}, {"cost", true}, {"expanded", true}, {"generated", true}, {"time", true}}};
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
        const QString cost = isSolved                 ? formatCost(result.cost)
                             : isLimit(result.status) ? "limit"
                                                      : "no solution";
        addRow({formatCount(index + 1), isolated(starts[index]->label(starts[index]->start())), cost},
               result);
        solved += isSolved ? 1 : 0;
        total.counters.expanded += result.counters.expanded;
        total.counters.generated += result.counters.generated;
        total.seconds += result.seconds;
    }
    addRow({"", QString("%1 of %2 solved").arg(formatCount(solved), formatCount(starts.size())), ""}, total);
    const Problem& problem = *starts.front();
    return describeRun(run, problem) + '\n' + describeRules(resolveRules(run, problem)) + "\n\n" +
           table.toText();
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
        QJsonObject record = jsonOf(results[index], *starts[index]);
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
    return {writeData(jsonOf(result, *scene.problem), resultFields(), invocation.format),
            exitCodeOf(result.status), remarkOnMemory({&result, 1})};
}

} // namespace

Command solveCommand() {
    return {"solve", "Search, and print the solution with its counters.",
            "solve tiles 724506831 --goal blank-first",
            searchOptions() + OptionList{{"starts", "FILE",
                                          "solve each board in FILE, one a line, or each query of a .scen"}},
            runSolve};
}

} // namespace searchlab
