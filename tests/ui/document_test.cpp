#include "core/problems/grid/grid_problem.hpp"
#include "tests/ui/work_fixture.hpp"

#include <QApplication>

namespace searchlab::testing {

/// The open work outlasts a lack of memory.
class DocumentTest : public WorkFixture {
    Q_OBJECT

private slots:
    void undoFreesWhatIsOverItsBudget() {
        constexpr int side = 4096;
        Document document({{}, {{.problem = problemFrom("grid open 9x9"), .runs = {{}}}}}, {});
        const WorkingCopies copies(document);
        std::vector<std::weak_ptr<const Grid>> grids;
        for (int edit = 0; edit < 40; ++edit) {
            const auto grid = std::make_shared<const Grid>(side, side, Grid::Costs(side * side, 1));
            const auto problem = std::make_shared<GridProblem>(grid, 0, 1, false);
            grids.push_back(grid);
            if (edit < 20) {
                document.open({{}, {{.problem = problem, .runs = {{}}}}});
            } else {
                document.setProblem(problem, "paint");
            }
        }
        // 256 MB holds 15 such grids with their scenes; one more is on show, and one is as it was opened.
        QCOMPARE(document.history().past().size(), 15U);
        QCOMPARE(std::ranges::count_if(grids, [](const auto& grid) { return !grid.expired(); }), 17);
        for (int move = 2; move < 100; ++move) { // these share one grid
            document.setProblem(document.problem()->withStart({move}), "move");
        }
        QVERIFY(document.history().past().size() > 100);
    }

    void anExceptionInAHandlerLeavesTheWindowWorking() {
        Driver app;
        qApp->setProperty("expectsFailure", true);
        QTimer::singleShot(0, &app.window, [] { throw std::bad_alloc(); });
        QTRY_VERIFY(app.shownText().contains("ran out of memory"));
        qApp->setProperty("expectsFailure", false);
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 418");
    }
};

SEARCHLAB_TEST(DocumentTest);

} // namespace searchlab::testing

#include "document_test.moc"
