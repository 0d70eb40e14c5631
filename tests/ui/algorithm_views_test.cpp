#include "core/playback/timeline.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/wording/mention.hpp"
#include "tests/ui/driver.hpp"
#include "tests/ui/ink.hpp"
#include "ui/problems/grid/grid_image.hpp"
#include "ui/problems/map/map_view.hpp"
#include "ui/views/charts/line_chart.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_view.hpp"

#include <cmath>

namespace searchlab::testing {

// What makes each algorithm itself. Distances and estimates are those of Russell and Norvig's Romania.
class AlgorithmViewsTest : public QObject {
    Q_OBJECT

    static void seek(Driver& app, std::uint64_t step) {
        app.window.player().seek(step);
        app.settle();
    }

    /// Those nodes of the tree that have a tag or a backed-up f.
    static QStringList notesOnTree(const Driver& app) {
        const auto& tree = app.find<TreeView>("Search tree");
        const Snapshot& snapshot = *tree.moment().snapshot;
        QStringList notes;
        for (std::size_t index = 0; index < snapshot.tree.size(); ++index) {
            const NodeView& node = snapshot.tree[index];
            const QString note = tree.picture().tagOf(index) +
                                 (node.isBackedUp ? ' ' + scoreOf(node, snapshot.rules, {}) : QString());
            if (!note.isEmpty()) {
                notes << tree.moment().problem->label(node.state) + ' ' + note.trimmed();
            }
        }
        notes.sort();
        return notes;
    }

    static QString legendOf(const Driver& app) {
        QStringList names;
        std::ranges::transform(app.find<SearchView>("Map").legend(), std::back_inserter(names),
                               &LegendEntry::name);
        return names.join(", ");
    }

    static void checkContours(const MapView& map) {
        const Marks& marks = map.moment().snapshot->marks;
        QVERIFY(!map.contours().empty());
        const MapContour* inner = nullptr;
        for (const MapContour& contour : map.contours()) {
            for (int place = 0; std::cmp_less(place, marks.size()); ++place) {
                const Mark mark = marks[place];
                QCOMPARE(contour.outline.contains(map.pixelOf(place)),
                         mark.role != Role::Unreached && mark.g + mark.h <= contour.f);
            }
            for (int index = 0; inner != nullptr && index < inner->outline.elementCount(); index += 25) {
                QVERIFY(contour.outline.contains(inner->outline.elementAt(index)));
            }
            inner = &contour;
        }
    }

private slots:
    void rbfsShowsTheBooksLimitsAndBackedUpValues() {
        Driver app("romania --algorithm rbfs");
        seek(app, 3);
        QCOMPARE(notesOnTree(app),
                 QStringList({"Arad limit ∞", "Rimnicu Vilcea limit 415", "Sibiu limit 447"}));
        seek(app, 4);
        QCOMPARE(notesOnTree(app), QStringList({"Arad limit ∞", "Fagaras limit 417",
                                                "Rimnicu Vilcea 413 → 417", "Sibiu limit 447"}));
        QVERIFY(app.tableText("Frontier list").startsWith("Fagaras 239 176 415 417\nSibiu 140 253 393 447"));
        seek(app, 5);
        QVERIFY(notesOnTree(app).contains("Fagaras 415 → 450"));
        VERIFY_CONTAINS(app.shownText(), "Held");
        app.click("Map");
        seek(app, 6);
        QVERIFY(app.findAll("Search tree").isEmpty());
    }

    void theTreeStaysBelowANodeUntilItIsBackedUp() {
        Driver app("romania --algorithm rbfs");
        seek(app, 3);
        const QStringList belowRimnicu = notesOnTree(app);
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        VERIFY_CONTAINS(app.shownText(), "The lowest f below Rimnicu Vilcea is 417");
        QCOMPARE(notesOnTree(app), belowRimnicu);
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        const QStringList backedUp{"Arad limit ∞", "Rimnicu Vilcea 413 → 417", "Sibiu limit 447"};
        QCOMPARE(notesOnTree(app), backedUp);
        QCOMPARE(app.find<TreeView>("Search tree").moment().snapshot->tree.size(), 7U);
        seek(app, 4);
        while (!app.shownText().contains("The children of Rimnicu Vilcea are forgotten")) {
            QCOMPARE(app.window.player().frame().step, 4U);
            app.press(Qt::Key_Left, Qt::ShiftModifier);
        }
        QCOMPARE(notesOnTree(app), backedUp);
    }

