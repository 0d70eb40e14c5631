#include "core/io/any_file.hpp"
#include "core/playback/timeline.hpp"
#include "tests/ui/driver.hpp"
#include "ui/problems/grid/grid_editor.hpp"

namespace searchlab::testing {

class GridEditorTest : public QObject {
    Q_OBJECT

    static Lesson field() { return openText(".....\nS...G\n.....").lesson; }

    static QString drawing(Driver& driver) {
        return problemAsText(*driver.window.document().problem()).trimmed().replace('\n', '/');
    }

    static void drag(Driver& driver, QPoint from, QPoint to) {
        auto& editor = driver.find<GridEditor>("Map");
        driver.drag(editor, editor.frame().box(from).center(), editor.frame().box(to).center());
    }

private slots:
    void strokesPaintRubOutAndUndo() {
        Driver driver(field());
        drag(driver, {2, 0}, {2, 2});
        QCOMPARE(drawing(driver), "..#../S.#.G/..#..");
        driver.press(Qt::Key_End);
        VERIFY_CONTAINS(driver.shownText(), "No solution");
        drag(driver, {2, 0}, {2, 0});
        driver.click("Slow");
        drag(driver, {1, 0}, {3, 0});
        QCOMPARE(drawing(driver), ".333./S.#.G/..#..");
        driver.press(Qt::Key_End);
        VERIFY_CONTAINS(driver.shownText(), "Solved at cost 12");
        driver.press(Qt::Key_Z, Qt::ControlModifier, 3);
        QCOMPARE(drawing(driver), "...../S...G/.....");
    }

    void theEndsMoveButAreNeverBuried() {
        Driver driver(field());
        drag(driver, {0, 0}, {0, 2});
        drag(driver, {4, 1}, {0, 0});
        QCOMPARE(drawing(driver), "#..../S...G/#....");
        drag(driver, {0, 1}, {1, 2});
        driver.type("To", "0,2");
        VERIFY_CONTAINS(driver.shownText(), "0,2 is a wall");
        driver.type("To", "3, 0");
        driver.choose("Moves", "8");
        QCOMPARE(drawing(driver), "#..G./...../#S...");
        driver.press(Qt::Key_End);
        VERIFY_CONTAINS(driver.shownText(), "Solved at cost 2.83");
    }

    void theKeyboardPaintsToo() {
        Driver driver(field());
        driver.find("Map").setFocus();
        driver.press(Qt::Key_Right, Qt::ControlModifier);
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Up, Qt::ControlModifier);
        driver.press(Qt::Key_G);
        QCOMPARE(drawing(driver), ".G.../S#.../.....");
    }

    void generatorsFollowTheSeed() {
        Driver driver;
        driver.click("Grid");
        driver.click("Maze");
        driver.click("Maze");
        QCOMPARE(problemAsText(*driver.window.document().problem()),
                 problemAsText(*problemFrom("grid maze 33x19 3")));
        driver.type("Seed", "7");
        QCOMPARE(problemAsText(*driver.window.document().problem()),
                 problemAsText(*problemFrom("grid maze 33x19 7")));
    }

    void aPatchedImageEqualsAFreshOne() {
        const auto problem = std::dynamic_pointer_cast<const GridProblem>(problemFrom("grid city 70x40 3"));
        const auto timeline = Timeline::open(problem, {Algorithm::Ucs}, {});
        GridImage patched;
        Random random(1);
        std::uint64_t step = 300;
        for (int seek = 0; seek < 40; ++seek) {
            step = std::max<std::uint64_t>(step + random.below(70), 30) - 30;
            const Snapshot shown = timeline->snapshot(step);
            GridImage fresh;
            QCOMPARE(patched.at(problem->sharedGrid(), &shown), fresh.at(problem->sharedGrid(), &shown));
            const QImage& image = fresh.at(problem->sharedGrid(), &shown);
            QCOMPARE(image.pixel(problem->grid().point(problem->from())), Contours::colourOf(0).rgb());
        }
    }
};

SEARCHLAB_TEST(GridEditorTest);

} // namespace searchlab::testing

#include "grid_editor_test.moc"
