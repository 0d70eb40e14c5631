#include "core/analysis/shortest.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_generators.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "core/teaching/practice/variant.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <QLineF>

#include <set>

namespace searchlab::testing {

/// Each feature is checked with the reference search, which shares no code with the generator's own checks.
class GeneratorTest : public QObject {
    Q_OBJECT

    static std::vector<ProblemPtr> graphsWith(GraphFeature feature) {
        Random random(7);
        std::vector<ProblemPtr> graphs;
        for (int places = GraphOrder::fewestPlaces; places <= GraphOrder::mostPlaces; ++places) {
            graphs.push_back(generateGraph({feature, places}, {}, random));
            graphs.push_back(generateGraph({feature, places, true}, {}, random));
        }
        return graphs;
    }

    static const Graph& graphOf(const ProblemPtr& problem) {
        return dynamic_cast<const GraphProblem&>(*problem).graph();
    }

    static double cheapest(const Problem& problem) { return bruteForceCost(problem, 12).value_or(infinity); }

    static bool cross(const Graph& graph, const Graph::Edge& a, const Graph::Edge& b) {
        const auto line = [&](const Graph::Edge& edge) {
            return QLineF(graph.places()[edge.from].position, graph.places()[edge.to].position);
        };
        return std::set{a.from, a.to, b.from, b.to}.size() == 4 &&
               line(a).intersects(line(b)) == QLineF::BoundedIntersection;
    }

private slots:
    void graphsAreLegible() {
        for (const ProblemPtr& problem : graphsWith(GraphFeature::Plain)) {
            const Graph& graph = graphOf(problem);
            QCOMPARE(graph.names().removeDuplicates(), 0);
            for (const Graph::Edge& edge : graph.edges()) {
                QVERIFY(edge.cost >= 1 && edge.cost <= 9 && edge.cost == std::floor(edge.cost));
                QVERIFY(graph.places()[edge.from].estimate <=
                        edge.cost + graph.places()[edge.to].estimate.value_or(-99));
                QVERIFY(std::ranges::none_of(graph.edges(),
                                             [&](const auto& other) { return cross(graph, edge, other); }));
            }
        }
    }

    void withoutTiesTheTieRuleChangesNothing() {
        for (const ProblemPtr& graph : graphsWith(GraphFeature::NoTies)) {
            for (const Algorithm algorithm : {Algorithm::Ucs, Algorithm::Greedy, Algorithm::AStar}) {
                const auto order = [&](Ties ties) {
                    std::vector<State> taken;
                    for (const auto& step :
                         referenceSearch(*graph, {algorithm, {}, 1, {}, {}, ties}, 99).steps) {
                        taken.push_back(step.taken);
                    }
                    return taken;
                };
                QVERIFY(order(Ties::Fifo) == order(Ties::Lifo));
            }
        }
    }

    void greedyIsWrong() {
        for (const ProblemPtr& graph : graphsWith(GraphFeature::GreedyWrong)) {
            QVERIFY(referenceSearch(*graph, {Algorithm::Greedy}, 99).cost > cheapest(*graph));
        }
    }

    void aWaitingNodeIsReplaced() {
        for (const ProblemPtr& graph : graphsWith(GraphFeature::Replacement)) {
            std::map<State, double> best{{graph->start(), 0}};
            int improvements = 0;
            for (const ReferenceStep& step : referenceSearch(*graph, {}, 99).steps) {
                for (const Transition& next : graph->successors(step.taken, Order::Forward)) {
                    double& known = best.try_emplace(next.state, infinity).first->second;
                    const double g = best[step.taken] + next.cost;
                    improvements += g < known && known < infinity && !graph->isGoal(step.taken) ? 1 : 0;
                    known = std::min(known, g);
                }
            }
            QVERIFY(improvements > 0);
        }
    }

    void anInconsistentHeuristicNeedsReopening() {
        for (const ProblemPtr& graph : graphsWith(GraphFeature::Inconsistent)) {
            for (int place = 0; place < graph->placeCount(); ++place) {
                QVERIFY(graphOf(graph).places()[place].estimate <= cheapest(*graph->withStart({place})));
            }
            QCOMPARE(referenceSearch(*graph, {}, 99).cost, cheapest(*graph));
            QVERIFY(referenceSearch(*graph, {.duplicates = Duplicates::Closed}, 99).cost > cheapest(*graph));
        }
    }

    void theSeedDecides() {
        const auto edges = [](std::uint64_t seed) {
            Random random(seed);
            return graphOf(generateGraph({GraphFeature::NoTies}, {}, random)).edges();
        };
        QVERIFY(edges(1) == edges(1));
        QVERIFY(edges(1) != edges(2));
    }

    void boardVariantsKeepTheirDepth() {
        Random random(3);
        for (const char* words : {"tiles 3x3", "tiles 3x3 --goal spiral", "twiddle 2x3"}) {
            const ProblemPtr puzzle = problemFrom(words);
            const ProblemPtr model = puzzle->withStart(puzzle->scramble(4, random, {}));
            std::set<State> starts{model->start()};
            for (const auto& [variant, runs] : variantsOf({model, {RunSpec()}}, 4, random)) {
                QCOMPARE(bruteForceCost(*variant, 5), 4);
                QVERIFY(starts.insert(variant->start()).second);
            }
        }
    }

    void mapVariantsAreAboutAsMuchWork() {
        Random random(5);
        const ProblemPtr grid = generateGrid(Landscape::City, {9, 7}, 1);
        for (const ProblemPtr& model : {problemFrom("romania"), generateGraph({}, {}, random), grid}) {
            for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Ucs, Algorithm::AStar}) {
                const auto steps = referenceSearch(*model, {algorithm}, 999).counters.steps;
                const ProblemPtr variant = variantOf({model, {{algorithm}}}, random).problem;
                const ReferenceRun run = referenceSearch(*variant, {algorithm}, 999);
                QCOMPARE(variant->kind(), model->kind());
                QCOMPARE(run.status, Status::Solved);
                QVERIFY(3 * run.counters.steps >= 2 * steps && 2 * run.counters.steps <= 3 * steps);
            }
        }
    }

    void anyProblemAndRunHasAVariant() {
        Random random(11);
        for (int round = 0; round < 25; ++round) {
            const ProblemPtr model = randomProblem(random);
            const ProblemPtr variant = variantOf({model, {randomRun(*model, random)}}, random).problem;
            QCOMPARE(variant->kind(), model->kind());
            QVERIFY(!variant->isGoal(variant->start()));
        }
    }
};

SEARCHLAB_TEST(GeneratorTest);

} // namespace searchlab::testing

#include "generator_test.moc"
