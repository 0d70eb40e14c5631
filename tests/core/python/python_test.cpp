#include "core/analysis/audit/audit.hpp"
#include "core/engine/solve.hpp"
#include "core/io/lesson/consent.hpp"
#include "core/python/printed.hpp"
#include "core/python/script_file.hpp"
#include "core/python/script_heuristic.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/system.hpp"

#include <QTemporaryDir>

namespace searchlab::testing {
namespace {

Script typed(const QString& source, const QString& function = {}) {
    return {.name = "mine.py", .source = source, .function = function, .isAllowed = true};
}

double valueOf(const Script& script, const QString& words = "tiles 123456708",
               const ScriptLimits& limits = {}) {
    const ProblemPtr problem = problemFrom(words);
    return ScriptHeuristic(script, *problem, {}, limits).estimate(problem->start());
}

Audit auditOfExample(const QString& name, const CensusPtr& census) {
    const std::vector<Script> examples = exampleScripts(*census->problem);
    return auditHeuristic(
        census, ScriptHeuristic(*std::ranges::find(examples, name, &Script::name), *census->problem));
}

} // namespace

class PythonTest : public QObject {
    Q_OBJECT

    QString printed_;

private slots:
    void init() {
        printed_.clear();
        setPrintHandler([this](const QString& /*script*/, const QString& text) { printed_ += text; });
    }

    void cleanup() { setPrintHandler({}); }

    void eachProblemPassesItsOwnForm_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("seen");
        QTest::newRow("tiles") << "tiles 123/405 --goal blank-first"
                               << "[1, 2, 3, 4, 0, 5] [0, 1, 2, 3, 4, 5] 3";
        QTest::newRow("twiddle 3x3") << "twiddle 957231846" << "'957231846' '123456789' 3";
        QTest::newRow("twiddle 3x2") << "twiddle 3x2" << "[1, 2, 3, 4, 5, 6] [1, 2, 3, 4, 5, 6] 2";
        QTest::newRow("graph") << "romania --from Rimnicu Vilcea" << "'Rimnicu Vilcea' 'Bucharest' None";
    }

    void eachProblemPassesItsOwnForm() {
        QFETCH(QString, problem);
        QFETCH(QString, seen);
        QCOMPARE(valueOf(typed("def h(state, goal=None):\n"
                               "    print(repr(state), repr(goal), globals().get('N'), end='')\n"
                               "    return math.sqrt(0.0625)"),
                         problem),
                 0.25);
        QCOMPARE(printed_, seen);
    }

    void severalGoalsGiveTheLeastEstimate() {
        QCOMPARE(valueOf(typed("def h(city, goal): return len(goal)"), "romania --to Bucharest --to Iasi"),
                 4);
    }

    void theRightFunctionIsChosen() {
        const QString two = "from math import floor\ndef one(b): return 1\ndef two(b, g): return 2\n";
        QCOMPARE(valueOf(typed(two, "two")), 2);
        QCOMPARE(valueOf(typed(two + "def getHeuristic(b): return 3")), 3);
        QCOMPARE(valueOf(typed("import functools\n@functools.cache\ndef f(b): return 4"), "twiddle 3x3"), 4);
        VERIFY_CONTAINS(errorOf([&] { valueOf(typed(two)); }), "Choose one or two, as in mine.py:one.");
        VERIFY_CONTAINS(errorOf([&] { valueOf(typed(two, "three")); }),
                        "no function named three. Choose one or two");
    }

    void codeRunsAsPasted() {
        QCOMPARE(valueOf(typed("    def h(board):\n    \u00a0\u00a0return board[0] == 1\n"
                               "    if __name__ == '__main__':\n        input()")),
                 1);
        QCOMPARE(valueOf(typed("from fractions import Fraction\ndef h(b): return Fraction(3, 4)")), 0.75);
        QCOMPARE(valueOf(typed("def h(b): return math.inf")), infinity);
    }

