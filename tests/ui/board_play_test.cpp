#include "tests/ui/driver.hpp"
#include "ui/problems/board/board_view.hpp"

using namespace searchlab;
using namespace searchlab::testing;

class BoardPlayTest : public QObject {
    Q_OBJECT

    static QString inPlay(const Driver& app) { return app.find("Board in play").accessibleDescription(); }

    static void clickCell(Driver& app, const QString& name, int cell) {
        auto& board = app.find<BoardView>(name);
        app.clickAt(board, board.boardGeometry().cellRect(cell).center());
    }

private slots:
    void aClickBeginsAGameAndKeepsTheStart() {
        Driver app("tiles 123456078");
        clickCell(app, "Start board", 7);
        QCOMPARE(inPlay(app), "1 2 3 4 5 6 7 0 8");
        for (const char* words : {"1 move made", "from the start: 2 moves", "from here: 1 move", "h = 1",
                                  "You are on a shortest path."}) {
            VERIFY_CONTAINS(app.shownText(), words);
        }
        clickCell(app, "Board in play", 8);
        VERIFY_CONTAINS(app.shownText(), "Solved in 2 moves! No solution is shorter.");
        QCOMPARE(app.startText(), "1 2 3 4 5 6 0 7 8");
        QVERIFY(app.window.document().history().past().empty());
    }

    void aDetourIsCountedAndCanBeTakenBack() {
        Driver app("tiles 123456078 --algorithm bfs");
        app.click("Play it yourself");
        VERIFY_CONTAINS(app.shownText(), "Can you solve it in 2 moves?");
        app.press(Qt::Key_Left); // off the board
        app.press(Qt::Key_Up);
        QCOMPARE(inPlay(app), "1 2 3 0 5 6 4 7 8");
        VERIFY_CONTAINS(app.shownText(), "h = 1 + 1 + 1 = 3");
        VERIFY_CONTAINS(app.shownText(), "1 + 3 = 4 moves");
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Right, Qt::NoModifier, 2);
        VERIFY_CONTAINS(app.shownText(), "Solved in 4 moves! It can be done in 2.");
        app.press(Qt::Key_Backspace);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.click("Take back");
        QCOMPARE(inPlay(app), "1 2 3 0 5 6 4 7 8");
        app.click("Start again");
        VERIFY_CONTAINS(app.shownText(), "0 moves made");
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.shownText(), "Step 1 of");
    }

    void onlyMovesArePlayed() {
        Driver app("twiddle 413526789 --turns clockwise");
        app.click("Play it yourself");
        auto& board = app.find<BoardView>("Board in play");
        app.drag(board, board.boardGeometry().cellRect(0).center(),
                 board.boardGeometry().cellRect(8).center());
        app.press(Qt::Key_A, Qt::ShiftModifier);
        VERIFY_CONTAINS(app.shownText(), "That is not a move");
        QCOMPARE(inPlay(app), "4 1 3 5 2 6 7 8 9");
        app.press(Qt::Key_A, Qt::NoModifier, 3);
        VERIFY_CONTAINS(app.shownText(), "Solved in 3 moves!");
    }

    void aGameOutlastsStepsButNotItsBoard() {
        Driver app("tiles 123456078");
        clickCell(app, "Start board", 3);
        app.click("Step");
        QVERIFY(app.findAll("Board in play").isEmpty());
        app.click("Edit the start");
        app.click("Play it yourself");
        QCOMPARE(inPlay(app), "1 2 3 0 5 6 4 7 8");
        app.type("Board", "213/450");
        QCOMPARE(inPlay(app), "2 1 3 4 5 0");
        VERIFY_CONTAINS(app.shownText(), "No moves can solve this board.");
        clickCell(app, "Board in play", 4);
        app.click("Make this the start");
        QCOMPARE(app.find("Start board").accessibleDescription(), "2 1 3 4 0 5");
    }
};

SEARCHLAB_TEST(BoardPlayTest);
#include "board_play_test.moc"
