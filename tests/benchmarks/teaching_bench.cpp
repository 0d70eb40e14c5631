#include "core/search/random.hpp"
#include "core/teaching/practice/exercise.hpp"
#include "core/teaching/practice/variant.hpp"
#include "tests/benchmarks/bench.hpp"
#include "tests/benchmarks/programs.hpp"
#include "tests/support/fixtures.hpp"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace searchlab::bench {
namespace {

/// The goal hangs from one leaf by a long edge, so uniform-cost search takes every leaf.
QString writeStar(const QTemporaryDir& folder, int leaves) {
    QFile file(folder.filePath("star.csv"));
    require(file.open(QIODevice::WriteOnly), "temporary files can be written");
    Random random(1);
    file.write("from,to,cost\n");
    for (int leaf = 0; leaf < leaves; ++leaf) {
        file.write(QString("S,L%1,%2\n").arg(leaf).arg(random.between(1, 999)).toUtf8());
    }
    file.write("L0,G,5000\n");
    return file.fileName();
}

void scoreTime(Trial& trial, double seconds, double mostSeconds) {
    trial.setSeconds(seconds);
    trial.score("time", seconds, "s", atMost(mostSeconds));
}

void traceOfAStar(Trial& trial) {
    const QTemporaryDir folder;
    const QStringList words{"trace", "graph", writeStar(folder, 9998), "--from", "S",
                            "--to",  "G",     "--algorithm",           "ucs"};
    scoreTime(trial, runCommandLine(words).wallSeconds, 1);
}

void practiceOnAStar(Trial& trial) {
    const QTemporaryDir folder;
    const ProblemPtr star = testing::problemFrom("graph " + writeStar(folder, 100'000) + " --from S --to G");
    takePeakMegabytes();
    QElapsedTimer clock;
    clock.start();
    const QuestionSet exercise = makeExercise(star, {Algorithm::Ucs}, Drill::Everything);
    require(exercise.taken.size() == QuestionSet::mostSteps, "all steps are asked about");
    scoreTime(trial, static_cast<double>(clock.elapsed()) / 1000, 2);
    trial.score("peak memory", takePeakMegabytes(), "MB", atMost(300));
}

/// Of a random board, which is the worst case: the search for its depth runs to its limit.
void twoVariants(Trial& trial, const QString& size) {
    Random random(1);
    const ProblemPtr puzzle = testing::problemFrom("tiles " + size);
    const Variant model{puzzle->withStart(puzzle->randomState(random)), {RunSpec()}};
    QElapsedTimer clock;
    clock.start();
    require(variantsOf(model, 2, random, {}, defaultMaxBytes).size() == 2, "there are two variants");
    scoreTime(trial, static_cast<double>(clock.elapsed()) / 1000, 2);
}

} // namespace

std::vector<Benchmark> teachingBenchmarks() {
    return {{"hub/trace", traceOfAStar},
            {"hub/practice", practiceOnAStar},
            {"variants/5x5", [](Trial& trial) { twoVariants(trial, "5x5"); }},
            {"variants/10x10", [](Trial& trial) { twoVariants(trial, "10x10"); }}};
}

} // namespace searchlab::bench
