#include "core/analysis/audit/findings.hpp"
#include "core/analysis/audit/survey.hpp"
#include "core/engine/solve.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <numbers>

namespace searchlab::testing {
namespace {

Audit auditOf(const CensusPtr& census, const QString& name) {
    return auditHeuristic(census, *census->problem->heuristicNamed(name).make(*census->problem, {}));
}

/// Bellman and Ford's relaxation over forward moves, where the census runs Dijkstra over reversed ones.
std::vector<double> relaxedDistances(const Problem& problem) {
    std::vector<double> distances(problem.placeCount(), infinity);
    for (int round = 0; round <= problem.placeCount(); ++round) {
        for (int place = 0; place < problem.placeCount(); ++place) {
            distances[place] = problem.isGoal(State{place}) ? 0 : distances[place];
            for (const Transition& move : problem.successors(State{place}, Order::Forward)) {
                distances[place] = std::min(distances[place], move.cost + distances[move.state[0]]);
            }
        }
    }
    return distances;
}

bool isMove(const State& from, const State& to, const Problem& problem) {
    return std::ranges::count(problem.successors(from, Order::Forward), to, &Transition::state) > 0;
}

bool isLegalSolution(const std::vector<State>& path, const Problem& problem) {
    return problem.isGoal(path.back()) &&
           std::ranges::adjacent_find(
               path, [&](const State& a, const State& b) { return !isMove(a, b, problem); }) == path.end();
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void largeCostsHideNoOverestimate() {
        QVERIFY(exceeds(1e12 + 1, 1e12) && exceeds(1e11 + 0.01, 1e11));
        double diagonal = 0;
        for (int cells = 1; cells < 4096; ++cells) {
            diagonal += std::numbers::sqrt2;
            QVERIFY(!exceeds(cells * std::numbers::sqrt2, diagonal));
        }
    }

    void everyReferenceRowHolds() {
        QMap<QString, CensusPtr> censuses;
        const QList<QStringList> rows = dataRows("audits.tsv");
        QCOMPARE(rows.size(), 9);
        for (const QStringList& row : rows) {
            CensusPtr& census = censuses[row[0].section(" --", 0, 0)];
            census = census ? census : takeCensus(problemFrom(row[0]));
            const Audit audit = auditOf(census, runFrom(row[0]).heuristic);
            QCOMPARE(
                (QStringList{row[0], QString::number(census->size()), QString::number(audit.overestimates),
                             QString::number(audit.inconsistentMoves), QString::number(audit.meanH, 'f', 3)}),
                row);
            QCOMPARE(audit.isAdmissible(), row[2] == "0");
            QCOMPARE(audit.isConsistent(), row[3] == "0");
        }
    }

    void theNaiveCountIsRefutedThreeWays() {
        const ProblemPtr problem = problemFrom("tiles 3x3");
        const HeuristicPtr naive = problem->heuristicNamed("linear-conflict-naive").make(*problem, {});
        const Audit audit = auditHeuristic(takeCensus(problem), *naive);
        QCOMPARE(describeEstimate(audit, *audit.counterexample), "h = 5, but 3 moves solve it");
        QVERIFY(isLegalSolution(audit.census->solutionFrom(*audit.counterexample), *problem));
        VERIFY_CONTAINS(consistencyOf(audit).reason, "89,550 of 483,840 moves");

        const BrokenMove move = audit.brokenMoves.front();
        QVERIFY(
            isMove(copyOf(audit.census->states[move.from]), copyOf(audit.census->states[move.to]), *problem));
        QVERIFY(naive->estimate(audit.census->states[move.from]) >
                1 + naive->estimate(audit.census->states[move.to]));

        const Detour detour = findDetour(audit, naive).found.value();
        const ProblemPtr trap = problem->withStart(audit.census->state(detour.start));
        QCOMPARE(solve(*trap, runFrom("--heuristic linear-conflict-naive")).cost, detour.cost);
        QVERIFY(solve(*trap, runFrom("--algorithm bfs")).cost < detour.cost);

        std::uint64_t over = 0;
        std::uint64_t all = 0;
        const Density density(audit);
        for (const Density::Cell& cell : density.cells()) {
            QCOMPARE(cell.isOver, cell.h > cell.distance);
            QCOMPARE(naive->estimate(audit.census->states[cell.examples.back()]), cell.h);
            over += cell.isOver ? cell.count : 0;
            all += cell.count;
        }
        QCOMPARE(over, 51473U);
        QCOMPARE(all, 181440U);
    }

    void oneWayTurnsAreMeasuredAgainstTheirDirection() {
        for (const auto& [turns, moves] : {std::pair{"clockwise", 11.0}, {"anticlockwise", 9.0}}) {
            const ProblemPtr problem = problemFrom(QString("twiddle 957231846 --turns ") + turns);
            const CensusPtr census = takeCensus(problem);
            const std::size_t start = census->states.find(problem->start()).value();
            QCOMPARE(census->distances[start], moves);
            QCOMPARE(census->distances.back(), 15);
            QVERIFY(isLegalSolution(census->solutionFrom(start), *problem));
        }
    }

    void randomGraphsAgreeWithBruteForce() {
        Random random(3);
        int detours = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const ProblemPtr problem = randomGraph(random);
            const std::vector<double> distances = relaxedDistances(*problem);
            std::vector<double> h(distances.size());
            std::ranges::generate(h, [&] { return random.pick(std::vector{0.0, 0.0, 0.3, 1.0, 6.0}); });
            const HeuristicPtr heuristic = makeTableHeuristic(h);
            const Audit audit = auditHeuristic(takeCensus(problem), *heuristic);

            std::uint64_t over = 0;
            std::uint64_t broken = 0;
            double nearest = infinity;
            bool failsFromOverestimated = false;
            for (int place = 0; place < problem->placeCount(); ++place) {
                if (isCheaper(distances[place], h[place])) {
                    ++over;
                    nearest = std::min(nearest, distances[place]);
                    const PreparedRun astar{resolveRules({}, *problem), heuristic};
                    failsFromOverestimated |=
                        isCheaper(distances[place], solve(*problem->withStart({place}), astar).cost);
                }
                broken += std::ranges::count_if(problem->successors(State{place}, Order::Forward),
                                                [&](const Transition& move) {
                                                    return distances[move.state[0]] < infinity &&
                                                           isCheaper(move.cost + h[move.state[0]], h[place]);
                                                });
            }
            QCOMPARE(audit.overestimates, over);
            QCOMPARE(audit.inconsistentMoves, broken);
            QCOMPARE(audit.counterexample ? audit.census->distances[*audit.counterexample] : infinity,
                     nearest);
            QVERIFY(!failsFromOverestimated || findDetour(audit, heuristic).found);
            detours += failsFromOverestimated ? 1 : 0;
        }
        QVERIFY(detours > 10);
    }

