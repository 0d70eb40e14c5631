#include "core/analysis/guarantee.hpp"
#include "core/engine/vocabulary.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class SearchPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingAgreesWithThePlainRules() {
        for (int seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const RunSpec run = randomRun(*problem, random);
            const ReferenceRun expected = referenceSearch(*problem, run, 60);
            const Result result = solve(*problem, run, {.maxExpanded = 60});
            const bool agrees = result.status == expected.status && result.counters == expected.counters &&
                                result.path == expected.path && isSameCost(result.cost, expected.cost);
            QVERIFY2(agrees, qPrintable(QString("seed %1: %2").arg(seed).arg(describeRun(run, *problem))));
        }
    }

    void everyPathIsLegal() {
        int solved = 0;
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const Result result = solve(*problem, randomRun(*problem, random), {.maxExpanded = 2000});
            if (result.status != Status::Solved) {
                continue;
            }
            ++solved;
            State state = problem->start();
            double cost = 0;
            for (const QString& move : result.moves) {
                const auto moves = problem->successors(state, Order::Forward);
                const auto taken = std::ranges::find(moves, move, &Transition::move);
                QVERIFY(taken != moves.end());
                state = taken->state;
                cost += taken->cost;
            }
            QVERIFY(problem->isGoal(state));
            QVERIFY(isSameCost(cost, result.cost));
        }
        QVERIFY(solved > 300);
    }

    void guaranteedRunsAgreeWithBruteForce() {
        int checked = 0;
        for (int seed = 0; seed < 600; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const RunSpec run = randomRun(*problem, random);
            const Result result = solve(*problem, run, {.maxExpanded = 2000});
            if (guaranteeOf(run, *problem).holds && !isLimit(result.status)) {
                ++checked;
                const auto best =
                    bruteForceCost(*problem, problem->isMap() ? 20 : static_cast<int>(result.cost));
                QCOMPARE(result.status == Status::Solved, best.has_value());
                QVERIFY2(!best || isSameCost(*best, result.cost), qPrintable(QString::number(seed)));
            }
        }
        QVERIFY(checked > 150);
    }
};

SEARCHLAB_TEST(SearchPropertyTest);

} // namespace searchlab::testing

#include "search_property_test.moc"
