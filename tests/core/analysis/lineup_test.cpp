#include "core/analysis/lineup.hpp"
#include "core/engine/vocabulary.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

using namespace searchlab;
using namespace searchlab::testing;

class LineupTest : public QObject {
    Q_OBJECT

    static QString labelsOf(const std::vector<RunSpec>& runs) {
        return distinguishRuns(runs, *problemFrom("tiles 3x3")).join(" | ");
    }

private slots:
    void aLabelHasWhatTellsItsRunFromTheOthers() {
        using enum Algorithm;
        QCOMPARE(labelsOf({{IdaStar, "manhattan"}, {AStar, "hamming"}}), "IDA*, Manhattan | A*, Hamming");
        QCOMPARE(labelsOf({{IdaStar, "manhattan"}, {AStar}, {Bfs}}), "IDA* | A* | BFS");
        QCOMPARE(labelsOf({{AStar, "hamming", 2}, {AStar, "manhattan"}}), "Hamming, weight 2 | Manhattan");
        QCOMPARE(labelsOf({{AStar, {}, 2}, {AStar}}), "Weight 2 | Weight 1");
        QCOMPARE(labelsOf({{AStar, {}, 2}, {Greedy}}), "A*, weight 2 | Greedy");
        QCOMPARE(labelsOf({{.algorithm = Dfs, .order = Order::Reverse}, {Bfs}}), "DFS, reverse order | BFS");
        QCOMPARE(labelsOf({{.preset = Preset::Tree}, {}}), "Tree search | Graph search");
        QCOMPARE(labelsOf({{.algorithm = Ucs, .preset = Preset::Cs188}, {}}), "UCS, CS188 | A*");
        QCOMPARE(labelsOf({{.script = Script{"mine.py"}}, {}}), "mine.py | Manhattan");
        QCOMPARE(labelsOf({{}, {}}), "A* (run 1) | A* (run 2)");
    }

    void runsThatSearchDifferentlyNeedNoNumbers() {
        Random random(4);
        for (int trial = 0; trial < 500; ++trial) {
            const ProblemPtr problem = randomProblem(random);
            std::vector<RunSpec> runs;
            QStringList descriptions;
            while (runs.size() < 6) {
                const RunSpec& run = runs.emplace_back(randomRun(*problem, random));
                descriptions << describeRun(run, *problem) + describeRules(resolveRules(run, *problem));
            }
            QStringList labels = distinguishRuns(runs, *problem);
            QVERIFY2(descriptions.removeDuplicates() > 0 || !labels.join(' ').contains("(run"),
                     qPrintable(labels.join(" | ")));
            QCOMPARE(labels.removeDuplicates(), 0);
        }
    }

    void everyHeuristicKeepsTheUsersOwn() {
        const ProblemPtr problem = problemFrom("tiles 3x3");
        const RunSpec own{.algorithm = Algorithm::IdaStar, .script = Script{"mine.py"}};
        const std::vector<RunSpec> runs = runsOfEveryHeuristic({{}, own, own}, *problem, 6);
        QCOMPARE(labelsOf(runs), "IDA*, mine.py | A*, Hamming | A*, Euclidean | A*, Manhattan | "
                                 "A*, Linear conflict | A*, Pattern databases");
        QVERIFY(runs.front() == own);
    }
};

SEARCHLAB_TEST(LineupTest);
#include "lineup_test.moc"