    /// Through Fagaras, 239 + 211; then through Rimnicu Vilcea, 220 + 198.
    void fineStepsTellEveryMeetingOfAStep() {
        Driver app("romania --algorithm bidirectional");
        seek(app, 7);
        QStringList meetings;
        while (app.window.player().frame().step < 9 && meetings.size() < 2) {
            app.press(Qt::Key_Right, Qt::ShiftModifier);
            if (const auto& line = app.window.player().line();
                line->statement == Statement::Meet && line->hadEffect) {
                meetings << withoutMentions(line->sentence) + ' ' +
                                QString::number(app.window.player().moment().snapshot->best->cost);
            }
        }
        QCOMPARE(
            meetings,
            QStringList({"The sides meet at Fagaras, at cost 239 + 211 = 450. 450",
                         "The sides meet at Rimnicu Vilcea, at cost 220 + 198 = 418, which beats 450. 418"}));
    }

    void practiceKeepsTheLegendOfItsAlgorithm() {
        const Driver app("romania --algorithm branch-and-bound --page practice");
        VERIFY_CONTAINS(legendOf(app), "not reached, cut off");
    }

    void twoFrontiersAreToldApartAndMeet() {
        Driver app("romania --algorithm bidirectional");
        VERIFY_CONTAINS(legendOf(app), "backward frontier");
        seek(app, 2);
        QVERIFY(app.tableText("Frontier list")
                    .startsWith("Zerind start 75\nUrziceni new goal 85\nGiurgiu new goal 90"));
        VERIFY_CONTAINS(app.shownText(), "The two sides have not met yet.");
        app.click("Tree");
        QCOMPARE(notesOnTree(app), QStringList({"Arad forward", "Bucharest backward"}));
        app.press(Qt::Key_End);
        QCOMPARE(notesOnTree(app).filter("they meet"), QStringList(2, "Rimnicu Vilcea they meet"));
    }

    void theSidesOfATreeDoNotOverlap() {
        const auto timeline = Timeline::open(problemFrom("tiles 152403786"), {Algorithm::Bidirectional}, {});
        const std::vector<NodeView> nodes = timeline->snapshot(6).tree;
        const TreeLayout layout(nodes);
        double forwardEnd = -infinity;
        double backwardStart = infinity;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (nodes[index].side == Side::Forward) {
                forwardEnd = std::max(forwardEnd, layout.spots[index].x());
            } else {
                backwardStart = std::min(backwardStart, layout.spots[index].x());
            }
        }
        QVERIFY(std::isfinite(backwardStart) && forwardEnd + 1 <= backwardStart);
    }

    void aGridShadesEachSideInItsColour() {
        const auto problem = std::dynamic_pointer_cast<const GridProblem>(problemFrom("grid city 70x40 3"));
        const auto timeline = Timeline::open(problem, {Algorithm::Bidirectional}, {});
        GridImage patched;
        for (const std::uint64_t step : {200, 230, 190, 191, 20}) {
            const Snapshot shown = timeline->snapshot(step);
            GridImage fresh;
            const QImage image = fresh.at(problem->sharedGrid(), &shown);
            QCOMPARE(patched.at(problem->sharedGrid(), &shown), image);
            QCOMPARE(image.pixel(problem->grid().point(problem->from())), Contours::colourOf(0).rgb());
            QCOMPARE(image.pixel(problem->grid().point(problem->to())),
                     Contours::colourOf(0, Side::Backward).rgb());
        }
    }

    /// Six straight moves and four diagonal ones cost 6 + 4√2, and no cell beyond that is expanded.
    void aGridsKeyEndsWhereTheSearchDoes() {
        Driver app("grid open 30x30 --from 10,10 --to 20,14 --moves 8 --algorithm ucs");
        app.press(Qt::Key_End);
        const QStringList words = Ink(app.find("Map")).words();
        QVERIFY(words.contains("g from 0") && words.contains("to 11.66"));
    }

