#include "core/io/grid/grid_file.hpp"
#include "core/problems/grid/grid_generators.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void movesGoInReadingOrderAndCutNoCorner() {
        const GridProblem problem(gridFromRows({"4#.", "...", "2.."}), 4, 0, true);
        QStringList moves;
        for (const Transition& move : problem.successors(problem.start(), Order::Forward)) {
            moves << move.move + ' ' + problem.text(move.state) + ' ' + QString::number(move.cost, 'g', 3);
        }
        QCOMPARE(moves, (QStringList{"left 0,1 1", "right 2,1 1", "down-left 0,2 2.83", "down 1,2 1",
                                     "down-right 2,2 1.41"}));
    }

    void distancesAreTheTextbookOnes() {
        const auto working = [](const QString& name) {
            const ProblemPtr problem = problemFrom("grid open 9x9 --from 1,5 --to 5,2");
            return problem->heuristicNamed(name).make(*problem, {})->explain(problem->start()).sum;
        };
        QCOMPARE(working("manhattan"), "4 across + 3 up = 7");
        QCOMPARE(working("euclidean"), "√(4² + 3²) = 5");
        QCOMPARE(working("octile"), "1 straight + 3 × √2 = 5.24");
    }

    void promisedHeuristicsFindTheCheapestRoute() {
        Random random(6);
        for (int round = 0; round < 100; ++round) {
            const ProblemPtr problem = randomGrid(random);
            const std::optional<double> best = bruteForceCost(*problem, 49);
            for (const HeuristicEntry& entry : problem->heuristics()) {
                const Result result =
                    solve(*problem, RunSpec{.heuristic = entry.name, .duplicates = Duplicates::Closed});
                QCOMPARE(result.status == Status::Solved, best.has_value());
                QVERIFY(!best || entry.promise != Promise::Consistent ||
                        std::abs(result.cost - *best) < 1e-9);
            }
            for (const Transition& back : problem->predecessors(problem->start())) {
                QCOMPARE(problem->moveBetween(back.state, problem->start()), back.move);
            }
        }
    }

    void generatedGridsAreConnectedAndRepeatable() {
        Random random(7);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const auto landscape = static_cast<Landscape>(seed % 3);
            const QSize size(random.between(5, 40), random.between(5, 30));
            const GridProblemPtr problem = generateGrid(landscape, size, seed);
            const Grid& grid = problem->grid();
            QCOMPARE(grid.costs(), generateGrid(landscape, size, seed)->grid().costs());
            QVERIFY(!grid.isWall(problem->from()) && !grid.isWall(problem->to()) &&
                    problem->from() != problem->to());
            QCOMPARE(std::ranges::count(grid.distancesTo(problem->to(), false), infinity),
                     std::ranges::count(grid.costs(), Grid::wall));
        }
        QVERIFY(generateGrid(Landscape::Maze, {21, 21}, 1)->grid().costs() !=
                generateGrid(Landscape::Maze, {21, 21}, 2)->grid().costs());
    }
};

SEARCHLAB_TEST(GridTest);

} // namespace searchlab::testing

#include "grid_test.moc"
