#include "core/engine/solve.hpp"
#include "core/io/any_file.hpp"
#include "core/playback/timeline.hpp"
#include "core/python/script_file.hpp"
#include "core/teaching/check/any_ties.hpp"
#include "core/teaching/check/search_check.hpp"
#include "core/teaching/check/small_graph.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "core/text/text_file.hpp"
#include "core/wording/narration.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QRegularExpression>

#include <map>

namespace searchlab::testing {

class OwnSearchTest : public QObject {
    Q_OBJECT

    static constexpr std::array tracedAlgorithms{Algorithm::Bfs, Algorithm::Dfs, Algorithm::Ucs,
                                                 Algorithm::Greedy, Algorithm::AStar};

    /// A function's name begins with its algorithm.
    static RunSpec studentRun(const QString& file, const QString& function) {
        RunSpec run = runFrom("--algorithm " + function.section('_', 0, 0));
        run.search = readScript(dataPath("python/" + file), function);
        return run;
    }

    static void listFunctionsOf(const QString& file) {
        QTest::addColumn<QString>("function");
        for (const auto& match : QRegularExpression(R"(def ((astar|ucs|greedy|bfs|dfs)_\w+))")
                                     .globalMatch(readTextFile(dataPath("python/" + file)))) {
            QTest::newRow(qPrintable(match.captured(1))) << match.captured(1);
        }
    }

    /// What one of ours would look like from outside.
    static Trial trialOfOurs(const ProblemPtr& problem, const RunSpec& run) {
        const auto timeline = Timeline::open(problem, run, {.maxExpanded = 200});
        const Snapshot last = timeline->snapshot(unlimited);
        Trial trial{problem, prepareRun(*problem, run).heuristic, {.path = last.outcome->result.path}};
        std::ranges::transform(last.expanded, std::back_inserter(trial.trace.order), &NodeView::state);
        trial.trace.ending = isLimit(last.outcome->result.status) ? SearchTrace::Ending::Stopped
                                                                  : SearchTrace::Ending::Returned;
        return trial;
    }

    /// Every count of a search that takes any node of the lowest f, by trying them all.
    static void countEveryWay(const GraphProblem& problem, const SmallGraph& graph,
                              std::map<int, double> waiting, std::set<int> done,
                              std::set<std::uint64_t>& counts) {
        double lowest = infinity;
        for (const auto& [node, g] : waiting) {
            lowest = std::min(lowest, g + graph.h[node]);
        }
        for (const auto& [node, g] : waiting) {
            if (g + graph.h[node] == lowest && node != graph.size() - 1) {
                std::map<int, double> after = waiting;
                after.erase(node);
                for (const Graph::Arc& arc : problem.graph().arcsFrom(node, Order::Forward)) {
                    if (!done.contains(arc.to)) {
                        after[arc.to] =
                            std::min(after.contains(arc.to) ? after[arc.to] : infinity, g + arc.cost);
                    }
                }
                done.insert(node);
                countEveryWay(problem, graph, after, done, counts);
                done.erase(node);
            }
        }
        if (const auto goal = waiting.find(graph.size() - 1);
            waiting.empty() || (goal != waiting.end() && goal->second == lowest)) {
            counts.insert(done.size());
        }
    }

private slots:
    void aRightSearchPasses_data() { listFunctionsOf("right_searches.py"); }

    void aRightSearchPasses() {
        QFETCH(QString, function);
        const SearchCheck check =
            checkSearch(studentRun("right_searches.py", function), problemFrom("jugs 5,3 --goal 4"), true);
        VERIFY_CONTAINS(headlineOfHunt(check), "no fault in 500 graphs");
        QVERIFY2(check.onProblem->ruling.isRight(), qPrintable(sentencesOfProblem(check).join(' ')));
    }

    void aFaultIsNamedOnASmallGraph_data() { listFunctionsOf("wrong_searches.py"); }

