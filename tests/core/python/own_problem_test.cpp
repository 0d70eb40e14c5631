#include "core/analysis/audit/audit.hpp"
#include "core/engine/solve.hpp"
#include "core/io/lesson/consent.hpp"
#include "core/problems/graph/state_graph.hpp"
#include "core/python/script_file.hpp"
#include "core/python/script_problem.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class OwnProblemTest : public QObject {
    Q_OBJECT

    static ProblemPtr jugsAs(const QString& name) {
        return ScriptProblem(readScript(dataPath("python/problems.py"), name))
            .loaded({}, {.callSeconds = name == "Hangs" ? 0.5 : 30});
    }

    static ProblemPtr modelled(const QString& source) {
        return ScriptProblem({.name = "mine.py", .source = source, .isAllowed = true}).loaded();
    }

    static ProblemPtr example(const QString& name) {
        return ScriptProblem(readScript(":/problems/" + name + ".py")).loaded();
    }

private slots:
    /// Four litres take six moves, and the jugs have 16 states. Each framework has its own price for a move.
    void everyFrameworkLoads() {
        double price = 1;
        for (const char* name : {"Aima", "simple", "Berkeley", "Stanford", "Poole"}) {
            const ProblemPtr problem = jugsAs(name);
            QCOMPARE(solve(*problem, RunSpec{}).cost, 6 * ++price);
            QCOMPARE(takeCensus(problem)->size(), 16U);
        }
        QCOMPARE(asScripted(jugsAs({}))->space()->names(), (QStringList{"simple", "gambles", "Aima"}));
    }

    void noFrameworkIsNeeded_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<double>("cost");
        const QString ends = "\nstart, goal = 'a', 'aaa'";
        QTest::newRow("states") << "def get_neighbors(s): return {s + 'a'}" + ends << 2.0;
        QTest::newRow("costs") << "def successors(s): return [(2, s + 'a')]" + ends << 4.0;
        QTest::newRow("dictionaries") << "graph = {'A': {'B': 1, 'C': 5}, 'B': {'C': 2}}\nheuristic = {'A': "
                                         "3, 'B': 2, 'C': 0}\nprint(a_star(graph, 'A', 'C'))"
                                      << 3.0;
        QTest::newRow("a class") << "class P:\n start = (0,)\n def is_goal(self, s): return s == (3,)\n def "
                                    "successors(self, s): yield 'up', (s[0] + 1,), 0.5"
                                 << 1.5;
    }

    void noFrameworkIsNeeded() {
        QFETCH(QString, source);
        QFETCH(double, cost);
        const ProblemPtr problem = modelled(source);
        QCOMPARE(problem->whyUnsolvable().value_or(""), "");
        QCOMPARE(solve(*problem, RunSpec{}).cost, cost);
    }

    /// Three discs take 2³ − 1 moves, and have 3³ states.
    void everyAlgorithmAndTheAuditWork() {
        const ProblemPtr hanoi = example("towers_of_hanoi");
        for (const AlgorithmRow& row : algorithms()) {
            const Result result = solve(*hanoi, RunSpec{row.value});
            QVERIFY2(row.optimality == Optimality::Never ? !isLimit(result.status) : result.cost == 7,
                     qPrintable(row.name));
        }
        const HeuristicPtr h = hanoi->heuristicNamed({}).make(*hanoi, {});
        QCOMPARE(auditHeuristic(takeCensus(hanoi), *h).isConsistent(), true);
        QCOMPARE(stateGraphOf(*hanoi, h.get())->placeCount(), 27);
        QCOMPARE(solve(*stateGraphOf(*hanoi, h.get()), RunSpec{}).cost, 7);
        QCOMPARE(solve(*example("vacuum_world"), RunSpec{}).moves, (QStringList{"suck", "right", "suck"}));
        QCOMPARE(solve(*example("starter"), RunSpec{}).cost, 5); // 20 is 10100 in binary
    }

    void anEndlessSpaceStopsAtEachLimit() {
        const ProblemPtr street = example("walk_or_tram");
        const ProblemPtr endless =
            modelled("start, goal = 1, 0\ndef successors(n): return [2 * n, 2 * n + 1]");
        QCOMPARE(solve(*street, RunSpec{Algorithm::Dfs}, {.maxExpanded = 1500}).status,
                 Status::ExpansionLimit);
        QCOMPARE(solve(*endless, RunSpec{Algorithm::Bfs}, {.maxSeconds = 0.05}).status, Status::TimeLimit);
        QCOMPARE(solve(*endless, RunSpec{Algorithm::Bfs}, {.maxBytes = 20 * megabyte}).status,
                 Status::MemoryLimit);
        QVERIFY(!stateGraphOf(*street, nullptr));
    }

    void aFaultNamesTheLineAndTheState_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("message");
        QTest::newRow("exception") << "Raises" << "line 87: Expanding (2, 3) raised IndexError";
        QTest::newRow("negative") << "Pays" << "line 91: Expanding (0, 0) gave a move that costs -1";
        QTest::newRow("changes") << "spills" << "line 96: Expanding [0, 0] changed that state itself";
        QTest::newRow("differs") << "gambles"
                                 << "line 102: Expanding (0, 0) gave other successors the second time";
        QTest::newRow("hangs") << "Hangs" << "Expanding (5, 0) was stopped after 0.5 s";
    }

    void aFaultNamesTheLineAndTheState() {
        QFETCH(QString, name);
        QFETCH(QString, message);
        const ProblemPtr problem = jugsAs(name);
        VERIFY_CONTAINS(errorOf([&] { solve(*problem, RunSpec{Algorithm::Bfs}); }), message);
    }

    void aStateThatIsNeverNeededMayHang() {
        const ProblemPtr problem =
            modelled("start, goal = 0, 2\ndef successors(n):\n while n == 5: pass\n return [n + 1]");
        QCOMPARE(solve(*problem, RunSpec{}).cost, 2);
    }

    void aWrittenOrderIsReadWhateverTheStatesLookLike() {
        const auto read = [](const QString& source, const QString& answer) {
            const ProblemPtr problem = modelled(source);
            QStringList texts;
            for (const State& state : readWrittenOrder(answer, *problem)) {
                texts << problem->text(state);
            }
            return texts.join('|');
        };
        QCOMPARE(read("start, goal = 0, 99\ndef successors(n): return [n + 1, n - 1, 12]", "0 1 2, -1 -> 12"),
                 "0|1|2|-1|12");
        QCOMPARE(
            read("start, goal = (), 0\ndef successors(s): return [('on', s + ('a',))]", "(); ('a',)\n(a,a)"),
            "()|('a',)|('a', 'a')");
    }

    void aLessonCarriesItAndRunsNothingUnasked() {
        const ProblemPtr hanoi = example("towers_of_hanoi");
        const RunSpec run{.heuristic = "own", .search = starterScript(*hanoi, ScriptRole::Search)};
        const QString text =
            writeLesson({{}, {{.problem = hanoi->withStart(hanoi->stateNamed("BBC")), .runs = {run}}}});
        Scene scene = parseLesson(text).scenes[0];
        QCOMPARE(writeLesson({{}, {scene}}), text);
        loadProblem(scene);
        QCOMPARE(scene.problem->whyUnsolvable(), "towers_of_hanoi.py has not been run.");
        VERIFY_CONTAINS(errorOf([&] { solve(*hanoi, scene.runs[0]); }), "agreed");
        QCOMPARE(scriptsAwaitingConsent({&scene, 1}).size(), 2U);
        allowScripts(scene);
        loadProblem(scene);
        QCOMPARE(solve(*scene.problem, scene.runs[0]).cost, 3);
    }

    void theStoredFormatOpens() {
        Scene scene = readLessonFile(dataPath("own-code-version-2.searchlab")).scenes[0];
        QCOMPARE(scene.page, Page::Code);
        QCOMPARE(scene.runs[0].script->form + scene.runs[0].script->blank, "rows_");
        allowScripts(scene);
        loadProblem(scene);
        QCOMPARE(solve(*scene.problem, scene.runs[0]).cost, 2);
    }
};

SEARCHLAB_TEST(OwnProblemTest);

} // namespace searchlab::testing

#include "own_problem_test.moc"
