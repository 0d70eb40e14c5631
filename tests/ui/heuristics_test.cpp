#include "core/python/script_file.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/ui/driver.hpp"
#include "ui/pages/compare/compare_page.hpp"
#include "ui/pages/compare/depth_view.hpp"
#include "ui/pages/heuristics/density_plot.hpp"
#include "ui/pages/heuristics/heuristics_page.hpp"
#include "ui/problems/map/map_view.hpp"
#include "ui/views/charts/line_chart.hpp"

#include <QComboBox>
#include <QTemporaryDir>

using namespace searchlab;
using namespace searchlab::testing;

class HeuristicsTest : public QObject {
    Q_OBJECT

    static const Survey& surveyIn(const Driver& app) {
        return dynamic_cast<HeuristicsPage&>(app.window.page()).survey();
    }

private slots:
    void refutesTheNaiveCountAndOpensTheEvidence() {
        Driver app("tiles 3x3 --algorithm bfs");
        app.click("Heuristics");
        VERIFY_CONTAINS(app.shownText(), "Admissible\nIt overestimates none of the 181,440 boards.");
        app.choose("Heuristic", "Naive linear conflict");
        VERIFY_CONTAINS(app.shownText(), "Not admissible\nIt overestimates 51,473 of 181,440 boards.");
        VERIFY_CONTAINS(app.shownText(), "h = 5, but 3 moves solve it");
        VERIFY_CONTAINS(app.tableText("Heuristics side by side"), "Manhattan 14.00 yes yes Euclidean\n");
        app.click("Broken move");
        VERIFY_CONTAINS(app.shownText(), "but the move costs 1");

        app.click("A* misled");
        const Detour detour = *surveyIn(app).detour->found;
        app.click("Open in Explore");
        app.press(Qt::Key_End);
        QCOMPARE(app.window.player().moment().solution()->cost, detour.cost);
        app.choose("Algorithm", "Breadth-first");
        app.press(Qt::Key_End);
        QVERIFY(app.window.player().moment().solution()->cost < detour.cost);
    }

    void aVerdictFollowsTheHeuristicToEveryPage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("follows.py");
        writeFile(path, "from scale import k\ndef heuristic(board, goal): return k * (board != goal)\n");
        writeFile(folder.filePath("scale.py"), "k = 1\n");
        Driver app(
            Lesson{{}, {{.problem = problemFrom("tiles 123/405"), .runs = {{.script = readScript(path)}}}}});
        const auto endOf = [&](const QString& page) {
            app.click(page);
            app.press(Qt::Key_End);
            return page == "Compare" ? app.tableText("Results").section('\n', 0, 0) : app.shownText();
        };
        VERIFY_CONTAINS(endOf("Explore"), "only an audit can tell");
        app.click("Heuristics");
        VERIFY_CONTAINS(endOf("Explore"), "Guaranteed shortest: h never overestimates.");
        QVERIFY(endOf("Compare").endsWith("shortest"));
        QCOMPARE(app.find<QComboBox>("Heuristic").currentText(), "follows.py (admissible)");

        const BoardProblemPtr board = asBoard(app.window.document().problem());
        app.window.document().setProblem(board->withBoards(board->goal().cells, board->start()), "goal");
        VERIFY_CONTAINS(endOf("Explore"), "only an audit can tell");
        app.window.document().setProblem(board, "goal");
        VERIFY_CONTAINS(endOf("Explore"), "Guaranteed shortest");

