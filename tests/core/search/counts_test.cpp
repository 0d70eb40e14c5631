#include "core/engine/solve.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

/// data/counts.tsv comes from an independent implementation of the search rules.
class CountsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesReference_data() {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : dataRows("counts.tsv")) {
            QTest::newRow(qPrintable(row[0])) << row;
        }
    }

    void matchesReference() {
        QFETCH(QStringList, row);
        const Result result = solve(*problemFrom(row[0]), runFrom(row[0]));
        QCOMPARE(result.status, Status::Solved);
        QCOMPARE(result.cost, row[1].toDouble());
        QCOMPARE(result.counters.expanded, row[2].toULongLong());
        QCOMPARE(result.counters.generated, row[3].toULongLong());
        if (row[4] != "-") {
            QCOMPARE(result.counters.frontier, row[4].toULongLong());
            QCOMPARE(result.counters.maxFrontier, row[5].toULongLong());
        }
    }

    void expansionLimitStillLetsTheGoalBeTaken() {
        QCOMPARE(solve(*problemFrom("romania"), RunSpec{}, {.maxExpanded = 5}).status, Status::Solved);
        const Result stopped = solve(*problemFrom("romania"), RunSpec{}, {.maxExpanded = 4});
        QCOMPARE(stopped.status, Status::ExpansionLimit);
        QCOMPARE(stopped.counters.expanded, 4U);
    }

    void endlessSearchStopsAtEachLimit() {
        const ProblemPtr romania = problemFrom("romania");
        const RunSpec circling = runFrom("--algorithm dfs --rules tree");
        const Result first = solve(*romania, circling, {.maxBytes = 8 * megabyte});
        QCOMPARE(first.status, Status::MemoryLimit);
        QCOMPARE(solve(*romania, circling, {.maxBytes = 8 * megabyte}).counters, first.counters);
        QCOMPARE(solve(*romania, circling, {.maxSeconds = 0}).status, Status::TimeLimit);
    }

    void unsolvableBoardIsNeverSearched() {
        const Result result = solve(*problemFrom("tiles 213456780"), runFrom("--algorithm idastar"));
        QCOMPARE(result.status, Status::NoSolution);
        QCOMPARE(result.counters, Counters{});
        VERIFY_CONTAINS(result.whyUnsolvable, "1 pair of tiles is out of order");
        VERIFY_CONTAINS(result.whyUnsolvable, "can reach the spiral goal");
    }

    void deepeningRefusesSettingsOnlyByName() {
        const ProblemPtr romania = problemFrom("romania");
        VERIFY_CONTAINS(
            errorOf([&] { resolveRules(runFrom("--algorithm ids --duplicates closed"), *romania); }),
            "no table");
        VERIFY_CONTAINS(
            errorOf([&] { resolveRules(runFrom("--algorithm idastar --goal-test generate"), *romania); }),
            "generate");
        QCOMPARE(resolveRules(runFrom("--algorithm ids --rules cs188"), *romania).duplicates,
                 Duplicates::Path);
    }

    void settingBesidePresetWins() {
        const Rules rules =
            resolveRules(runFrom("--algorithm bfs --rules cs188 --order reverse"), *problemFrom("romania"));
        QCOMPARE(rules, (Rules{Algorithm::Bfs, 1, GoalTest::Expand, Ties::Fifo, Order::Reverse,
                               Duplicates::Closed, unlimited, Priority::Oldest}));
    }

    void costsTieAtNineDecimals() {
        QVERIFY(isSameCost(0.1 + 0.2, 0.3));
        QVERIFY(isCheaper(0.3, 0.300000001));
        QVERIFY(isCheaper(1e12, 1e12 + 1));
    }
};

SEARCHLAB_TEST(CountsTest);

} // namespace searchlab::testing

#include "counts_test.moc"
