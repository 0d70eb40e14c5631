#include "core/playback/timeline.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

/// Answers from Russell and Norvig and from the puzzles' folklore, asked of the engines and of the reference.
class KnownAnswersTest : public QObject {
    Q_OBJECT

    static Result solved(const QString& words, const Limits& limits = {}) {
        return solve(*problemFrom(words), runFrom(words), limits);
    }

    static QStringList namesTaken(const QString& words) {
        const ProblemPtr problem = problemFrom(words);
        const auto timeline = Timeline::open(problem, runFrom(words), {});
        QStringList names;
        for (const ReferenceStep& step : referenceSearch(*problem, runFrom(words), 99).steps) {
            const bool agrees = timeline->snapshot(step.counters.steps).current->state == step.taken;
            names << (agrees ? problem->text(step.taken) : "?");
        }
        return names;
    }

private slots:
    void fromAradToBucharest_data() {
        QTest::addColumn<double>("cost"); // 0 if it gives up
        QTest::newRow("dls --limit 2") << 0.0;
        QTest::newRow("dls --limit 2.9") << 0.0;
        QTest::newRow("dls --limit 3") << 450.0;
        QTest::newRow("dls") << 450.0;
        QTest::newRow("rbfs") << 418.0;
        QTest::newRow("beam") << 418.0;
        QTest::newRow("hill-climbing") << 450.0;
        QTest::newRow("branch-and-bound") << 418.0;
        QTest::newRow("branch-and-bound --limit 419") << 418.0;
        QTest::newRow("branch-and-bound --limit 418") << 0.0;
        QTest::newRow("bidirectional") << 418.0;
        QTest::newRow("bidirectional-astar") << 418.0;
    }
    void fromAradToBucharest() {
        QFETCH(double, cost);
        const QString words = QString("romania --algorithm ") + QTest::currentDataTag();
        const Result result = solved(words);
        QCOMPARE(result.status, cost > 0 ? Status::Solved : Status::GaveUp);
        QCOMPARE(result.cost, cost);
        QCOMPARE(referenceSearch(*problemFrom(words), runFrom(words), 999).cost, cost);
    }

    void recursiveBestFirstChangesItsMindTwice() {
        QCOMPARE(namesTaken("romania --algorithm rbfs").join(", "),
                 "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Rimnicu Vilcea, Pitesti, Bucharest");
        const auto timeline = Timeline::open(problemFrom("romania"), runFrom("--algorithm rbfs"), {});
        QCOMPARE(timeline->snapshot(4).backedUp.at(0).f, 417);
        QCOMPARE(timeline->snapshot(5).backedUp.at(0).f, 450);
    }

    void theClimberFromTimisoaraIsStuckAtMehadia() {
        const QString words = "romania --from Timisoara --algorithm hill-climbing";
        QCOMPARE(namesTaken(words).join(", "), "Timisoara, Lugoj, Mehadia");
        QCOMPARE(solved(words).status, Status::GaveUp);
    }

    void everyAlgorithmOnTheClassicProblems_data() {
        QTest::addColumn<int>("fewestMoves"); // 0 if there is no solution
        QTest::newRow("jugs 5,3 --goal 4") << 6;
        QTest::newRow("jugs 6,4 --goal 3") << 0;
        QTest::newRow("river 3,3,2") << 11;
        QTest::newRow("river 5,5,3") << 11;
        QTest::newRow("river 4,4,2") << 0;
        QTest::newRow("pancakes 3,1,4,2") << 4;
        QTest::newRow("tree 3,4") << 4;
    }
    void everyAlgorithmOnTheClassicProblems() {
        QFETCH(int, fewestMoves);
        const QStringList incomplete{"beam", "hill-climbing"};
        const QStringList notOptimal = incomplete + QStringList{"dfs", "greedy", "dls"};
        for (const AlgorithmRow& row : algorithms()) {
            const Result result =
                solved(QString("%1 --algorithm %2 --limit 99").arg(QTest::currentDataTag(), row.name));
            if (result.status != Status::GaveUp || !incomplete.contains(row.name)) {
                const bool isLonger = notOptimal.contains(row.name) && result.cost > fewestMoves;
                QVERIFY2(result.status == (fewestMoves > 0 ? Status::Solved : Status::NoSolution),
                         qPrintable(row.name));
                QVERIFY2(result.cost == fewestMoves || isLonger, qPrintable(row.name));
            }
        }
    }