        writeFile(folder.filePath("scale.py"), "k = 50\n");
        QVERIFY(endOf("Compare").endsWith("shortest this time"));
        app.click("Heuristics");
        VERIFY_CONTAINS(app.shownText(), "Not admissible");
        VERIFY_CONTAINS(endOf("Explore"), "this heuristic can overestimate");
    }

    void aCellOfThePlotShowsItsBoards() {
        Driver app("twiddle 2x4");
        app.click("Heuristics");
        auto& plot = app.find<DensityPlot>("Estimate against true distance");
        app.clickAt(plot, plot.rectOf({.distance = 1, .h = 1}).center());
        VERIFY_CONTAINS(app.shownText(), "h = 1, and 1 move solves it");
        VERIFY_CONTAINS(app.shownText(), "1 of 6"); // three blocks, each way
        app.click("Next state");
        VERIFY_CONTAINS(app.shownText(), "2 of 6");
        plot.setFocus();
        app.press(Qt::Key_Left);
        VERIFY_CONTAINS(app.shownText(), "h = 0, and this is the goal");
    }

    void aMapShowsEachCityAndFollowsTheGoal() {
        Driver app;
        app.click("Heuristics");
        auto& map = app.find<MapView>("Map", 1);
        app.clickAt(map, map.pixelOf(app.window.document().problem()->start()[0]));
        VERIFY_CONTAINS(app.shownText(), "Arad: h = 366, and the best route costs 418");
        app.choose("To", "Sibiu");
        app.clickAt(map, map.pixelOf(app.window.document().problem()->start()[0]));
        VERIFY_CONTAINS(app.shownText(), "the best route costs 140");
    }

    void aSampleIsNeverCalledAdmissibleAndCanBeStopped() {
        Driver app("twiddle 3x4");
        app.window.document().setPage(Page::Heuristics);
        QTest::mouseClick(&app.find("Stop"), Qt::LeftButton);
        QVERIFY(!app.window.page().isBusy());
        VERIFY_CONTAINS(app.shownText(), "Stopped before a verdict");
        app.click("Start again");
        VERIFY_CONTAINS(app.shownText(), "None found in");
        QVERIFY(!app.shownText().contains("admissible", Qt::CaseInsensitive));
    }

    void fFallsOnlyUnderAnInconsistentHeuristic() {
        Driver app;
        app.click("f of each node taken");
        app.press(Qt::Key_End);
        const auto curve = [&] { return app.find<LineChart>("Chart of f").curves().front(); };
        QCOMPARE(curve().points,
                 (QList<QPointF>{{0, 366}, {1, 366}, {2, 393}, {3, 413}, {4, 415}, {5, 417}, {6, 418}}));
        QVERIFY(curve().marked.isEmpty());

        app.window.document().setRun(0, {.script = exampleScripts(*app.window.document().problem()).front()});
        app.press(Qt::Key_End);
        QVERIFY(!std::ranges::is_sorted(curve().points, {}, &QPointF::y));
        QCOMPARE(curve().marked.size(), 1);
        QCOMPARE(curve().marked[0].y(), 75 + 71); // Oradea, by way of Zerind
    }

    void anExperimentIsTabulatedAndSaved() {
        Driver app("twiddle 3x3", {.maxExpanded = 20});
        app.click("Compare");
        app.click("Many boards, by depth");
        app.type("Boards at each depth", "5");
        app.type("Depths", "1, 9");
        QVERIFY(app.tableText("Means by depth").startsWith("1 8.0 8.0\n9 - (0 of 5)"));
        VERIFY_CONTAINS(app.shownText(), "10 searches stopped at a limit");

        const QString csv = dynamic_cast<ComparePage&>(app.window.page()).depthView()->csv();
        const QStringList lines = csv.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 5);
        VERIFY_CONTAINS(lines[1], ",5,5,0,1,8,1,8,");

        app.type("Depths", "many");
        VERIFY_CONTAINS(app.shownText(), "“many” is no depth");
        app.type("Depths", "12");
        VERIFY_CONTAINS(app.shownText(), "more than 11 moves");
        app.click("One board");
        QCOMPARE(app.findAll("Counters").size(), 2);
    }

    void theBooksFiguresStayWithTheirRuns() {
        Lesson lesson = readLessonFile(":/lessons/12-textbook-table.json");
        lesson.scenes[0].experiment->depths = {6};
        Driver app(lesson);
        const auto cells = [&] { return app.tableText("Means by depth").split(' '); };
        QCOMPARE((QStringList{cells()[2], cells()[4], cells()[6]}),
                 dataRows("textbook-depths.tsv")[0].mid(1, 3));
        app.click("Remove this run", 0);
        QCOMPARE(cells()[2], "24");
        app.choose("Size", "2 × 4");
        QCOMPARE(cells().size(), 3);
    }
};

SEARCHLAB_TEST(HeuristicsTest);

#include "heuristics_test.moc"
