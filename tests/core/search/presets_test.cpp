#include "core/analysis/guarantee.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/io/lesson/lesson.hpp"
#include "core/playback/timeline.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/teaching/practice/marking.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "core/wording/fine_steps.hpp"
#include "core/wording/narration.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class PresetsTest : public QObject {
    Q_OBJECT

    /// One-way edges between single letters, from the first letter to the last.
    static ProblemPtr graphOf(const QString& letters, const std::vector<double>& estimates,
                              const std::vector<std::pair<QString, double>>& arcs) {
        std::vector<Graph::Place> places;
        for (const QChar letter : letters) {
            places.push_back({letter, {}, estimates[places.size()]});
        }
        std::vector<Graph::Edge> edges;
        edges.reserve(arcs.size());
        for (const auto& [ends, cost] : arcs) {
            edges.push_back({static_cast<int>(letters.indexOf(ends[0])),
                             static_cast<int>(letters.indexOf(ends[1])), cost, true});
        }
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0,
                                              std::vector{static_cast<int>(letters.size()) - 1});
    }

    static ProblemPtr fan() {
        return graphOf("SBZMG", {0, 0, 0, 0, 0},
                       {{"SB", 1}, {"SZ", 1}, {"SM", 1}, {"BG", 1}, {"MG", 1}, {"ZG", 1}});
    }

    static Marking marked(const ProblemPtr& problem, const QString& words, const QString& answer) {
        return markOrder(problem, runFrom(words), readWrittenOrder(answer, *problem));
    }

    static QString movesFromTheMiddle(const QString& words) {
        const ProblemPtr grid = problemFrom("grid open 5x5 --from 2,2 " + words);
        QStringList moves;
        for (const Successor& successor : Timeline::open(grid, runFrom(words), {})->snapshot(1).successors) {
            moves << grid->moveBetween(grid->start(), successor.node.state);
        }
        return moves.join(' ');
    }

