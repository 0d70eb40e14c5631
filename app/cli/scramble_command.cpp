#include "app/cli/report.hpp"
#include "core/problems/board/board_problem.hpp"
#include "core/search/random.hpp"
#include "core/text/input_error.hpp"

#include <QRandomGenerator>

namespace searchlab {
namespace {

Answer runScramble(const Invocation& invocation) {
    const ProblemPtr problem = invocation.arguments.scene().problem;
    if (!problem->traits().hasExperiments) {
        throw InputError(tr("Only boards can be scrambled: try tiles 3x3 or twiddle 3x3."));
    }
    const Options& options = invocation.arguments.options();
    const auto depth = static_cast<int>(options.wholeNumber("depth", 0, 0, 1'000'000));
    const std::uint64_t seed = options.wholeNumber("seed", QRandomGenerator::global()->bounded(1'000'000));
    Random random(seed);
    const bool isExact = options.has("depth");
    const State board = isExact            ? problem->scramble(depth, random, invocation.task)
                        : asBoard(problem) ? asBoard(problem)->randomBoard(random)
                                           : problem->randomVariant(random)->start();
    if (invocation.format != Format::Text) {
        const QJsonObject data{{"state", problem->text(board)},
                               {"depth", isExact ? depth : QJsonValue()},
                               {"seed", QString::number(seed)}};
        return {writeData(data, {"state", "depth", "seed"}, invocation.format)};
    }
    const QString caption =
        isExact ? trn("%n move from the goal (seed %1).", "%n moves from the goal (seed %1).", depth)
                : tr("A random solvable board (seed %1).");
    return {problem->diagram(board) + "\n\n" + problem->text(board) + '\n' + caption.arg(seed) + '\n'};
}

} // namespace

Command scrambleCommand() {
    return {"scramble",
            tr("Make a board whose shortest solution has exactly D moves."),
            R"(scramble tiles 3x3 --depth 12 --seed 7)",
            {{"depth", "D", tr("without it, any solvable board")},
             {"seed", "S", tr("the same seed gives the same board; random by default")}},
            runScramble};
}

} // namespace searchlab
