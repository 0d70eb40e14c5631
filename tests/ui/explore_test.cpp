#include "tests/ui/driver.hpp"
#include "ui/problems/map/map_view.hpp"
#include "ui/views/charts/line_chart.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/text_table.hpp"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QMenu>
#include <QSlider>

using namespace searchlab;
using namespace searchlab::testing;

// The numbers are those of figure 3.18 in Russell and Norvig's 4th edition.
class ExploreTest : public QObject {
    Q_OBJECT

    static QPointF cityOn(const MapView& map, const QString& name) {
        return map.pixelOf(problemFrom("romania --from " + name)->start()[0]);
    }

private slots:
    void stepsByKeyAndButton() {
        Driver app;
        const QAbstractItemModelTester tester(app.find<TextTable>("Frontier list").model());
        VERIFY_CONTAINS(app.shownText(), "Step 0 of 6");
        app.press(Qt::Key_Right);
        app.press(Qt::Key_PageDown);
        app.click("Step");
        VERIFY_CONTAINS(app.shownText(), "Expanded Rimnicu Vilcea: its f = 220 + 193 = 413 was lowest.");
        QCOMPARE(app.tableText("Frontier list"),
                 "Fagaras 239 176 415\nPitesti new 317 100 417\nTimisoara 118 329 447\n"
                 "Zerind 75 374 449\nCraiova new 366 160 526\nOradea 291 380 671");
        QCOMPARE(app.find<LineChart>("Chart of nodes").curves()[0].points,
                 QList<QPointF>({{0, 1}, {1, 3}, {2, 5}, {3, 6}}));
        app.click("Step back");
        app.click("Expanded");
        QCOMPARE(app.tableText("Expanded list"), "Sibiu step 2 140 253 393\nArad step 1 0 366 366");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest");
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 418: 5 expanded and 15 generated");
        app.press(Qt::Key_Right, {}, 3);
        app.press(Qt::Key_Left);
        VERIFY_CONTAINS(app.shownText(), "Step 5 of 6");
    }

    void playsAndDragsTheTimeline() {
        Driver app;
        app.choose("Speed", "100 steps");
        app.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(app.shownText().contains("Step 6 of 6") && !app.window.player().isRunning(),
                                 60'000);
        auto& timeline = app.find<QSlider>("Timeline");
        const QRectF track = timeline.rect();
        app.drag(timeline, {track.right() - 10, track.center().y()}, track.center());
        VERIFY_CONTAINS(app.shownText(), "Step 3 of 6");
    }

    void fineStepsGoLineByLineAndBack() {
        Driver app;
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_CONTAINS(app.shownText(), "Took Arad");
        QCOMPARE(app.tableText("Frontier list"), "");
        QCOMPARE(app.find("Pseudocode lines").accessibleDescription(), "node ← take the lowest f = g + h");
        app.press(Qt::Key_Right, Qt::ShiftModifier, 3);
        QCOMPARE(app.tableText("Frontier list"), "Sibiu new 140 253 393");
        app.press(Qt::Key_Right, Qt::ShiftModifier, 5);
        VERIFY_CONTAINS(app.shownText(), "Took Sibiu");
        app.press(Qt::Key_Left, Qt::ShiftModifier);
        VERIFY_CONTAINS(app.shownText(), "Added Zerind.");
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.shownText(), "Expanded Sibiu");
    }

    void movesStartAndGoalOnTheMap() {
        Driver app;
        auto& map = app.find<MapView>("Map");
        app.drag(map, cityOn(map, "Arad"), cityOn(map, "Oradea"));
        QCOMPARE(app.find<QComboBox>("From").currentText(), "Oradea");
        app.clickAt(map, cityOn(map, "Bucharest"));
        app.clickAt(map, cityOn(map, "Sibiu"));
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 151");
        app.clickAt(map, cityOn(map, "Fagaras"));
        app.trigger("Start here");
        QCOMPARE(app.startText(), "Fagaras");
        app.undoAll();
        QCOMPARE(app.startText(), "Arad");
        QCOMPARE(app.find<QComboBox>("To").currentText(), "Bucharest");
    }

    void pointingMarksTheNodeInOtherViews() {
        Driver app;
        app.click("Both");
        app.press(Qt::Key_Right);
        auto& map = app.find<MapView>("Map");
        app.hover(map, cityOn(map, "Zerind"));
        const Moment& inTree = app.find<TreeView>("Search tree").moment();
        QCOMPARE(inTree.problem->text(inTree.pointed), "Zerind");
    }

    void treeKeepsTheCurrentNodeInSight() {
        Driver app("tiles 724506831 --goal blank-first --algorithm bfs");
        const auto& tree = app.find<TreeView>("Search tree");
        for (const std::uint64_t step : {40, 150, 20'000}) {
            app.window.player().seek(step);
            app.settle();
            QVERIFY(tree.rect().contains(tree.toScreen(tree.picture().focus().center()).toPoint()));
        }
        QVERIFY(!tree.moment().snapshot->treeIsWhole);
    }

    void warnsOfCirclesAndOffersGraphSearch() {
        Driver app;
        app.trigger("Going round in circles");
        VERIFY_CONTAINS(app.shownText(), "of 1,000,000+");
        app.press(Qt::Key_Right, {}, 3);
        VERIFY_CONTAINS(app.shownText(), "this path visits Arad twice");
        app.click("Use graph search");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 450");
    }

    void stopsAtTheMemoryLimitWithAdvice() {
        Driver app("tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first --algorithm bfs",
                   {.maxBytes = 32 * megabyte});
        app.click("To end");
        VERIFY_CONTAINS(app.shownText(), "Stopped at the memory limit");
        VERIFY_CONTAINS(app.shownText(), "Try A* or IDA*");
    }

    void showsNothingOfAnAbandonedSearch() {
        Driver app("tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first --algorithm ids");
        QTest::keyClick(&app.window, Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(app.shownText().contains("Searching…"), 60'000);
        int staleFrames = 0;
        connect(&app.window.player(), &Player::momentChanged, this,
                [&] { staleFrames += app.window.player().frame().step > 0 ? 1 : 0; });
        app.click("Romania");
        QTest::qWait(100);
        QCOMPARE(staleFrames, 0);
        VERIFY_CONTAINS(app.shownText(), "The frontier holds only Arad");
    }

    void everyControlHasAName() {
        Driver app;
        for (const char* name : {"Sliding tiles", "Compare", "Twiddle", "Explore", "Romania"}) {
            app.click(name);
            for (const QWidget* widget : app.window.findChildren<QWidget*>()) {
                const bool takesTab = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0;
                QVERIFY2(!takesTab || widget->focusProxy() != nullptr || !widget->accessibleName().isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }
};

SEARCHLAB_TEST(ExploreTest);
#include "explore_test.moc"