    void aBeamThatCutsNothingIsAStar() {
        const Result beam = solved("tiles 724506831 --goal blank-first --algorithm beam --width 100000");
        const Result aStar = solved("tiles 724506831 --goal blank-first");
        QCOMPARE(beam.cost, 26);
        QCOMPARE(beam.counters, aStar.counters);
    }

    void aNarrowBeamWandersFarButExpandsNoStateTwice() {
        // Long enough for the table to be rebuilt several times with forgotten nodes in it.
        const QString words =
            "tiles 867254301 --algorithm beam --width 3 --heuristic zero --duplicates closed";
        const ReferenceRun expected = referenceSearch(*problemFrom(words), runFrom(words), 600);
        QVERIFY(expected.counters.expanded > 300);
        QCOMPARE(solved(words, {.maxExpanded = 600}).counters, expected.counters);
    }

    void depthLimitedSearchCountsAlikeOnAnyNumberOfThreads() {
        // The board is 31 moves from its goal.
        for (const int limit : {19, 31}) {
            const QString words = "tiles 867254301 --algorithm dls --limit " + QString::number(limit);
            const Result alone = solved(words, {.maxExpanded = 300'000, .threads = 1});
            const Result shared = solved(words, {.maxExpanded = 300'000, .threads = 3});
            QCOMPARE(alone.status == Status::GaveUp, limit == 19);
            QCOMPARE(shared.status, alone.status);
            QCOMPARE(shared.counters, alone.counters);
        }
    }

    void aDeepLimitIsReached() {
        // The first turn, again and again, never solves this board.
        const Result result =
            solved("twiddle 123456798 --algorithm dls --limit 40000 --duplicates none", {39'000});
        QCOMPARE(result.status, Status::ExpansionLimit);
        QCOMPARE(result.counters.maxFrontier, 39'001U);
    }

    void aDeepPathOfLargeStatesCountsAgainstTheMemory() {
        // Each level holds 29 stacks of 30 numbers, so 8,192 levels are over 25 MB.
        QStringList sizes;
        for (int pancake = 0; pancake < 30; ++pancake) {
            sizes << QString::number(1 + (7 * pancake) % 30);
        }
        const QString words =
            "pancakes " + sizes.join(',') + " --algorithm dls --limit 99999 --duplicates none";
        QCOMPARE(solved(words, {.maxExpanded = 8191, .maxBytes = 25 * megabyte}).status, Status::MemoryLimit);
    }

    void anEndlessSearchStopsAtEachLimit_data() {
        QTest::addColumn<bool>("grows");
        QTest::newRow("dls --limit 1000000000") << true;
        QTest::newRow("rbfs") << false;
        QTest::newRow("beam --width 1000000") << true;
        QTest::newRow("beam --width 1 --duplicates none") << true;
        QTest::newRow("branch-and-bound") << true;
        QTest::newRow("bidirectional") << true;
        QTest::newRow("bidirectional-astar") << true;
    }
    void anEndlessSearchStopsAtEachLimit() {
        QFETCH(bool, grows);
        const QString words =
            QString("tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first --algorithm ") +
            QTest::currentDataTag();
        const Result stopped = solved(words, {.maxExpanded = 500});
        QCOMPARE(stopped.status, Status::ExpansionLimit);
        QCOMPARE(stopped.counters.expanded, 500U);
        QCOMPARE(solved(words, {.maxSeconds = 0}).status, Status::TimeLimit);
        // No node fits in 16 bytes or fewer, so that many cannot fit in a megabyte.
        const Result full = solved(words, {.maxExpanded = grows ? 65'536U : 9000U, .maxBytes = megabyte});
        QCOMPARE(full.status, grows ? Status::MemoryLimit : Status::ExpansionLimit);
    }
};

SEARCHLAB_TEST(KnownAnswersTest);

} // namespace searchlab::testing

#include "known_answers_test.moc"
