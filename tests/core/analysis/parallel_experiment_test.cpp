#include "core/analysis/experiment/experiment_table.hpp"
#include "core/python/script_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {
namespace {

Experiment experimentOn(const QString& problem, const QStringList& runs, const QString& depths, int samples) {
    Experiment experiment{boardFrom(problem), {}, {parseDepths(depths), samples}};
    for (const QString& run : runs) {
        experiment.runs.push_back(parseRun(run));
    }
    return experiment;
}

/// Everything but the times.
QList<QStringList> countsOf(const Experiment& experiment) {
    Measurements measurements = runExperiment(experiment);
    for (Measurement& measurement : measurements) {
        measurement.meanSeconds = 0;
    }
    return experimentData(measurements, QStringList(std::ssize(experiment.runs)), experiment.plan).rows;
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void itComesCloseToTheTextbook() {
        const QStringList book = dataRows("textbook-depths.tsv")[3];
        const Measurements ours = runExperiment(experimentOn(
            "tiles 3x3", {"bfs", "astar:hamming,ties=fifo", "astar:manhattan,ties=fifo"}, book[0], 200));
        QCOMPARE(ours.size(), 3U);
        for (int run = 0; run < 3; ++run) {
            QVERIFY(std::abs(ours[run].meanGenerated / book[1 + run].toDouble() - 1) < 0.2);
            QVERIFY(std::abs(*ours[run].branchingFactor() - book[4 + run].toDouble()) < 0.04);
            QCOMPARE(ours[run].meanCost, 12);
        }
    }

    void theBranchingFactorSolvesItsEquation() {
        QCOMPARE(*(Measurement{.depth = 3, .solved = 1, .meanGenerated = 2 + 4 + 8}.branchingFactor()), 2);
        QCOMPARE(*(Measurement{.depth = 9, .solved = 1, .meanGenerated = 9}.branchingFactor()), 1);
        // The textbook's own example.
        QCOMPARE(qRound(100 * *Measurement{.depth = 5, .solved = 1, .meanGenerated = 52}.branchingFactor()),
                 192);
        QVERIFY(!(Measurement{.depth = 0, .solved = 1}.branchingFactor()));
    }

    void onlyTheSeedChangesAResult() {
        Experiment experiment = experimentOn("tiles 3x3", {"bfs", "greedy", "idastar"}, "4,16", 12);
        experiment.limits = {.maxBytes = 2 * megabyte, .threads = 1};
        const QList<QStringList> alone = countsOf(experiment);
        experiment.limits.threads = 7;
        QCOMPARE(countsOf(experiment), alone);
        experiment.plan.depths = {16};
        QCOMPARE(countsOf(experiment), alone.mid(3));
        experiment.plan.seed = 2;
        QVERIFY(countsOf(experiment) != alone.mid(3));
    }

    void aScriptServesEveryThread() {
        Experiment experiment = experimentOn("tiles 2x4", {"astar:hamming"}, "8,12", 10);
        experiment.limits.threads = 3;
        const QList<QStringList> builtIn = countsOf(experiment);
        experiment.runs[0].script = starterScript(*experiment.problem);
        QCOMPARE(countsOf(experiment), builtIn);
        experiment.runs[0].script->source = "def h(board): return board[9]";
        VERIFY_CONTAINS(errorOf([&] { runExperiment(experiment); }), "IndexError");
    }

    void limitedRunsAreCountedApart() {
        Experiment experiment = experimentOn("tiles 3x3", {"bfs"}, "2,14", 5);
        experiment.limits.maxExpanded = 50;
        std::vector<std::size_t> arrivals;
        const Measurements all = runExperiment(
            experiment, {}, [&](const Measurements& soFar) { arrivals.push_back(soFar.size()); });
        QCOMPARE(arrivals, (std::vector<std::size_t>{1, 2}));
        QCOMPARE(experimentData(all, {"bfs"}, {}).rows[1].join(','), "14,bfs,5,0,5,,,,,,");
        QCOMPARE(experimentTable(all, {"bfs"}, {}).rows[1][2], "0 of 5");
        VERIFY_CONTAINS(limitNote(all), "5 searches stopped");
    }

    void theLessonHoldsTheBooksFiguresAndSavesThem() {
        const Scene scene =
            parseLesson(writeLesson(readLessonFile(":/lessons/12-textbook-table.json"))).scenes[0];
        const ExperimentPlan plan = experimentOf(scene, {})->plan;
        QCOMPARE(depthsText(plan.depths), "6-28:2");
        for (const QStringList& book : dataRows("textbook-depths.tsv")) {
            for (const std::size_t run : {0, 1, 2}) {
                const Measurement measurement{book[0].toInt(), run};
                QCOMPARE(publishedFor(measurement, plan), book[1 + run].toDouble());
                QCOMPARE(publishedFor(measurement, plan, Quantity::Branching), book[4 + run].toDouble());
            }
        }
    }

    void depthsAreReadAsTyped() {
        for (const char* text : {"6,8,10,12", "6 8; 10, 12, 8", "6-12:2", "6 to 13 by 2", "6..12 step 2"}) {
            QCOMPARE(depthsText(parseDepths(text)), "6-12:2");
        }
        for (const char* text : {"", "six", "9-3", "2-8:0", "-4", "1.5"}) {
            VERIFY_CONTAINS(errorOf([&] { parseDepths(text); }), "6,8,10");
        }
        VERIFY_CONTAINS(errorOf([] { runExperiment(experimentOn("tiles 3x3", {"bfs"}, "4,32", 1)); }),
                        "31 moves");
    }
};

SEARCHLAB_TEST(ExperimentTest);

} // namespace searchlab::testing

#include "parallel_experiment_test.moc"
