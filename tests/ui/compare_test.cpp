#include "tests/ui/driver.hpp"
#include "ui/problems/board/board_view.hpp"

using namespace searchlab;
using namespace searchlab::testing;

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void runsInLockstep() {
        Driver app;
        app.trigger("Uniform-cost against A*");
        app.press(Qt::Key_Right, {}, 10);
        VERIFY_CONTAINS(app.find("Counters", 0).accessibleDescription(),
                        "Searching, h at start none, expanded 10");
        VERIFY_CONTAINS(app.find("Counters", 1).accessibleDescription(), "Solved at cost 418");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.tableText("Results"), "UCS 418 51 129 78");
        VERIFY_CONTAINS(app.tableText("Results"), "A* 418 5 15 10");
        app.press(Qt::Key_PageDown, Qt::ControlModifier);
        app.press(Qt::Key_End);
        QCOMPARE(app.find("Chart of nodes expanded").accessibleDescription(), "UCS 12, A* 5");
    }

    void flagsAnAnswerThatIsNotTheShortest() {
        Driver app("romania --algorithm greedy");
        app.click("Compare");
        app.choose("Algorithm", "DFS", 1);
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.tableText("Results").section('\n', 0, 0), "not shortest: +32");
    }

    void keepsBetweenTwoAndSixRuns() {
        Driver app("tiles 152403786");
        app.click("Compare");
        QVERIFY(app.findAll("Remove this run").isEmpty());
        app.click("Every heuristic");
        QCOMPARE(app.findAll("Counters").size(), 6);
        QVERIFY(!app.find("Add a run").isEnabled());
        app.click("Remove this run", 5);
        app.click("Remove this run", 0);
        app.click("Add a run");
        QCOMPARE(app.findAll("Counters").size(), 5);
        app.click("Explore this run", 1);
        QCOMPARE(app.window.document().run().heuristic, "manhattan");
    }

    void everyHeuristicKeepsTheStudentsOwn() {
        const Script own{.name = "own.py", .source = "def heuristic(board): return 0", .isAllowed = true};
        Driver app(Lesson{{}, {{.problem = problemFrom("tiles 123456708"), .runs = {{}, {.script = own}}}}});
        app.click("Compare");
        app.click("Every heuristic");
        app.press(Qt::Key_End);
        QCOMPARE(app.findAll("Counters").size(), 6);
        const QString row = app.tableText("Results").section('\n', 0, 0);
        VERIFY_CONTAINS(row, "own.py 1 ");
        VERIFY_CONTAINS(row, "(Python) shortest this time");
        VERIFY_CONTAINS(app.shownText(), "Python is timed against C++");
    }

    void aTileIsExplainedByItsOwnRunsHeuristic() {
        Driver app("tiles 152403786 --heuristic hamming");
        app.click("Compare");
        auto& board = app.find<BoardView>("Board of this step");
        app.hover(board, board.boardGeometry().cellRect(1).center());
        VERIFY_CONTAINS(app.shownText(), "It is misplaced, so it counts 1");
    }
};

SEARCHLAB_TEST(CompareTest);
#include "compare_test.moc"
