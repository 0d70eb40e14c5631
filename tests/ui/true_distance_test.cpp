#include "tests/ui/driver.hpp"
#include "ui/problems/board/board_view.hpp"
#include "ui/problems/board/distance_label.hpp"
#include "ui/problems/pattern_style.hpp"

using namespace searchlab;
using namespace searchlab::testing;

class TrueDistanceTest : public QObject {
    Q_OBJECT

    static QString distanceIn(const Driver& app) { return app.find<QLabel>("True distance").text(); }

private slots:
    void followsEveryEdit() {
        Driver app("tiles 867254301");
        QCOMPARE(distanceIn(app), "True distance: 31 moves");
        app.type("Board", "123456708");
        QCOMPARE(distanceIn(app), "True distance: 1 move");
        app.type("Board", "213456780");
        QCOMPARE(distanceIn(app), "True distance: no solution");
        app.type("Board", "5x5");
        QVERIFY(app.findAll("True distance").isEmpty());
    }

    void solvesAFifteenPuzzleWhileItIsEdited() {
        Driver app("tiles 14,1,9,6,4,8,12,5,7,2,3,0,10,11,13,15 --goal blank-first"); // Korf's board 12
        QCOMPARE(distanceIn(app), "True distance: 45 moves");
        app.press(Qt::Key_Right);
        QVERIFY(app.findAll("True distance").isEmpty());
    }

    void answersBeforeATileIsLetGo() {
        Driver app("tiles 123456780");
        auto& board = app.find<BoardView>("Start board");
        const auto centreOf = [&](int cell) { return board.boardGeometry().cellRect(cell).center(); };
        QTest::mousePress(&board, Qt::LeftButton, {}, centreOf(7).toPoint());
        for (const auto& [cell, words] : {std::pair{8, "If dropped here: 1 move"},
                                          {0, "If dropped here: no solution"},
                                          {7, "True distance: 0 moves"}}) {
            app.hover(board, centreOf(cell), Qt::LeftButton);
            app.settle();
            QCOMPARE(distanceIn(app), words);
        }
        QTest::mouseRelease(&board, Qt::LeftButton, {}, centreOf(8).toPoint());
        app.settle();
        QCOMPARE(distanceIn(app), "True distance: 1 move");
    }

    void givesUpWithALowerBound() {
        DistanceLabel label(0);
        label.show();
        label.setBoard(boardFrom("tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first"));
        QTRY_VERIFY_WITH_TIMEOUT(label.text().startsWith("True distance: at least "), 300'000);
        const int moves = label.text().section(' ', 4, 4).toInt();
        QVERIFY(moves >= 41 && moves <= 57); // Korf's board 1: its Manhattan and true distances
    }

    void eachPatternHasItsColour() {
        Driver app("tiles 123456708 --heuristic pattern-database");
        VERIFY_CONTAINS(app.shownText(), "h = 1 + 0 = 1");
        auto& board = app.find<BoardView>("Start board");
        const QImage picture = board.grab().toImage();
        for (const auto& [cell, group] : {std::pair{0, 1}, {3, 1}, {4, 0}, {8, 0}}) {
            const QRectF tile = board.boardGeometry().cellRect(cell);
            const QPointF clearSpot = tile.bottomLeft() + QPointF(0.15, -0.15) * tile.width();
            QCOMPARE(picture.pixel(clearSpot.toPoint()), patternFill(group).rgb());
        }
    }
};

SEARCHLAB_TEST(TrueDistanceTest);

#include "true_distance_test.moc"
