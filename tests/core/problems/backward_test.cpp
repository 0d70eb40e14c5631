#include "core/problems/grid/grid_problem.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class BackwardTest : public QObject {
    Q_OBJECT

    /// Returns the names of the heuristics that aim at the start and promise consistency.
    static QStringList check(const Problem& problem) {
        const std::map<State, double> costs = costsFromStart(problem);
        QStringList checked;
        for (const HeuristicEntry& entry : problem.heuristics()) {
            if (entry.makeBackward && entry.promise == Promise::Consistent) {
                const HeuristicPtr heuristic = entry.makeBackward(problem, {});
                checked << entry.name + faultOf(*heuristic, problem, costs, entry.name == "perfect");
            }
        }
        return checked;
    }

    static QString faultOf(const Heuristic& heuristic, const Problem& problem,
                           const std::map<State, double>& costs, bool mustBeExact) {
        constexpr double rounding = 1e-9;
        for (const auto& [state, cost] : costs) {
            const double h = heuristic.estimate(state);
            if (h > cost + rounding || (mustBeExact && h < cost - rounding)) {
                return " is wrong at " + problem.text(state);
            }
            for (const Transition& move : problem.successors(state, Order::Forward)) {
                if (heuristic.estimate(move.state) > h + move.cost + rounding) {
                    return " rises too fast from " + problem.text(state);
                }
            }
        }
        return {};
    }

private slots:
    void onRomaniaFromEveryCity() {
        const ProblemPtr romania = problemFrom("romania");
        for (int city = 0; city < romania->placeCount(); ++city) {
            QCOMPARE(check(*romania->withStart({city})).join(' '),
                     "straight-line straight-line-older perfect");
        }
    }

    void fromBucharestTheBooksTableServes() {
        const ProblemPtr back = problemFrom("romania --from Bucharest --to Sibiu");
        QCOMPARE(back->heuristicNamed({}).makeBackward(*back, {})->estimate(back->stateNamed("Arad")), 366);
    }

    void onGraphsWithOneWayEdges() {
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            QCOMPARE(check(*randomGraph(random)).join(' '), "straight-line perfect");
        }
    }

    void onGridsWithCellCosts() {
        Random random(6);
        for (int round = 0; round < 40; ++round) {
            Grid::Costs costs(30);
            std::ranges::generate(costs, [&] { return random.below(5); });
            const int from = random.between(0, 29);
            costs[from] = costs[0] = 3;
            const bool hasDiagonals = round % 2 == 0;
            QCOMPARE(check(GridProblem(std::make_shared<Grid>(6, 5, costs), from, 0, hasDiagonals)).join(' '),
                     hasDiagonals ? "euclidean octile perfect" : "manhattan euclidean octile perfect");
        }
    }

    void onTheClassicProblems() {
        QCOMPARE(check(*problemFrom("pancakes 3,5,1,4,2")).join(' '), "gap");
        QCOMPARE(check(*problemFrom("river 5,5,3")).join(' '), "crossings");
        QCOMPARE(check(*problemFrom("river 5,3,2 --from 2,2,0")).join(' '), "crossings");
        QCOMPARE(check(*problemFrom("tree 3,3 --from 2")).join(' '), "levels");
    }

    void onBoards() {
        for (const char* tiles : {"tiles 413/205", "tiles 30/52/14"}) {
            QCOMPARE(check(*problemFrom(tiles)).join(' '), "hamming euclidean manhattan linear-conflict");
        }
        for (const QString turns : {"both", "clockwise", "anticlockwise"}) {
            QCOMPARE(check(*problemFrom("twiddle 413/526 --turns " + turns)).join(' '),
                     "hamming manhattan manhattan-rounded");
        }
    }
};

SEARCHLAB_TEST(BackwardTest);

} // namespace searchlab::testing

#include "backward_test.moc"