    void faultsAreExplained_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        QTest::newRow("exception")
            << "return 1 / 0"
            << "mine.py, line 2: h([1, 2, 3, 4, 5, 6, 7, 0, 8]) raised ZeroDivisionError";
        QTest::newRow("syntax") << "return (" << "line 2: SyntaxError";
        QTest::newRow("none") << "pass" << "returned None";
        QTest::newRow("negative") << "return -2" << "returned -2, but";
        QTest::newRow("nan") << "return math.nan" << "returned NaN";
        QTest::newRow("text") << "return '3'" << "returned the text '3'";
        QTest::newRow("list") << "return board" << "of type list";
        QTest::newRow("exit") << "exit(0)" << "called exit()";
        QTest::newRow("recursion") << "return h(board)" << "RecursionError";
        QTest::newRow("crash") << "import os; os.abort()"
                               << (isOnWindows ? "0, 8]) made Python crash ("
                                               : "0, 8]) made Python crash (Abort");
        QTest::newRow("loop") << "while True: pass"
                              << "line 2: h([1, 2, 3, 4, 5, 6, 7, 0, 8]) was stopped after 0.5 s";
        QTest::newRow("loop in C") << "return sum(range(10 ** 15))" << "was stopped after 0.5 s";
        if (limitsPythonsMemory()) {
            QTest::newRow("memory") << "return len(bytearray(10 ** 9))" << "ran out of memory";
        }
    }

    void faultsAreExplained() {
        QFETCH(QString, body);
        QFETCH(QString, message);
        const ScriptLimits limits{.callSeconds = message.contains("stopped") ? 0.5 : 30, .megabytes = 200};
        VERIFY_CONTAINS(
            errorOf([&] { valueOf(typed("def h(board):\n    " + body), "tiles 123456708", limits); }),
            message);
    }

    void aCrashInABatchNamesItsBoard() {
        const CensusPtr census = takeCensus(problemFrom("tiles 2x3"));
        const ScriptHeuristic heuristic(
            typed("import os\ndef h(b): return os._exit(3) if b == [4, 1, 2, 0, 5, 3] else 0"),
            *census->problem);
        VERIFY_CONTAINS(errorOf([&] { auditHeuristic(census, heuristic); }),
                        "h([4, 1, 2, 0, 5, 3]) made Python crash (exit status 3)");
    }

    void eachStateIsAskedOnceAndMayBeSpoilt() {
        const CensusPtr census = takeCensus(problemFrom("tiles 2x3"));
        const ScriptHeuristic heuristic(
            typed("def h(b, g):\n print('.', end=''); b.clear(); return g.pop(0)"), *census->problem);
        QCOMPARE(auditHeuristic(census, heuristic).meanH, 1);
        QCOMPARE(auditHeuristic(census, heuristic).meanH, 1);
        QCOMPARE(printed_.size(), 360);
    }

    void aFloodOfPrintingIsCutShort() {
        QCOMPARE(valueOf(typed("def h(b):\n for _ in range(3000): print('é' * 500)\n return 7")), 7);
        QVERIFY(printed_.startsWith("ééé") && printed_.size() < 100'000);
        VERIFY_CONTAINS(printed_.right(100), "left out");
    }

    void cancellingEndsALoop() {
        std::stop_source stop;
        setPrintHandler([&](const QString&, const QString&) { stop.request_stop(); });
        const ProblemPtr problem = problemFrom("romania");
        const ScriptHeuristic heuristic(typed("def h(c):\n print()\n while True: pass"), *problem,
                                        {stop.get_token()});
        QVERIFY_THROWS_EXCEPTION(Cancelled, heuristic.estimate(problem->start()));
    }

    void nothingRunsWithoutConsent() {
        const QTemporaryDir folder;
        std::vector runs{RunSpec{
            .script = Script{"a.py", "open(r'" + folder.filePath("ran") + "', 'w')\ndef h(c): return 0"}}};
        const ProblemPtr problem = problemFrom("romania");
        VERIFY_CONTAINS(errorOf([&] { solve(*problem, runs[0]); }), "agreed");
        QVERIFY(!QFile::exists(folder.filePath("ran")));
        Scene scene{.problem = problem, .runs = runs};
        QCOMPARE(scriptsAwaitingConsent({&scene, 1}).size(), 1U);
        allowScripts(scene);
        QCOMPARE(solve(*problem, scene.runs[0]).cost, 418);
        QVERIFY(QFile::exists(folder.filePath("ran")));
    }

    void aFileMayImportItsNeighbours() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("helper.py"), "SIX = 6\n");
        writeFile(folder.filePath("mine.py"),
                  "\xef\xbb\xbfimport helper\r\ndef a(b): return 0\r\ndef b(b): return helper.SIX\r\n");
        QCOMPARE(valueOf(*withScriptFile({.heuristic = folder.filePath("mine.py:b")}).script), 6);
    }

    void withoutPythonItSaysHowToGetIt() {
        const QByteArray before = qgetenv("PATH");
        qputenv("PATH", "/nowhere");
        const QString message = errorOf([] { valueOf(typed("def h(b): return 0")); });
        qputenv("PATH", before);
        VERIFY_CONTAINS(message, isOnWindows ? "Install it from python.org" : "apt install python3");
    }

    void aGridPassesPoints() {
        const Scene scene = readLessonFile(":/lessons/19-manhattan-with-diagonals.json").scenes[0];
        const CensusPtr census = takeCensus(scene.problem);
        const ScriptHeuristic mine(typed("def h(cell, goal): return math.dist(cell, goal)"), *scene.problem);
        const HeuristicPtr builtIn = scene.problem->heuristicNamed("euclidean").make(*scene.problem, {});
        QVERIFY(dominanceOf(auditHeuristic(census, mine), auditHeuristic(census, *builtIn)).isEqual());
        QCOMPARE(auditHeuristic(census, ScriptHeuristic(starterScript(*scene.problem), *scene.problem))
                     .isConsistent(),
                 true);
        QCOMPARE(auditOfExample("squared_distance.py", census).isAdmissible(), false);
    }

    void theStartersSearchLikeHamming() {
        for (const char* words : {"tiles 724506831 --goal blank-first", "twiddle 413526789"}) {
            const ProblemPtr problem = problemFrom(words);
            const Limits limits{.maxExpanded = 2000};
            QCOMPARE(solve(*problem, RunSpec{.script = starterScript(*problem)}, limits).counters,
                     solve(*problem, runFrom("--heuristic hamming"), limits).counters);
        }
    }

    void theExamplesAreWhatTheyClaim() {
        QCOMPARE(auditOfExample("reversed_pairs.py", takeCensus(problemFrom("tiles 3x3"))).overestimates, 7U);
        const CensusPtr small = takeCensus(problemFrom("tiles 2x3"));
        QCOMPARE(small->distances[*auditOfExample("counts_the_blank.py", small).counterexample], 1);
        QCOMPARE(auditOfExample("gaschnig.py", small).isConsistent(), true);
        QCOMPARE(auditOfExample("farthest_number.py", takeCensus(problemFrom("twiddle 2x4"))).isConsistent(),
                 true);
        const Audit hint = auditOfExample("romania_one_hint.py", takeCensus(problemFrom("romania")));
        QCOMPARE(hint.isAdmissible(), true);
        QCOMPARE(hint.isConsistent(), false);
    }
};

SEARCHLAB_TEST(PythonTest);

} // namespace searchlab::testing

#include "python_test.moc"