    void aDetourMayStartWhereTheEstimateIsRight() {
        const auto graph = std::make_shared<Graph>(
            std::vector<Graph::Place>{{"S"}, {"A"}, {"G"}},
            std::vector<Graph::Edge>{{0, 1, 1, true}, {1, 2, 3, true}, {0, 2, 5, true}});
        const HeuristicPtr heuristic = makeTableHeuristic({0, 6, 0});
        const Audit audit =
            auditHeuristic(takeCensus(std::make_shared<GraphProblem>(graph, 0, std::vector{2})), *heuristic);
        QCOMPARE(describeDetour(audit, findDetour(audit, heuristic)),
                 "A* returns 5, but the best route costs 4");
    }

    void aConstantIsNotConsistent() {
        const Audit audit =
            auditHeuristic(takeCensus(problemFrom("romania")), *makeHeuristic([](StateView) { return 1.0; }));
        QCOMPARE(audit.inconsistentMoves, 0U);
        QCOMPARE(consistencyOf(audit).reason, "h is not 0 at the goal.");
        QCOMPARE(admissibilityOf(audit).reason, "It overestimates 1 of 20 cities.");
    }

    void dominanceFollowsTheTheory() {
        const CensusPtr census = takeCensus(problemFrom("tiles 2x4 --goal spiral"));
        QCOMPARE(census->size(), 20160U);
        QVERIFY(dominanceOf(auditOf(census, "manhattan"), auditOf(census, "hamming")).dominates());
        QVERIFY(dominanceOf(auditOf(census, "manhattan"), auditOf(census, "linear-conflict")).isDominated());
        const Dominance mixed =
            dominanceOf(auditOf(census, "perfect"), auditOf(census, "linear-conflict-naive"));
        QVERIFY(mixed.higher > 0 && mixed.lower > 0);
    }

    void aSampleRefutesButNeverProves() {
        const ProblemPtr problem = problemFrom("tiles 3x4");
        const CensusPtr census = takeCensus(problem, 5);
        QVERIFY(!census->isExhaustive);
        QVERIFY(std::ranges::is_sorted(census->distances));
        QVERIFY(census->distances.back() > census->radius + 10);
        for (std::size_t state = census->size() - 1; state > census->size() - 3000; state -= 500) {
            QCOMPARE(solve(*problem->withStart(census->state(state)), runFrom("--algorithm idastar")).cost,
                     census->distances[state]);
            QVERIFY(isLegalSolution(census->solutionFrom(state), *problem));
        }
        const Audit manhattan = auditOf(census, "manhattan");
        QCOMPARE(manhattan.isAdmissible(), std::nullopt);
        QCOMPARE(manhattan.isConsistent(), std::nullopt);
        VERIFY_CONTAINS(admissibilityOf(manhattan).reason, "None found in");
        QCOMPARE(auditOf(census, "linear-conflict-naive").isAdmissible(), false);
    }

    void aSurveyNamesOnlyTheNearestThatEachDominates() {
        const ProblemPtr problem = problemFrom("tiles 2x4");
        const Survey first = surveyHeuristic(problem, runFrom("--algorithm bfs"), {});
        const auto dominatedBy = [&](const QString& title) {
            return std::ranges::find(first.contenders, title, &Contender::title)->dominated;
        };
        QCOMPARE(dominatedBy("Hamming"), QStringList{});
        QCOMPARE(dominatedBy("Manhattan"), QStringList{"Euclidean"});
        QCOMPARE(surveyHeuristic(problem, runFrom("--heuristic hamming"), first).census, first.census);
        QVERIFY(surveyHeuristic(problemFrom("tiles 2x4 --goal spiral"), {}, first).census != first.census);
    }

    void itCanBeCancelled() {
        std::stop_source stop;
        const Task task{stop.get_token(), [&](const QString&, double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, takeCensus(problemFrom("tiles 2x5"), 1, task));
    }
};

SEARCHLAB_TEST(AuditTest);

} // namespace searchlab::testing

#include "audit_test.moc"
