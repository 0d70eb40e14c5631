#include "core/analysis/guarantee.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <map>

namespace searchlab::testing {

/// Every algorithm on random problems under random settings, against the reference search and brute force.
class SearchPropertyTest : public QObject {
    Q_OBJECT

    struct Case {
        ProblemPtr problem;
        RunSpec run;
        QByteArray place;
    };

    static void addAlgorithms(const std::function<bool(const AlgorithmRow&)>& isWanted = {}) {
        QTest::addColumn<Algorithm>("algorithm");
        for (const AlgorithmRow& row : algorithms()) {
            if (!isWanted || isWanted(row)) {
                QTest::newRow(qPrintable(row.name)) << row.value;
            }
        }
    }

    static ProblemPtr classicProblem(Random& random) {
        const ProblemPtr problem = problemFrom(
            random.pick(QStringList{"jugs 5,3 --goal 4", "jugs 6,4 --goal 3", "jugs 2,3,4 --goal 1",
                                    "river 3,3,2", "river 4,4,2", "river 2,2,3", "pancakes 3,1,4,2",
                                    "pancakes 2,5,3,1,4", "tree 2,4 --goal 11", "tree 4,2", "tree 1,5"}));
        State start = problem->start();
        for (int walk = random.between(-3, 6); walk > 0; --walk) {
            const std::vector<Transition> moves = problem->successors(start, Order::Forward);
            start = moves.empty() ? start : random.pick(moves).state;
        }
        return problem->withStart(start);
    }

    static ProblemPtr anyProblem(Random& random) {
        switch (random.below(10)) {
        case 0: return randomGrid(random);
        case 1: {
            const ProblemPtr graph = randomGraph(random);
            return graph->withStart({random.between(0, graph->placeCount() - 1)}); // perhaps a goal
        }
        case 2:
        case 3: return classicProblem(random);
        default: return randomProblem(random);
        }
    }

    /// For the algorithm of the current row.
    static Case randomCase(int seed, ProblemPtr (*makeProblem)(Random&) = anyProblem) {
        QFETCH(Algorithm, algorithm);
        Random random(100 * seed + static_cast<int>(algorithm));
        const ProblemPtr problem = makeProblem(random);
        RunSpec run = withAlgorithm(randomRun(*problem, random), algorithm);
        run.weight = random.below(12) == 0 ? 0 : run.weight;
        run.limit = random.pick(std::vector<std::optional<double>>{{}, {}, {}, {}, 0, 1, 2, 2.5, 5, 12});
        run.width = random.pick(std::vector<std::optional<std::size_t>>{{}, 1, 3, 6});
        return {problem, run, QString("seed %1: %2").arg(seed).arg(describeRun(run, *problem)).toUtf8()};
    }

    static QString inWords(const Counters& counters) {
        return QString("step %1, expanded %2, generated %3, frontier %4, at most %5")
            .arg(counters.steps)
            .arg(counters.expanded)
            .arg(counters.generated)
            .arg(counters.frontier)
            .arg(counters.maxFrontier);
    }

    /// Where the engine first departs from the reference, step by step and then in one go. Empty if nowhere.
    static QString disagreement(const Problem& problem, const PreparedRun& run, std::uint64_t maxExpanded) {
        const ReferenceRun expected = preparedReferenceSearch(problem, run, maxExpanded);
        const auto engine = startEngine(problem, run, {maxExpanded});
        for (std::size_t step = 1; step < expected.steps.size(); ++step) {
            engine->advance(1);
            if (const Counters& due = expected.steps[step - 1].counters; engine->counters() != due) {
                return inWords(engine->counters()) + " instead of " + inWords(due);
            }
        }
        const Result result = solve(problem, run, {maxExpanded});
        if (!result.whyUnsolvable.isEmpty()) {
            return expected.status == Status::Solved ? "called unsolvable" : "";
        }
        if (result.counters != expected.counters) {
            return "ends at " + inWords(result.counters) + " instead of " + inWords(expected.counters);
        }
        if (result.status != expected.status) {
            return QString("status %1 instead of %2")
                .arg(qToUnderlying(result.status))
                .arg(qToUnderlying(expected.status));
        }
        return result.path == expected.path && isSameCost(result.cost, expected.cost) ? "" : "another path";
    }

    static bool isLegal(const Result& result, const Problem& problem) {
        State state = problem.start();
        double cost = 0;
        for (const QString& move : result.moves) {
            const auto moves = problem.successors(state, Order::Forward);
            const auto taken = std::ranges::find(moves, move, &Transition::move);
            if (taken == moves.end()) {
                return false;
            }
            state = taken->state;
            cost += taken->cost;
        }
        return problem.isGoal(state) && isSameCost(cost, result.cost);
    }

