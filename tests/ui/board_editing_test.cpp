#include "tests/ui/driver.hpp"
#include "ui/problems/board/board_view.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>

using namespace searchlab;
using namespace searchlab::testing;

class BoardEditingTest : public QObject {
    Q_OBJECT

    static QPointF cellOn(const BoardView& board, int cell) {
        return board.boardGeometry().cellRect(cell).center();
    }

private slots:
    void dragSwaps() {
        Driver app("tiles 123456780");
        auto& board = app.find<BoardView>("Start board");
        app.drag(board, cellOn(board, 7), cellOn(board, 8));
        QCOMPARE(board.accessibleDescription(), "1 2 3 4 5 6 7 0 8");
        app.clickAt(board, cellOn(board, 0));
        app.drag(board, cellOn(board, 0), {-50, -50});
        QCOMPARE(app.startText(), "1 2 3 4 5 6 7 0 8");
        app.drag(board, cellOn(board, 0), cellOn(board, 4));
        QCOMPARE(app.startText(), "5 2 3 4 1 6 7 0 8");
        app.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(app.startText(), "1 2 3 4 5 6 7 8 0");
        app.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.startText(), "1 2 3 4 5 6 7 0 8");

        auto& goal = app.find<BoardView>("Goal board");
        app.drag(goal, cellOn(goal, 7), cellOn(goal, 8));
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved in 0 moves");
    }

    void keyboardDoesWhatADragDoes() {
        Driver app("tiles 123456780");
        app.find("Start board").setFocus();
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return}) {
            app.press(key);
        }
        QCOMPARE(app.startText(), "5 2 3 4 1 6 7 8 0");
    }

    void pivotsTurnBothWays() {
        Driver app("twiddle 123456789");
        auto& board = app.find<BoardView>("Goal board");
        app.clickAt(board, board.boardGeometry().pivot(0));
        QCOMPARE(board.accessibleDescription(), "4 1 3 5 2 6 7 8 9");
        app.clickAt(board, board.boardGeometry().pivot(0), Qt::RightButton);
        board.setFocus();
        app.press(Qt::Key_D, Qt::ShiftModifier);
        QCOMPARE(board.accessibleDescription(), "1 2 3 4 6 9 7 5 8");
    }

    void impossibleBoardSaysWhyAndIsRepaired() {
        Driver app("tiles 123456870");
        VERIFY_CONTAINS(app.shownText(), "not solvable");
        VERIFY_CONTAINS(app.shownText(), "1 pair of tiles is out of order");
        app.click("Repair: swap 8 and 7");
        QCOMPARE(app.startText(), "1 2 3 4 5 6 7 8 0");
    }

    void badBoardIsNamedAndTheLastGoodOneStays() {
        Driver app("tiles 152403786");
        app.type("Board", "123455780");
        VERIFY_CONTAINS(app.shownText(), "5 appears twice, 6 is missing");
        QCOMPARE(app.startText(), "1 5 2 4 0 3 7 8 6");
        app.type("Board", "1 2 3 / 4 _ 5");
        QCOMPARE(app.startText(), "1 2 3 4 0 5");
        QVERIFY(!app.shownText().contains("twice"));
    }

    void copiesAndPastes() {
        Driver app("tiles 123/405");
        app.press(Qt::Key_C, Qt::ControlModifier);
        app.type("Board", "4x4");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.startText(), "1 2 3 4 0 5");
    }

    void scramblesToAnExactLength() {
        Driver app("tiles 3x3");
        emit app.find<QPushButton>("Scramble").menu()->aboutToShow();
        const auto offersDepths = [&] {
            return std::ranges::any_of(app.window.findChildren<QAction*>(), [](const QAction* action) {
                return action->text() == "Up to 31 on this board";
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(offersDepths(), 60'000);
        app.trigger("17 moves");
        QTRY_VERIFY_WITH_TIMEOUT(app.startText() != "1 2 3 4 5 6 7 8 0", 60'000);
        app.choose("Algorithm", "Breadth-first");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved in 17 moves");
    }

    void explainsTheHeuristic() {
        Driver app("twiddle 957231846");
        VERIFY_CONTAINS(app.shownText(), "(4 + 1 + 4 + 2 + 2 + 3 + 1 + 2 + 1) ÷ 4 = 20 ÷ 4 = 5");
        auto& board = app.find<BoardView>("Start board");
        app.hover(board, cellOn(board, 2));
        VERIFY_CONTAINS(app.shownText(), "2 ÷ 3 = 0, remainder 2: row 0, column 2");
        VERIFY_CONTAINS(app.shownText(), "2 rows down and 2 columns left: distance 4");
        app.type("Board", "213456789");
        VERIFY_CONTAINS(app.shownText(), "2 ÷ 4 = 0.5");
    }

    void nothingIsEditedWhilePresenting() {
        Driver app("tiles 123456870");
        app.window.document().setPresenting(true);
        app.settle();
        for (const char* name :
             {"Start board", "Rows", "Columns", "Named goal", "Play it yourself", "Repair: swap 8 and 7"}) {
            QVERIFY2(app.findAll(name).isEmpty(), name);
        }
        QVERIFY(!app.find("Goal board").isEnabled());
        QCOMPARE(app.find("Board of this step").accessibleDescription(), "1 2 3 4 5 6 8 7 0");
        app.window.document().setPresenting(false);
        app.settle();
        app.click("Repair: swap 8 and 7");
        QCOMPARE(app.startText(), "1 2 3 4 5 6 7 8 0");
    }

    void playsTheSolutionBack() {
        Driver app("tiles 123456078");
        app.press(Qt::Key_End);
        const QWidget& board = app.find("Board of this step");
        const int widthBesideTheTree = board.width();
        app.click("Play solution");
        QVERIFY(board.width() > 1.5 * widthBesideTheTree);
        QCOMPARE(board.accessibleDescription(), "1 2 3 4 5 6 0 7 8");
        QTRY_COMPARE_WITH_TIMEOUT(board.accessibleDescription(), "1 2 3 4 5 6 7 8 0", 60'000);
        app.click("Previous move");
        QCOMPARE(board.accessibleDescription(), "1 2 3 4 5 6 7 0 8");
        app.click("Edit the start");
        QCOMPARE(app.find("Start board").accessibleDescription(), "1 2 3 4 5 6 0 7 8");
    }
};

SEARCHLAB_TEST(BoardEditingTest);
#include "board_editing_test.moc"
