#include "app/cli/report.hpp"
#include "core/search/random.hpp"
#include "core/text/input_error.hpp"

#include <QRandomGenerator>

namespace searchlab {
namespace {

Answer runScramble(const Invocation& invocation) {
    const ProblemPtr problem = invocation.arguments.scene().problem;
    if (!problem->traits().hasExperiments) {
        throw InputError(tr("Only boards and other puzzles can be scrambled: try tiles 3x3 or twiddle 3x3."));
    }
    const Options& options = invocation.arguments.options();
    const auto depth = static_cast<int>(options.wholeNumber("depth", 0, 0, 1'000'000));
    const std::uint64_t seed = options.wholeNumber("seed", QRandomGenerator::global()->bounded(1'000'000));
    Random random(seed);
    const bool isExact = options.has("depth");
    const State state =
        isExact ? problem->scramble(depth, random, invocation.task) : problem->randomState(random);
    if (invocation.format != Format::Text) {
        const QJsonObject data{{"state", problem->text(state)},
                               {"depth", isExact ? depth : QJsonValue()},
                               {"seed", QString::number(seed)}};
        return {writeData(data, {"state", "depth", "seed"}, invocation.format)};
    }
    const bool isBoard = !problem->traits().namesStates;
    const QString caption =
        isExact   ? trn("%n move from the goal (seed %1).", "%n moves from the goal (seed %1).", depth)
        : isBoard ? tr("A random solvable board (seed %1).")
                  : tr("A random solvable state (seed %1).");
    return {(isBoard ? problem->diagram(state) + "\n\n" : "") + problem->text(state) + '\n' +
            caption.arg(seed) + '\n'};
}

} // namespace

Command scrambleCommand() {
    return {"scramble",
            tr("Make a board or other start whose shortest solution has exactly D moves."),
            R"(scramble tiles 3x3 --depth 12 --seed 7)",
            {{"depth", "D", tr("without it, any solvable one")},
             {"seed", "S", tr("the same seed gives the same start; random by default")}},
            runScramble};
}

} // namespace searchlab