    void aFaultIsNamedOnASmallGraph() {
        QFETCH(QString, function);
        const RunSpec run = studentRun("wrong_searches.py", function);
        const SearchCheck check = checkSearch(run, nullptr, true);
        const Hunt::Counterexample& found = check.hunt->counterexample.value();
        QCOMPARE(found.fault.name, function.section("__", 1).replace('_', '-'));
        QVERIFY(found.trial.problem->placeCount() <= 5);
        const ProblemPtr saved = openText(problemAsText(*found.trial.problem)).lesson.scenes[0].problem;
        QCOMPARE(
            checkSearch(run, saved, false, {.maxExpanded = 1000, .maxSeconds = 3}).onProblem->ruling.step,
            found.ruling.step);
    }

    void neverReopeningGetsANote() {
        const auto notesOn = [](const char* function) {
            return checkSearch(studentRun("right_searches.py", function), nullptr, true)
                .hunt->notes.join(' ');
        };
        VERIFY_CONTAINS(notesOn("astar_lazy"), "never reopens");
        QCOMPARE(notesOn("astar_with_tables"), "");
    }

    void allOfOursAreRightUnderAllOurRules() {
        Random random(7);
        for (int count = 0; count < 60; ++count) {
            const ProblemPtr problem =
                SmallGraph::random(random.between(3, 7), count % 2 == 0, random).problem();
            for (const Algorithm algorithm : tracedAlgorithms) {
                const RunSpec run = random.pick(ruleVariants(algorithm, *problem));
                const Trial trial = trialOfOurs(problem, run);
                const bool mayCircle =
                    run.duplicates == Duplicates::None && rowOf(algorithm).optimality == Optimality::Never;
                QVERIFY2(mayCircle || ruleOn(trial, algorithm).isRight(),
                         qPrintable(optionsOfRules(run) + '\n' + problemAsText(*problem)));
            }
        }
    }

    void theRangeIsThatOfEveryWayOfBreakingTies() {
        Random random(3);
        for (int count = 0; count < 300; ++count) {
            const SmallGraph graph = SmallGraph::random(random.between(3, 7), count % 2 == 0, random);
            const auto problem = graph.problem();
            std::set<std::uint64_t> counts;
            countEveryWay(*problem, graph, {{0, 0}}, {}, counts);
            const CountRange range =
                rangeOfCounts(*problem, prepareRun(*problem, {}).heuristic.get(), Algorithm::AStar).value();
            QCOMPARE(std::pair(range.least, range.most), std::pair(*counts.begin(), *counts.rbegin()));
        }
    }

    /// Figure 3.18 of Russell and Norvig's 4th edition.
    void itIsSteppedLikeOneOfOurs() {
        const ProblemPtr romania = problemFrom("romania");
        const auto timeline = Timeline::open(romania, studentRun("right_searches.py", "astar_berkeley"), {});
        QCOMPARE(timeline->snapshot(unlimited).outcome->result.cost, 418);
        const Snapshot atPitesti = timeline->snapshot(5);
        VERIFY_CONTAINS(
            withoutMentions(narrateStep(atPitesti, *romania)),
            "Your code expanded Pitesti, at f = 317 + 100 = 417. Replaced Bucharest: 418 beats 450.");
        QCOMPARE(atPitesti.frontier.front().f, 418);
        QCOMPARE(solve(*romania, studentRun("wrong_searches.py", "astar__goal_tested_early")).cost, 450);
    }

    void everyStepOfEveryStyleCanBeShown_data() { listFunctionsOf("right_searches.py"); }

    void everyStepOfEveryStyleCanBeShown() {
        QFETCH(QString, function);
        const ProblemPtr problem = problemFrom("romania --to Neamt");
        const auto timeline = Timeline::open(problem, studentRun("right_searches.py", function), {});
        const Snapshot last = timeline->snapshot(unlimited);
        QCOMPARE(problem->text(last.outcome->result.path.at(last.outcome->result.moves.size())), "Neamt");
        for (std::uint64_t step = 0; step < last.counters.steps; ++step) {
            QCOMPARE(timeline->snapshot(step).frontier.size(), timeline->snapshot(step).counters.frontier);
        }
    }

