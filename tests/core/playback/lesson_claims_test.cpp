#include "core/engine/solve.hpp"
#include "core/io/lesson.hpp"
#include "core/text/format.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTest>

using namespace searchlab;
using namespace searchlab::testing;

/// A lesson's guidance quotes numbers, which must be those that the class then sees.
class LessonClaimsTest : public QObject {
    Q_OBJECT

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
        const Scene shown = readLessonFile(":/lessons/" + file + ".json").scenes[scene];
        for (const RunSpec& run : shown.runs) {
            const Result result = solve(*shown.problem, run);
            VERIFY_CONTAINS(shown.notes, ' ' + formatCount(result.counters.expanded));
            QVERIFY(!quotesCosts || shown.notes.contains(' ' + formatCost(result.cost)));
        }
    }
};

SEARCHLAB_TEST(LessonClaimsTest);
#include "lesson_claims_test.moc"
