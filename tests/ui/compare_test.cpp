#include "tests/ui/driver.hpp"
#include "ui/problems/board/board_view.hpp"
#include "ui/views/charts/line_chart.hpp"

#include <QAbstractButton>
#include <QComboBox>

using namespace searchlab;
using namespace searchlab::testing;

class CompareTest : public QObject {
    Q_OBJECT

    static Lesson raceOf(const QString& words, const QStringList& runs) {
        Scene scene{.page = Page::Compare, .problem = problemFrom(words)};
        for (const QString& run : runs) {
            scene.runs.push_back(runFrom(words + ' ' + run));
        }
        return {{}, {scene}};
    }

    static Lesson fourHeuristics() {
        return raceOf("tiles 724506831 --goal blank-first",
                      {"--heuristic hamming", "--heuristic euclidean", "--heuristic manhattan",
                       "--heuristic linear-conflict"});
    }

    static Lesson sixOnRomania() {
        return raceOf("romania", {"--algorithm ucs", "--algorithm astar", "--algorithm greedy",
                                  "--algorithm bfs", "--algorithm dfs", "--algorithm idastar"});
    }

    static QString sentenceOf(Driver& app) { return app.window.page().sentence(); }

    /// The name of a control that is cut off or lies over another; empty if there is none.
    static QString misplacedControl(const QWidget& page) {
        QList<QRect> taken;
        for (const QWidget* widget : page.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus &&
                !widget->accessibleName().isEmpty()) {
                const QRect box(widget->mapTo(&page, QPoint()), widget->size());
                if (widget->visibleRegion().boundingRect() != widget->rect() ||
                    std::ranges::any_of(taken,
                                        [&box](const QRect& other) { return other.intersects(box); })) {
                    return widget->accessibleName();
                }
                taken << box;
            }
        }
        return {};
    }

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

    void draggingATileOfTheStartOrTheGoalRestartsEveryRun() {
        Driver app(raceOf("tiles 123456708", {"--heuristic hamming", "--heuristic manhattan"}));
        const auto swap = [&app](const QString& name, int from, int to) {
            auto& board = app.find<BoardView>(name);
            app.drag(board, board.boardGeometry().cellRect(from).center(),
                     board.boardGeometry().cellRect(to).center());
            app.window.player().toEnd();
            app.settle();
        };
        swap("Start board", 6, 7);
        VERIFY_CONTAINS(sentenceOf(app), "Both found a solution of 2 moves.");
        swap("Goal board", 7, 8);
        VERIFY_CONTAINS(sentenceOf(app), "Both found a solution of 1 move.");
        swap("Start board", 0, 1);
        VERIFY_CONTAINS(app.tableText("Results"), "no solution");
        app.click("Repair");
        QVERIFY(!app.window.document().problem()->whyUnsolvable());
    }

    void chartsStayAtTheEndAndGiveTheirNumbers() {
        Driver app(fourHeuristics());
        app.press(Qt::Key_End);
        QVERIFY(app.findAll("Board of this step").isEmpty());
        auto& work = app.find<LineChart>("Chart of nodes at each depth");
        QVERIFY(!work.grab().isNull());
        work.setFocus();
        app.press(Qt::Key_Up, {}, 17);
        VERIFY_CONTAINS(work.accessibleDescription(), "depth: 17, Hamming 6,736");
        VERIFY_CONTAINS(work.accessibleDescription(), "Linear conflict 16");

        auto& frontier = app.find<LineChart>("Chart of frontier size");
        QVERIFY(!frontier.grab().isNull());
        app.hover(*frontier.viewport(), {0, 50});
        QCOMPARE(frontier.accessibleDescription(),
                 "step: 0, Hamming 1, Euclidean 1, Manhattan 1, Linear conflict 1");
        app.hover(*frontier.viewport(), QPointF(frontier.width() - 1, 50));
        VERIFY_CONTAINS(frontier.accessibleDescription(), "step: 31,936, Hamming 14,28");
        VERIFY_CONTAINS(frontier.accessibleDescription(), "Manhattan ended");

        app.press(Qt::Key_Home);
        app.press(Qt::Key_Right);
        QCOMPARE(work.curves()[0].points, QList{QPointF(0, 1)});
        QCOMPARE(app.findAll("Board of this step").size(), 4);
        QCOMPARE(app.window.onScreen().charts().size(), 3); // the bars of the rows are one too
    }

    void sixRunsOnAMapKeepLargePicturesAndTheirBars() {
        Driver app(sixOnRomania());
        app.press(Qt::Key_End);
        QCOMPARE(app.findAll("Map").size(), 2);
        QVERIFY(app.find("Map").width() > 450 && app.find("Map").height() > 230);
        VERIFY_CONTAINS(
            app.find("Counters", 1).accessibleDescription(),
            "Order: 1 Arad, 2 Sibiu, 3 Rimnicu Vilcea, 4 Fagaras, 5 Pitesti. Waiting: Timisoara f=447");
        auto& bars = app.find<QGraphicsView>("Chart of nodes expanded");
        QVERIFY(!bars.grab().isNull());
        app.clickAt(*bars.viewport(), {20, bars.height() * 2.5 / 6});
        VERIFY_CONTAINS(app.find("Counters", 1).accessibleDescription(),
                        "Path: Arad → Sibiu → Fagaras → Bucharest");
        bars.setFocus();
        app.press(Qt::Key_Down);
        QCOMPARE(app.find<QComboBox>("Algorithm", 1).currentText(), "BFS");
    }

    void oneKeyGoesFromPartingToParting() {
        Driver app(raceOf("romania", {"--algorithm ucs", "--algorithm astar", "--algorithm greedy"}));
        app.press(Qt::Key_P);
        QCOMPARE(app.window.player().frame().step, 2U);
        for (const char* part : {"part at step 2", "Zerind", "g = 75", "Sibiu", "f = 140 + 253 = 393"}) {
            VERIFY_CONTAINS(sentenceOf(app), part);
        }
        app.press(Qt::Key_P);
        for (const char* part : {"part at step 3", "Rimnicu Vilcea", "Fagaras", "h = 176"}) {
            VERIFY_CONTAINS(sentenceOf(app), part);
        }
        app.press(Qt::Key_P);
        QCOMPARE(app.window.player().frame().step, 2U);

        app.window.document().setRuns({{}, {}}, "twins");
        app.press(Qt::Key_P);
        QCOMPARE(app.window.player().frame().step, 0U);
        VERIFY_CONTAINS(app.shownText(), "never part");
        app.press(Qt::Key_Right);
        QVERIFY(!sentenceOf(app).contains("never part"));
    }

    void aRunsNumbersAreInItsRulesMenu() {
        Driver app(fourHeuristics());
        app.click("Rules", 2);
        auto& weight = app.find("Weight");
        QTest::keyClick(&weight, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&weight, "2");
        QTest::keyClick(&weight, Qt::Key_Return);
        app.settle();
        QCOMPARE(app.window.document().runs()[2].weight, 2);
        QCOMPARE(app.find<QAbstractButton>("Rules", 2).text(), "w = 2");
    }

    void switchesBelongToTheScene() {
        Driver app(fourHeuristics());
        app.click("Linear", 1);
        app.click("Textbook table");
        app.click("Many boards, by depth");
        app.type("Depths", "2");
        app.click("Branching factor");
        const ViewChoices& view = app.window.document().scene().view;
        QVERIFY(!view.at(Choice::Scale));
        QCOMPARE(view.at(Choice::WorkScale), 0);
        QCOMPARE(view.at(Choice::Textbook), 1);
        QCOMPARE(view.at(Choice::Quantity), 2);
    }

    void presentingLeavesNoControls() {
        Lesson byDepth = fourHeuristics();
        byDepth.scenes[0].experiment = ExperimentPlan{{2}, 1};
        for (const Lesson& lesson :
             {fourHeuristics(), sixOnRomania(), byDepth, raceOf("jugs 5,3", {"", "--algorithm bfs"})}) {
            Driver app(lesson);
            const QWidget& page = app.window.page();
            app.window.setPresenting(true);
            app.settle();
            for (const QWidget* widget : page.findChildren<QWidget*>()) {
                const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                                       widget->inherits("QLineEdit");
                QVERIFY2(!isControl || !widget->isVisible(), qPrintable(widget->accessibleName()));
            }
        }
    }

    void controlsFitFromANarrowWindowUp() {
        for (const Lesson& lesson : {fourHeuristics(), sixOnRomania()}) {
            Driver app(lesson);
            app.window.setMinimumSize(1, 1);
            for (const int width : {700, 1074, 1280}) {
                app.window.resize(width, 720);
                app.settle();
                QCOMPARE(misplacedControl(app.window.page()), QString());
            }
        }
    }
};

SEARCHLAB_TEST(CompareTest);
#include "compare_test.moc"