    static bool isCheapest(const Result& result, const Problem& problem) {
        const bool isSolved = result.status == Status::Solved;
        const auto best =
            bruteForceCost(problem, problem.isMap() || !isSolved ? 60 : static_cast<int>(result.cost));
        return isSolved == best.has_value() && (!best || isSameCost(*best, result.cost));
    }

    /// Long routes with many alternatives, so that states are reached again more cheaply.
    static ProblemPtr tangledGraph(Random& random) {
        const int size = random.between(6, 14);
        std::vector<Graph::Place> places;
        std::vector<Graph::Edge> edges;
        for (int from = 0; from < size; ++from) {
            places.push_back({QString(QChar('A' + from)), QPointF(from, random.between(0, 3))});
            for (int to = std::max(0, from - 2); to < std::min(size, from + 4); ++to) {
                if (random.below(2) == 0) {
                    edges.push_back({from, to, random.pick(std::vector{0.0, 1.0, 1.0, 2.0, 4.0, 9.0}),
                                     random.below(3) > 0});
                }
            }
        }
        const std::vector goals{random.between(size / 2, size - 1), size - 1};
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0, goals);
    }

    /// Each size has its own way to store a board and update h. The goal is any board, and the start is near
    /// enough to it for tiles to be in conflict.
    static ProblemPtr largerBoard(Random& random) {
        const BoardProblemPtr puzzle =
            boardFrom("tiles " + random.pick(QStringList{"4x4", "3x4", "2x7", "5x5", "5x4", "3x5", "4x8",
                                                         "6x6", "10x3", "10x10"}));
        const State goal = puzzle->randomState(random);
        State start = goal;
        for (int walk = 0; walk < 400; ++walk) {
            start = random.pick(puzzle->successors(start, Order::Forward)).state;
        }
        return puzzle->withBoards(start, goal);
    }

    static ProblemPtr largerGrid(Random& random) {
        return problemFrom(QString("grid %1 31x31 %2 --moves %3")
                               .arg(random.pick(QStringList{"city", "maze"}))
                               .arg(random.between(1, 99))
                               .arg(random.pick(std::vector{4, 8})));
    }

    /// Admissible but not consistent: for each place all, half or none of its true distance.
    static HeuristicPtr erratic(const std::vector<double>& distances, Random& random) {
        std::vector<double> values = distances;
        for (double& value : values) {
            const double share = random.pick(std::vector{0.0, 0.5, 1.0, 1.0});
            value = share == 0 ? 0 : share * value;
        }
        return makeHeuristic([values](StateView state) { return values[state[0]]; });
    }

    /// By Bellman and Ford, from the start or to the nearest goal.
    static std::vector<double> distances(const Problem& graph, bool isFromStart) {
        std::vector<double> costs;
        for (int place = 0; place < graph.placeCount(); ++place) {
            const bool isEnd = isFromStart ? graph.start()[0] == place : graph.isGoal(State{place});
            costs.push_back(isEnd ? 0 : infinity);
        }
        for (int visit = 0; visit < graph.placeCount() * graph.placeCount(); ++visit) {
            const int from = visit % graph.placeCount();
            for (const Transition& move : graph.successors(State{from}, Order::Forward)) {
                const auto [near, far] =
                    isFromStart ? std::pair(from, move.state[0]) : std::pair(move.state[0], from);
                costs[far] = std::min(costs[far], costs[near] + move.cost);
            }
        }
        return costs;
    }

    static PreparedRun withErraticHeuristics(const Problem& graph, const RunSpec& spec, Random random) {
        PreparedRun run = prepareRun(graph, spec);
        if (usesHeuristic(spec.algorithm)) {
            run.heuristic = erratic(distances(graph, false), random);
            run.backward = erratic(distances(graph, true), random);
        }
        return run;
    }

private slots:
    void everySettingAgreesWithThePlainRules_data() { addAlgorithms(); }
    void everySettingAgreesWithThePlainRules() {
        for (int seed = 0; seed < 300; ++seed) {
            const auto [problem, run, place] = randomCase(seed);
            const QString fault =
                disagreement(*problem, prepareRun(*problem, run), seed % 5 == 0 ? seed % 4 : 60);
            QVERIFY2(fault.isEmpty(), place + ": " + fault.toUtf8());
        }
    }

