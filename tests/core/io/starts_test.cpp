#include "core/io/problem_reader.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class StartsTest : public QObject {
    Q_OBJECT

    static QStringList startsIn(const QString& text, const QString& words = "tiles 3x3") {
        QStringList starts;
        for (const ProblemPtr& problem : parseStarts(text, *problemFrom(words))) {
            starts << problem->text(problem->start());
        }
        return starts;
    }

private slots:
    void listsReadAlikeHoweverTheyAreWritten() {
        for (const char* text :
             {"724506831\n123456708", "# homework\n\n7 2 4 5 0 6 8 3 1  # hard\n123/456/7_8\n\n",
              "1 7 2 4 5 0 6 8 3 1\n2 1 2 3 4 5 6 7 0 8", "11. 724506831\n12) 123456708",
              "7\t2\t4\t5\t0\t6\t8\t3\t1\n1,2,3,4,5,6,7,0,8",
              "id\ttiles\tcost\n5\t7 2 4 5 0 6 8 3 1\t20\n6\t1 2 3 4 5 6 7 0 8\t1",
              "name,board\nfirst,724506831\nsecond,\"1,2,3,4,5,6,7,0,8\""}) {
            QVERIFY2(startsIn(text) == QStringList({"7 2 4 5 0 6 8 3 1", "1 2 3 4 5 6 7 0 8"}), text);
        }
    }

    void everyStartKeepsTheGoal() {
        const auto starts = parseStarts("012345678", *problemFrom("tiles 3x3 --goal blank-first"));
        QVERIFY(starts[0]->isGoal(starts[0]->start()));
    }

    void faultsNameTheirLine() {
        VERIFY_CONTAINS(errorOf([] { startsIn("724506831\n\n724506835"); }), "Line 3: 5 appears twice");
        VERIFY_CONTAINS(errorOf([] { startsIn("724506835\n724506831"); }), "Line 1");
        VERIFY_CONTAINS(errorOf([] { startsIn("724506831\noops"); }), "Line 2");
        VERIFY_CONTAINS(errorOf([] { startsIn("724506831\n5 1 2 3 4 5 6 7 8 0"); }), "Line 2");
        VERIFY_CONTAINS(errorOf([] { startsIn("724506831", "tiles 4x4"); }),
                        "is 3x3, but the problem's is 4x4");
        VERIFY_CONTAINS(errorOf([] { startsIn("boards\n"); }), "no board");
        VERIFY_CONTAINS(errorOf([] { startsIn("Arad", "romania"); }), "not romania");
    }
};

SEARCHLAB_TEST(StartsTest);

} // namespace searchlab::testing

#include "starts_test.moc"
