#include "app/cli/report.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/io/table.hpp"
#include "core/playback/narration.hpp"
#include "core/text/format.hpp"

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
        return (QStringList{problem.text(result.path.front())} + result.moves).join(" → ") + "\n\n";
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

Answer runSolve(const Invocation& invocation) {
    const Scene scene = invocation.arguments.scene();
    const RunSpec& run = scene.runs.front();
    const Result result = solve(*scene.problem, run, invocation.arguments.limits(), invocation.task);
    return {invocation.format == Format::Text
                ? describeResult(result, run, *scene.problem)
                : writeData(jsonOf(result, *scene.problem), resultFields(), invocation.format),
            exitCodeOf(result.status)};
}

} // namespace

Command solveCommand() {
    return {"solve", "Search, and print the solution with its counters.",
            "solve tiles 724506831 --goal blank-first", searchOptions(), runSolve};
}

} // namespace searchlab
