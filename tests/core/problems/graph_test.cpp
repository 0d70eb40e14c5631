#include "core/analysis/shortest.hpp"
#include "core/problems/graph/romania.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void successorsGoByNameIgnoringCaseAndAccents() {
        std::vector<Graph::Place> places{{"hub"}};
        std::vector<Graph::Edge> edges;
        for (const char* name : {"n10", "Zug", "élan", "n9", "Echo", "apple", "Łódź"}) {
            edges.push_back({0, static_cast<int>(places.size())});
            places.push_back({name});
        }
        const GraphProblem problem(std::make_shared<Graph>(places, edges), 0, {1});
        QStringList names;
        for (const Transition& move : problem.successors(problem.start(), Order::Forward)) {
            names << move.move;
        }
        QCOMPARE(names, (QStringList{"apple", "Echo", "élan", "Łódź", "n9", "n10", "Zug"}));
    }

    void cheapestOfParallelEdgesCounts() {
        const Graph graph({{"A"}, {"B"}}, {{0, 1, 5}, {1, 0, 2}, {0, 1, 3, true}});
        QCOMPARE(graph.arcsFrom(0, Order::Listed).size(), 1U);
        QCOMPARE(graph.arcsFrom(0, Order::Listed)[0].cost, 2);
    }

    void everyRomanianHeuristicIsConsistentForEveryGoal() {
        for (int goal = 0; goal < 20; ++goal) {
            const RomaniaProblem problem(0, {goal});
            for (const HeuristicEntry& entry : problem.heuristics()) {
                const HeuristicPtr heuristic = entry.make(problem, {});
                QCOMPARE(heuristic->estimate(State{goal}), 0);
                for (const Graph::Edge& road : problem.graph().edges()) {
                    QVERIFY(std::abs(heuristic->estimate(State{road.from}) -
                                     heuristic->estimate(State{road.to})) <= road.cost);
                }
            }
            QCOMPARE(shortestCost(problem), bruteForceCost(problem, 20));
        }
    }

    void cityNamesForgiveTyping() {
        QCOMPARE(RomaniaProblem::cityNamed("RÎMNICU_vîlcea"), RomaniaProblem::cityNamed("Rimnicu Vilcea"));
        VERIFY_CONTAINS(errorOf([] { RomaniaProblem::cityNamed("Bukarest"); }), "Did you mean Bucharest?");
    }
};

SEARCHLAB_TEST(GraphTest);

} // namespace searchlab::testing

#include "graph_test.moc"