    void soItDoesOnLargerBoards_data() {
        addAlgorithms([](const AlgorithmRow& row) { return usesHeuristic(row.value); });
    }
    void soItDoesOnLargerBoards() {
        QFETCH(Algorithm, algorithm);
        for (int seed = 0; seed < 60; ++seed) {
            Random random(100 * seed + static_cast<int>(algorithm));
            const ProblemPtr problem = largerBoard(random);
            const RunSpec run =
                runFrom("--algorithm " + rowOf(algorithm).name + " --heuristic " +
                        random.pick(QStringList{"linear-conflict", "linear-conflict", "manhattan",
                                                "euclidean", "hamming"}) +
                        random.pick(QStringList{"", "", " --weight 1.5", " --ties alphabetical"}));
            const QString fault = disagreement(*problem, prepareRun(*problem, run), 80);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

    void soItDoesOnLargerGrids_data() {
        addAlgorithms([](const AlgorithmRow& row) { return row.keeps == Keeps::Frontier; });
    }
    void soItDoesOnLargerGrids() {
        for (int seed = 0; seed < 15; ++seed) {
            const auto [grid, run, place] = randomCase(seed, largerGrid);
            const QString fault = disagreement(*grid, prepareRun(*grid, run), 250);
            QVERIFY2(fault.isEmpty(), place + ": " + fault.toUtf8());
        }
    }

    void soItDoesWithInconsistentHeuristics_data() { addAlgorithms(); }
    void soItDoesWithInconsistentHeuristics() {
        for (int seed = 0; seed < 200; ++seed) {
            const auto [graph, run, place] = randomCase(seed, tangledGraph);
            const QString fault = disagreement(*graph, withErraticHeuristics(*graph, run, Random(seed)), 60);
            QVERIFY2(fault.isEmpty(), place + ": " + fault.toUtf8());
        }
    }

    void everyPathIsLegal_data() { addAlgorithms(); }
    void everyPathIsLegal() {
        int solved = 0;
        for (int seed = 0; seed < 80; ++seed) {
            const auto [problem, run, place] = randomCase(seed);
            if (const Result result = solve(*problem, run, {.maxExpanded = 1000});
                result.status == Status::Solved) {
                ++solved;
                QVERIFY2(isLegal(result, *problem), place);
            }
        }
        QVERIFY(solved > 15);
    }

    void guaranteedRunsAgreeWithBruteForce_data() {
        addAlgorithms([](const AlgorithmRow& row) { return row.optimality != Optimality::Never; });
    }
    void guaranteedRunsAgreeWithBruteForce() {
        int checked = 0;
        for (int seed = 0; seed < 150; ++seed) {
            const auto [problem, run, place] = randomCase(seed);
            const Result result = solve(*problem, run, {.maxExpanded = 1000});
            const bool hasAnswer = result.status == Status::Solved || result.status == Status::NoSolution;
            if (hasAnswer && guaranteeOf(run, *problem).holds) {
                ++checked;
                QVERIFY2(isCheapest(result, *problem), place);
            }
        }
        QVERIFY(checked > 15);
    }

    void anAdmissibleHeuristicNeedNotBeConsistent_data() {
        addAlgorithms([](const AlgorithmRow& row) { return row.optimality >= Optimality::LowestCost; });
    }
    void anAdmissibleHeuristicNeedNotBeConsistent() {
        for (int seed = 0; seed < 200; ++seed) {
            const auto [graph, run, place] = randomCase(seed, tangledGraph);
            const RunSpec usual{.algorithm = run.algorithm, .ties = run.ties, .order = run.order};
            QVERIFY2(isCheapest(solve(*graph, withErraticHeuristics(*graph, usual, Random(seed))), *graph),
                     place);
        }
    }

    void withItsDefaultsItEndsAndOnlyDeniesWhatIsImpossible_data() { addAlgorithms(); }
    void withItsDefaultsItEndsAndOnlyDeniesWhatIsImpossible() {
        for (int seed = 0; seed < 100; ++seed) {
            const auto [graph, run, place] = randomCase(seed, seed % 2 == 0 ? randomGraph : tangledGraph);
            const RunSpec usual{.algorithm = run.algorithm, .limit = run.limit, .width = run.width};
            const Result result =
                solve(*graph, withErraticHeuristics(*graph, usual, Random(seed)), {100'000});
            QVERIFY2(!isLimit(result.status), place);
            QVERIFY2(result.status != Status::NoSolution || !bruteForceCost(*graph, 20), place);
        }
    }
};

SEARCHLAB_TEST(SearchPropertyTest);

} // namespace searchlab::testing

#include "search_property_test.moc"
