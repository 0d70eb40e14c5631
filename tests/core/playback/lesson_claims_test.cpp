#include "core/engine/solve.hpp"
#include "core/io/lesson/lesson.hpp"
#include "core/playback/timeline.hpp"
#include "core/text/format.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTest>

#include <set>

using namespace searchlab;
using namespace searchlab::testing;

/// A lesson's guidance quotes numbers, which must be those that the class then sees.
class LessonClaimsTest : public QObject {
    Q_OBJECT

    static Scene sceneOf(const QString& file, int scene) {
        return readLessonFile(":/lessons/" + file + ".json").scenes[scene];
    }

    static Snapshot stepOf(const Scene& scene, std::uint64_t step) {
        return Timeline::open(scene.problem, scene.runs[0], {})->snapshot(step);
    }

    static std::set<State> reachableIn(const Problem& problem) {
        std::vector<State> waiting{problem.start()};
        std::set<State> reached;
        while (!waiting.empty()) {
            const State state = waiting.back();
            waiting.pop_back();
            if (reached.insert(state).second) {
                for (const Transition& move : problem.successors(state, Order::Forward)) {
                    waiting.push_back(move.state);
                }
            }
        }
        return reached;
    }

private slots:
    void guidanceQuotesTheRuns_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("scene");
        QTest::addColumn<bool>("quotesCosts");
        QTest::addRow("tree search") << "01-ucs-against-astar" << 0 << true;
        QTest::addRow("graph search") << "01-ucs-against-astar" << 1 << false;
        QTest::addRow("greedy") << "02-greedy" << 1 << true;
        QTest::addRow("15-puzzle") << "04-fifteen-puzzle" << 0 << true;
        QTest::addRow("6 turns") << "06-twiddle-astar-against-bfs" << 0 << true;
        QTest::addRow("8 turns") << "06-twiddle-astar-against-bfs" << 1 << false;
    }

    void guidanceQuotesTheRuns() {
        QFETCH(QString, file);
        QFETCH(int, scene);
        QFETCH(bool, quotesCosts);
        const Scene shown = sceneOf(file, scene);
        for (const RunSpec& run : shown.runs) {
            const Result result = solve(*shown.problem, run);
            VERIFY_CONTAINS(shown.notes, ' ' + formatCount(result.counters.expanded));
            QVERIFY(!quotesCosts || shown.notes.contains(' ' + formatCost(result.cost)));
        }
    }

    /// In a claim, {1 cost} stands for the cost that the second run finds.
    void claimsAreMeasured_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("scene");
        QTest::addColumn<QStringList>("claims");
        const auto add = [](const char* file, int scene, const QStringList& claims) {
            QTest::addRow("%s %d", file, scene) << file << scene << claims;
        };
        add("20-breadth-against-depth", 0,
            {"depth-first search expands {1 expanded} nodes and breadth-first search {0 expanded}.",
             "{1 held} nodes at most, against {0 held}."});
        add("20-breadth-against-depth", 1,
            {"Breadth-first search expands {0 expanded} node.", "and expands {1 expanded}."});
        add("20-breadth-against-depth", 2,
            {"fewest roads: {0 moves}, for {0 cost} km", "{1 moves} roads, for {1 cost} km"});
        add("21-iterative-deepening", 0,
            {"{0 generated} nodes where breadth-first search generates {1 generated},"});
        add("21-iterative-deepening", 1,
            {"d = {0 moves},", "{3 generated} nodes generated against {0 generated}, or 11% more",
             "{3 held} nodes against {0 held}.", "too low, and {2 end}."});
        add("22-idastar-against-rbfs", 1,
            {"rounds and {0 expanded} expansions", "needs {1 expanded} expansions"});
        add("22-idastar-against-rbfs", 2,
            {"IDA* expands {0 expanded} boards and RBFS {1 expanded}. A* expands only {2 expanded},",
             "{2 held} nodes, where IDA* holds {0 held} and RBFS {1 held}.", "find {0 moves} moves",
             "find {1 moves} moves", "find {2 moves} moves"});
        add("23-meeting-in-the-middle", 0,
            {"find {0 moves} moves", "find {1 moves} moves",
             "after {0 expanded} expansions, and bidirectional search after {1 expanded}."});
        add("23-meeting-in-the-middle", 1,
            {"{0 expanded} boards, fewer than the {1 expanded} of A*", "more: {2 expanded}."});
        add("23-meeting-in-the-middle", 2, {"add up to {0 cost}, in step {0 steps}."});
        add("24-beam-and-hill-climbing", 0, {"so it {0 end}."});
        add("24-beam-and-hill-climbing", 1,
            {"way: {0 cost} km", "finds the {1 cost} km", "{2 cost} km of A*"});
        add("25-modelling-the-jugs", 0, {"finds {0 moves} moves"});
        add("25-modelling-the-jugs", 1,
            {"expands {0 expanded} nodes. Tree search expands {1 expanded} for the same {1 moves} moves"});
        add("25-modelling-the-jugs", 2, {"all {0 expanded} states", "and so {0 end}."});
    }

    void claimsAreMeasured() {
        QFETCH(QString, file);
        QFETCH(int, scene);
        QFETCH(QStringList, claims);
        const Scene shown = sceneOf(file, scene);
        for (std::size_t run = 0; run < shown.runs.size(); ++run) {
            const Result result = solve(*shown.problem, shown.runs[run]);
            const auto fill = [&](const QString& name, const QString& value) {
                claims.replaceInStrings(QString("{%1 %2}").arg(run).arg(name), value);
            };
            fill("cost", formatCost(result.cost));
            fill("moves", formatCount(result.moves.size()));
            fill("steps", formatCount(result.counters.steps));
            fill("expanded", formatCount(result.counters.expanded));
            fill("generated", formatCount(result.counters.generated));
            fill("held", formatCount(result.counters.maxFrontier));
            if (result.status == Status::GaveUp || result.status == Status::NoSolution) {
                fill("end", result.status == Status::GaveUp ? "gives up" : "proves that they cannot");
            }
        }
        for (const QString& claim : claims) {
            QVERIFY2(shown.notes.contains(claim), qPrintable(claim));
        }
    }

    void bothBlindSearchesMissTheShortestRoute() {
        const Scene scene = sceneOf("20-breadth-against-depth", 2);
        VERIFY_CONTAINS(scene.notes, "shortest route, of " +
                                         formatCost(solve(*scene.problem, RunSpec{Algorithm::Ucs}).cost));
    }

    void rbfsBacksUpAndIdaStarStartsAgain() {
        const Scene scene = sceneOf("22-idastar-against-rbfs", 0);
        for (const std::uint64_t step : {4, 5}) {
            const NodeView left = stepOf(scene, step).backedUp.at(0);
            VERIFY_CONTAINS(scene.notes, formatCost(left.f) + " for " + scene.problem->label(left.state));
        }
        for (const int index : {1, 2}) {
            const Scene race = sceneOf("22-idastar-against-rbfs", index);
            VERIFY_CONTAINS(race.notes, ' ' + formatCount(stepOf(race, unlimited).round->number) + " rounds");
        }
    }

    void theSidesMeetBeforeTheEnd() {
        const Scene scene = sceneOf("23-meeting-in-the-middle", 2);
        VERIFY_CONTAINS(scene.notes, "at Rimnicu Vilcea in step 8");
        QVERIFY(!stepOf(scene, 7).best);
        const Incumbent best = stepOf(scene, 8).best.value();
        QCOMPARE(scene.problem->label(best.path[best.meeting.value()]), "Rimnicu Vilcea");
        QCOMPARE(stepOf(scene, unlimited).best->lowerBound, 418);
    }

    void theClimberIsStuckAndTheBeamCutsArad() {
        const Scene hill = sceneOf("24-beam-and-hill-climbing", 0);
        const Snapshot end = stepOf(hill, unlimited);
        for (const NodeView& node : {*end.current, end.successors.at(0).node}) {
            VERIFY_CONTAINS(hill.notes,
                            hill.problem->label(node.state) + ", where h is " + formatCost(node.h));
        }
        const Scene beam = sceneOf("24-beam-and-hill-climbing", 1);
        VERIFY_CONTAINS(beam.notes,
                        "cuts " + beam.problem->label(stepOf(beam, 1).cut.at(0).state) + " at once");
    }

    void theJugsReachFewStates() {
        const Scene scene = sceneOf("25-modelling-the-jugs", 0);
        VERIFY_CONTAINS(scene.notes,
                        "only " + formatCount(reachableIn(*scene.problem).size()) + " can be reached");
        const std::set<State> even = reachableIn(*sceneOf("25-modelling-the-jugs", 2).problem);
        QCOMPARE(even.size(), 10);
        for (const State& state : even) {
            QVERIFY(state[0] % 2 == 0 && state[1] % 2 == 0);
        }
    }
};

SEARCHLAB_TEST(LessonClaimsTest);
#include "lesson_claims_test.moc"
