#include "app/cli/report.hpp"
#include "core/analysis/scramble.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <QRandomGenerator>

namespace searchlab {
namespace {

Answer runScramble(const Invocation& invocation) {
    const BoardProblemPtr problem = asBoard(invocation.arguments.scene().problem);
    if (!problem) {
        throw InputError("Only boards can be scrambled: try tiles 3x3 or twiddle 3x3.");
    }
    const Options& options = invocation.arguments.options();
    const auto depth = static_cast<int>(options.wholeNumber("depth", 0, 0, 1'000'000));
    const std::uint64_t seed = options.wholeNumber("seed", QRandomGenerator::global()->bounded(1'000'000));
    Random random(seed);
    const bool isExact = options.has("depth");
    const State board =
        isExact ? boardAtDepth(*problem, depth, random, invocation.task) : randomBoard(*problem, random);
    if (invocation.format != Format::Text) {
        const QJsonObject data{{"state", problem->text(board)},
                               {"depth", isExact ? depth : QJsonValue()},
                               {"seed", QString::number(seed)}};
        return {writeData(data, {"state", "depth", "seed"}, invocation.format)};
    }
    const QString distance = isExact ? countOf(depth, "move") + " from the goal" : "A random solvable board";
    return {QString("%1\n%2\n%3 (seed %4).\n")
                .arg(drawState(board, *problem), problem->text(board), distance, QString::number(seed))};
}

} // namespace

Command scrambleCommand() {
    return {"scramble",
            "Make a board whose shortest solution has exactly D moves.",
            "scramble tiles 3x3 --depth 12 --seed 7",
            {{"depth", "D", "without it, any solvable board"},
             {"seed", "S", "the same seed gives the same board; random by default"}},
            runScramble};
}

} // namespace searchlab