    void aSearchThatHangsOrFailsIsReported() {
        const auto endingOf = [](const QString& line) {
            const QString source = "def bfs(graph, start, goal):\n paths = [[start]]\n for p in paths:\n  if "
                                   "p[-1] == goal: return p\n  if p[-1] == 'Sibiu': " +
                                   line + "\n  paths += [p + [s] for s in graph[p[-1]]]";
            const RunSpec run{.algorithm = Algorithm::Bfs,
                              .search = Script{.name = "a.py", .source = source, .isAllowed = true}};
            return solve(*problemFrom("romania"), run, {.maxSeconds = 0.2});
        };
        QCOMPARE(endingOf("any(False for _ in iter(int, 1))").status, Status::TimeLimit);
        VERIFY_CONTAINS(endingOf("1 / 0").remark, "a.py, line 5: bfs raised ZeroDivisionError");
    }

    void oneThatExitsAtTheGoalGetsNames() {
        const QString source = "def bfs(graph, start, goal):\n queue = [start]\n for s in queue:\n"
                               "  if s == goal and isinstance(s, str): print(s); exit()\n"
                               "  queue += [c for c in graph[s] if c not in queue]";
        const RunSpec run{.algorithm = Algorithm::Bfs,
                          .search = Script{.name = "a.py", .source = source, .isAllowed = true}};
        const SearchCheck check = checkSearch(run, nullptr, true);
        VERIFY_CONTAINS(headlineOfHunt(check), "no fault in 500 graphs");
        QVERIFY(!check.hunt->notes.join(' ').contains("goes on after the goal"));
    }

    void aRefusalSaysWhatElseToTry() {
        const auto refusalOf = [](const QString& source) {
            const Script script{.name = "a.py", .source = source, .isAllowed = true};
            return errorOf(
                [&] { checkSearch({.algorithm = Algorithm::Dfs, .search = script}, nullptr, true); });
        };
        VERIFY_CONTAINS(refusalOf("def walk(graph, start, goal):\n while False: pass\n"
                                  "def dfs_demo(): walk({'A': []}, 'A', 'B')"),
                        "Choose walk, as in a.py:walk.");
        VERIFY_CONTAINS(refusalOf("class G:\n def dfs(self, start): pass\nclass G: pass"),
                        "line 3: The class G is defined again");
        VERIFY_CONTAINS(
            refusalOf(
                "def dfs(graph, start, goal, seen=()):\n for c, w in enumerate(graph.adj_matrix[start]):\n"
                "  if w and c not in seen: dfs(graph, c, goal, (*seen, start))"),
            "the graph has no attribute 'adj_matrix'");
    }

    void anyTiesAcceptsJustTheOrdersThatTiesAllow() {
        const ProblemPtr problem = openText("S A 1\nS B 1\nA C 1\nB G 2\nC G 5").lesson.scenes[0].problem;
        const auto wrongStep = [&](const QString& algorithm, const QString& answer) {
            return markWithAnyTies(problem, runFrom("--algorithm " + algorithm),
                                   readWrittenOrder(answer, *problem))
                .firstWrongStep.value_or(0);
        };
        QCOMPARE(wrongStep("ucs", "S B A C G"), 0U);
        QCOMPARE(wrongStep("ucs", "S B A C"), 0U);
        QCOMPARE(wrongStep("ucs", "S A C B G"), 3U);
        QCOMPARE(wrongStep("ucs", "S B A G"), 4U);
        QCOMPARE(wrongStep("bfs", "S B"), 0U);
        QCOMPARE(wrongStep("bfs", "S B A C G"), 0U);
        QCOMPARE(wrongStep("dfs", "S B G"), 0U);
        QCOMPARE(wrongStep("dfs", "S A B G"), 3U);
    }

    void theExamplesAreWhatTheyClaim() {
        const ProblemPtr romania = problemFrom("romania");
        std::vector<Script> scripts = exampleScripts(*romania, ScriptRole::Search);
        scripts.push_back(starterScript(*romania, ScriptRole::Search));
        for (const Script& script : scripts) {
            const SearchCheck check =
                checkSearch({.algorithm = likelyAlgorithm(script).value(), .search = script}, nullptr, true);
            QCOMPARE(check.hunt->counterexample.has_value(), script.name == "seen_when_pushed.py");
            QCOMPARE(likelyRole(script.source), ScriptRole::Search);
        }
    }
};

SEARCHLAB_TEST(OwnSearchTest);

} // namespace searchlab::testing

#include "own_search_test.moc"