private slots:
    /// The counts are those of search4e.ipynb in aima-python.
    void aimaCodeExpandsADearerNodeToo() {
        const auto expanded = [](const QString& words) {
            return solve(*problemFrom(words), runFrom(words)).counters.expanded;
        };
        QCOMPARE(expanded("romania --from Zerind --algorithm ucs --rules aima-code"), 13U);
        QCOMPARE(expanded("romania --from Timisoara --rules aima-code"), 10U);
    }

    void aimaCodeLetsGreedyReopen() {
        const ProblemPtr graph =
            graphOf("SABCG", {4, 1, 2, 3, 0}, {{"SA", 10}, {"SB", 1}, {"BA", 1}, {"AC", 1}, {"CG", 1}});
        QCOMPARE(solve(*graph, runFrom("--algorithm greedy")).cost, 12);
        QCOMPARE(solve(*graph, runFrom("--algorithm greedy --rules aima-code")).cost, 4);
        QVERIFY(marked(graph, "--algorithm greedy --rules aima-code", "S A B A C G").isCorrect());
    }

    void aimaCodeDeepensFromTheLastSuccessor() {
        QVERIFY(marked(fan(), "--algorithm ids --rules aima-code", "S; S Z M B; S Z G").isCorrect());
    }

    void aDearerNodeIsShownAndExplained() {
        const ProblemPtr graph = graphOf("SABG", {0, 0, 0, 0}, {{"SA", 1}, {"SB", 3}, {"AB", 1}, {"BG", 5}});
        const RunSpec run = runFrom("--algorithm ucs --rules aima-code");
        const auto timeline = Timeline::open(graph, run, {});
        const Snapshot second = timeline->snapshot(2);
        QCOMPARE(second.frontier.size(), 2U);
        VERIFY_CONTAINS(narrateStep(second, *graph), "2 beats 3, and the dearer node stays on the frontier");
        QCOMPARE(timeline->snapshot(4).current->g, 3);
        QVERIFY(guaranteeOf(run, *graph).holds);
        QVERIFY(marked(graph, "--algorithm ucs --rules aima-code", "S A B B G").isCorrect());
        QCOMPARE(marked(graph, "--algorithm ucs", "S A B B G").firstWrongStep, 4);
    }

    void aimaCodeStepsAsThePlainRulesDo() {
        int dearerNodes = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const ProblemPtr problem = seed % 2 == 0
                                           ? randomProblem(random)
                                           : problemFrom(QString("grid city 7x7 %1 --moves 8").arg(seed));
            const RunSpec run{
                .algorithm = random.pick(std::vector{Algorithm::Ucs, Algorithm::Greedy, Algorithm::AStar}),
                .weight = random.pick(std::vector{1.0, 3.0}),
                .preset = Preset::AimaCode};
            const ReferenceRun expected = referenceSearch(*problem, run, 40);
            const auto timeline = Timeline::open(problem, run, {.maxExpanded = 40});
            for (std::size_t step = expected.steps.size(); step > 0; --step) {
                const Snapshot shown = timeline->snapshot(step, {.listRows = 1000, .treeNodes = 0});
                const ReferenceStep& due = expected.steps[step - 1];
                QVERIFY2(shown.current->state == due.taken &&
                             std::ranges::equal(shown.frontier, due.frontier, {}, &NodeView::state),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                dearerNodes += static_cast<int>(
                    std::ranges::count(shown.successors, Fate::AddedAgain, &Successor::fate));
            }
        }
        QVERIFY(dearerNodes > 20);
    }

    void aStackTakesTheLastListedEdge() {
        QVERIFY(marked(fan(), "--algorithm dfs --order listed-reverse", "S M G").isCorrect());
        QCOMPARE(marked(fan(), "--algorithm dfs", "S M G").rightUnder.at(0).options,
                 "--order listed-reverse");
        VERIFY_CONTAINS(marked(fan(), "--algorithm dfs --order listed-reverse", "S B G").explanation,
                        "from the last listed edge to the first");
    }

    void cs188WalksAMazeByTheCompass() {
        QCOMPARE(movesFromTheMiddle("--rules cs188"), "up down right left");
        QCOMPARE(movesFromTheMiddle("--rules cs188 --order listed-reverse"), "left right down up");
        QCOMPARE(movesFromTheMiddle("--order compass --moves 8"),
                 "up down right left up-right up-left down-right down-left");
        QCOMPARE(movesFromTheMiddle("--rules cs188 --order forward"), "up left right down");
        QCOMPARE(movesFromTheMiddle("--order listed"), "up left right down");
    }

    void cs188AcceptsEitherDepthFirstOrder() {
        const QString words = "--algorithm dfs --rules cs188";
        QVERIFY(marked(fan(), words, "S B G").isCorrect());
        QVERIFY(marked(fan(), words, "S M G").isCorrect());
        QCOMPARE(marked(fan(), words, "S Z G").firstWrongStep, 2);
        QCOMPARE(marked(fan(), words, "S M Z").firstWrongStep, 3);
        QVERIFY(!marked(fan(), words + " --order listed", "S M G").isCorrect());
        QVERIFY(marked(problemFrom("grid open 5x5 --from 2,1 --to 0,1"), words, "2,1; 1,1; 0,1").isCorrect());
    }

    void newSettingsAreSavedInALesson() {
        const std::vector runs{runFrom("--rules aima-code --order listed-reverse"),
                               withAlgorithm(runFrom("--duplicates reached --ties low-g"), Algorithm::Ids)};
        const Lesson lesson{{}, {{.problem = problemFrom("romania"), .runs = runs}}};
        QCOMPARE(parseLesson(writeLesson(lesson)).scenes[0].runs, runs);
    }

    void noChainOfAlgorithmsChangesASetting() {
        Random random(5);
        const ProblemPtr romania = problemFrom("romania");
        for (int trial = 0; trial < 200; ++trial) {
            const RunSpec first = randomRun(*romania, random);
            RunSpec run = first;
            for (int change = 0; change < 4; ++change) {
                run = withAlgorithm(run, random.pick(terms<Algorithm>()).value);
                checkRun(run, *romania);
            }
            QCOMPARE(withAlgorithm(run, first.algorithm), first);
        }
    }

    /// Whole numbers of cents are the exact arithmetic to compare with.
    void costsCompareRightlyAtEverySize() {
        Random random(9);
        for (std::uint64_t most = 100; most <= 100'000'000'000'000; most *= 10) {
            for (int trial = 0; trial < 2000; ++trial) {
                const int terms = random.between(2, 20);
                std::uint64_t cents = 0;
                double sum = 0;
                for (int term = 0; term < terms; ++term) {
                    const std::uint64_t part = random.below(most / terms);
                    cents += part;
                    sum += static_cast<double>(part) / 100;
                }
                QVERIFY(isSameCost(sum, static_cast<double>(cents) / 100));
                QVERIFY(isCheaper(sum, static_cast<double>(cents + 1) / 100));
            }
            const double power = static_cast<double>(most) / 100;
            QVERIFY(isSameCost(std::nextafter(power, 0), power));
            QVERIFY(isSameCost(std::nextafter(power, infinity), power));
        }
        QVERIFY(isCheaper(1e15, 1e15 + 1));
        QVERIFY(isCheaper(1e30, infinity));
        QVERIFY(isSameCost(infinity, infinity));
        const ProblemPtr graph =
            graphOf("SABG", {0, 0.8, 0, 0}, {{"SA", 10000000.9}, {"SB", 10000001.7}, {"AG", 5}, {"BG", 5}});
        QVERIFY(marked(graph, "", "S A B G").isCorrect());
    }

    void aGridKeepsNoTableForLife() {
        const auto gridOf = [](int seed) {
            return dynamic_cast<const GridProblem&>(*problemFrom(QString("grid city 9x9 %1").arg(seed)))
                .sharedGrid();
        };
        const auto first = gridOf(1);
        const std::weak_ptr table = first->stepTable(false, Order::Forward);
        QCOMPARE(first->stepTable(false, Order::Forward), table.lock());
        for (const int seed : {2, 3}) {
            gridOf(seed)->stepTable(false, Order::Forward);
        }
        QVERIFY(table.expired());
    }
};

SEARCHLAB_TEST(PresetsTest);

} // namespace searchlab::testing

#include "presets_test.moc"