    void theBeamShowsWhatItCuts() {
        Driver app("romania --algorithm beam");
        app.click("Both");
        seek(app, 1);
        QCOMPARE(app.tableText("Frontier list"),
                 "Sibiu new 140 253 393\nTimisoara new 118 329 447\nZerind cut off 75 374 449");
        QCOMPARE(notesOnTree(app), QStringList{"Zerind cut"});
        VERIFY_CONTAINS(legendOf(app), "frontier, cut off");
    }

    void theClimberIsStuckBelowItsNeighbours() {
        Driver app("romania --algorithm hill-climbing --from Timisoara");
        app.press(Qt::Key_End);
        const std::vector<Curve>& curves = app.find<LineChart>("Chart of h").curves();
        QCOMPARE(curves.size(), 3U);
        QCOMPARE(curves[0].points, QList<QPointF>({{1, 329}, {2, 244}, {3, 241}}));
        QCOMPARE(curves[1].name, "Drobeta: 242 ≥ 241");
        QCOMPARE(curves[2].name, "Lugoj: 244 ≥ 241");
        const Moment& shown = app.find<MapView>("Map").moment();
        QCOMPARE(markAt(shown, shown.problem->start()[0]).role, Role::Expanded);
        VERIFY_CONTAINS(app.shownText(), "There may still be a solution.");
        app.choose("Algorithm", "A*");
        QCOMPARE(app.findAll("Chart of nodes").size(), 1);
    }

    void branchAndBoundShowsItsBest() {
        Driver app("romania --algorithm branch-and-bound");
        VERIFY_CONTAINS(app.shownText(), "No solution yet.");
        seek(app, 5);
        VERIFY_CONTAINS(app.shownText(), "Best so far, at cost 450:  Arad → Sibiu → Fagaras → Bucharest");
        app.press(Qt::Key_F11);
        VERIFY_CONTAINS(app.shownText(), "Best so far, at cost 450");
    }

    void givingUpOffersARemedy() {
        Driver app("romania --algorithm dls --limit 2");
        app.press(Qt::Key_End);
        app.click("Raise the limit");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 450");
    }

    void roundsStandSideBySide() {
        Driver app("tree 2,3 --algorithm ids");
        app.press(Qt::Key_End);
        QCOMPARE(app.find("Rounds").accessibleDescription(),
                 "depth ≤ 0: 1 node, depth ≤ 1: 3 nodes, depth ≤ 2: 7 nodes, depth ≤ 3: 15 nodes");
        app.click("Romania");
        QVERIFY(app.findAll("Rounds").isEmpty());
        app.choose("Algorithm", "IDA*");
        app.press(Qt::Key_F11);
        seek(app, 5);
        QVERIFY(app.find("Rounds").accessibleDescription().startsWith("f ≤ 366: 4 nodes, f ≤ 393"));
    }

    void contoursAreTheBooksAndCanBeSwitchedOff() {
        Driver app;
        app.press(Qt::Key_End);
        const auto& map = app.find<MapView>("Map");
        std::vector<double> levels;
        std::ranges::transform(map.contours(), std::back_inserter(levels), &MapContour::f);
        QCOMPARE(levels, std::vector<double>({380, 400, 420}));
        app.click("Contours");
        QVERIFY(map.contours().empty());
    }

    void contoursAreNestedAndTrueToEveryPlace() {
        for (const char* route :
             {"--from Arad", "--from Lugoj", "--from Oradea --to Eforie --heuristic zero"}) {
            Driver app(QString("romania ") + route);
            for (const std::uint64_t step : {1, 3, 6, 99}) {
                seek(app, step);
                checkContours(app.find<MapView>("Map"));
            }
        }
    }

    void theTextbooksTableStandsBesideTheCounts() {
        Driver app("tree 3,2 --algorithm bfs");
        app.click("Compare");
        app.choose("Algorithm", "IDS", 1);
        app.press(Qt::Key_End);
        // 3 + 9 nodes, and for iterative deepening the first level twice.
        const QStringList rows = app.tableText("Results").split('\n');
        VERIFY_CONTAINS(rows[0], "O(bᵈ) O(bᵈ) 12 ");
        VERIFY_CONTAINS(rows[1], "O(bᵈ) O(bd) 15 ");
        app.click("Textbook table");
        QVERIFY(!app.tableText("Results").contains("O("));
    }
};

SEARCHLAB_TEST(AlgorithmViewsTest);

} // namespace searchlab::testing

#include "algorithm_views_test.moc"
