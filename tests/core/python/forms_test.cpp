#include "core/analysis/audit/findings.hpp"
#include "core/analysis/audit/survey.hpp"
#include "core/python/python_process.hpp"
#include "core/python/script_heuristic.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/system.hpp"

#include <QDir>

namespace searchlab::testing {

/// Heuristics as students hand them in. Most count the misplaced tiles, which the built-in `hamming` judges.
class FormsTest : public QObject {
    Q_OBJECT

    static Script handedIn(const QString& source) {
        return {.name = "mine.py", .source = source, .isAllowed = true};
    }

    static Survey surveyOf(const Script& script, const QString& problem = "tiles 2x3") {
        return surveyHeuristic(problemFrom(problem), {.script = script}, {});
    }

private slots:
    void cleanup() { qunsetenv("SEARCHLAB_PYTHON"); }

    void theFormIsFound_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("form");
        const QString count = "sum(t not in (%1, w) for t, w in zip(%2, %3))";
        const QString flat = count.arg("0", "%1", "[1, 2, 3, 4, 5, 0]");
        QTest::newRow("as documented") << "def h(b, g): return " + count.arg("0", "b", "g") << "list";
        QTest::newRow("rows") << "def h(rows, target): return " +
                                     count.arg("0", "sum(rows, [])", "sum(target, [])")
                              << "rows";
        QTest::newRow("tuple") << "def h(b):\n {b: 1}\n return " + flat.arg("b") << "tuple";
        QTest::newRow("string") << "def h(b): return " + count.arg("'0'", "b", "'123450'") << "string";
        QTest::newRow("underscore") << "def h(b, g): return " + count.arg("'_'", "b", "g")
                                    << "list, blank '_'";
        QTest::newRow("none") << "def h(b, g): return sum(t is not None and t != w for t, w in zip(b, g))"
                              << "list, blank None";
        QTest::newRow("a None that is no blank")
            << "def h(b, g=None):\n if g is None: return 9\n return " + count.arg("0", "b", "g") << "list";
        QTest::newRow("rows with a space") << "GOAL = [['1', '2', '3'], ['4', '5', ' ']]\ndef h(b): return " +
                                                  count.arg("' '", "b[0] + b[1]", "GOAL[0] + GOAL[1]")
                                           << "rows, blank ' '";
        QTest::newRow("field") << "def h(n): return " + flat.arg("n.state") << "list in n.state";
        QTest::newRow("two fields") << "def h(node): return " + flat.arg("node.state.cells")
                                    << "list in node.state.cells";
        QTest::newRow("problem") << "def h(s, problem): return " + count.arg("0", "s", "problem.goal")
                                 << "list";
        QTest::newRow("width") << "def h(b, g, size): return size - 3 + " + count.arg("0", "b", "g")
                               << "list";
        QTest::newRow("method") << "def show(b): print(b)\nclass Node:\n def __init__(self, parent, v, g): "
                                   "self.v = v\n def getHeuristic(self): return " +
                                       flat.arg("self.v")
                                << "list in Node(…)";
        QTest::newRow("aima")
            << "from search import Problem\nclass P(Problem):\n def h(self, node): return " +
                   count.arg("0", "node.state", "self.goal")
            << "list in node.state";
        QTest::newRow("goal under the guard")
            << "def h(b): return " + count.arg("0", "b", "G") +
                   "\nif __name__ == '__main__':\n G = [1, 2, 3, 4, 5, 0]\n input()"
            << "list";
    }

    void theFormIsFound() {
        QFETCH(QString, source);
        QFETCH(QString, form);
        const Survey survey = surveyOf(handedIn(source));
        QCOMPARE(survey.error, "");
        QCOMPARE(survey.calling->name(), form);
        QCOMPARE(survey.likeness, "It equals Hamming on all 360 boards.");
    }

    void twoFormsThatDisagreeGiveNoSureVerdict() {
        SKIP_ON_WINDOWS("It takes Debian's NumPy");
        qputenv("SEARCHLAB_PYTHON", "/usr/bin/python3"); // the one that python3-numpy is for
        Script script = handedIn("import numpy\ndef h(b, g): return numpy.count_nonzero(b != g)");
        const Survey doubtful = surveyOf(script);
        if (doubtful.error.contains("numpy") && qEnvironmentVariableIsEmpty("CI")) {
            QSKIP("NumPy is not installed");
        }
        QCOMPARE(doubtful.calling.value().rival.value().form.name, "list");
        QCOMPARE(doubtful.audit->estimates[1], 2); // one move from the goal, with the blank counted
        QVERIFY(!admissibilityOf(*doubtful.audit).holds);
        script.form = "array";
        QCOMPARE(admissibilityOf(*surveyOf(script).audit).holds, false);
        script.form = "list";
        QCOMPARE(admissibilityOf(*surveyOf(script).audit).holds, true);
    }

    void aGoalInTheCodeIsNoticed() {
        QCOMPARE(surveyOf(handedIn("def h(b): return sum(t not in (0, i) for i, t in enumerate(b))"))
                     .calling->ownGoal,
                 (State{0, 1, 2, 3, 4, 5}));
        QCOMPARE(surveyOf(handedIn("def h(b): return sum(t != w for t, w in zip(b, [5, 4, 3, 2, 0, 1]))"))
                     .calling->ownGoal,
                 (State{5, 4, 3, 2, 0, 1}));
    }

    void aMainPartIsLeftOut_data() {
        QTest::addColumn<QString>("mainPart");
        QTest::addColumn<QString>("note");
        QTest::newRow("input") << "b = input()\nraise SystemError" << "Line 2 asks for input";
        QTest::newRow("stubborn") << "while True:\n try: h(input())\n except: print()" << "Line 2 runs long";
        QTest::newRow("raises") << "print(h(1 / 0))" << "since it raised ZeroDivisionError";
        QTest::newRow("long") << "import time\ntime.sleep(60)" << "Line 3 runs long";
        QTest::newRow("import") << "import pygame_of_old" << "No module named";
    }

    void aMainPartIsLeftOut() {
        QFETCH(QString, mainPart);
        QFETCH(QString, note);
        const Survey survey = surveyOf(handedIn("def h(b): return TWO\n" + mainPart + "\nTWO = 2"));
        QCOMPARE(survey.startH, 2);
        VERIFY_CONTAINS(survey.calling->caveats().join(' '), note);
    }

    void aTableIsNeverLeftHalfBuilt() {
        const QString table =
            "import time\nT = {}\ndef h(b): return len(T)\ndef _fill(t):\n t[1] = 1\n %1\n t[2] = 2\n";
        QCOMPARE(surveyOf(handedIn(table.arg("time.sleep(1.3)") + "_fill(T)")).startH, 2);
        VERIFY_CONTAINS(surveyOf(handedIn(table.arg("1 / 0") + "_fill(T)")).error,
                        "line 6: ZeroDivisionError");
    }

    void whatRanBeforeGivesTheSame_data() {
        QTest::addColumn<QString>("source");
        const QString slowly = "import time\ntime.sleep(1.2)\n";
        QTest::newRow("a table on the first call")
            << "import time\nT = []\ndef h(b):\n if not T: T.append(1); time.sleep(0.5); T.append(1)\n "
               "return len(T)";
        QTest::newRow("weights that are learnt") << "import time\nW = [0] * 9\ndef h(b): return W[0]\ndef "
                                                    "_learn(w): time.sleep(1.2); w[0] = 2\n_learn(W)";
        QTest::newRow("a name after a slow line")
            << "def one(b): return 1\ndef two(b): return 2\n" + slowly + "heuristic = two";
        QTest::newRow("else") << "V = 1\ndef h(b): return V\nif __name__ == '__main__': pass\nelse: V = 2";
        QTest::newRow("an import that may fail")
            << "try:\n import util\n V = util.TWO\nexcept ImportError: V = 2\ndef h(b): return V";
        QTest::newRow("a length is no blank")
            << "def h(b):\n assert len(b) == 6\n return 1 + sum(t != i + 1 for i, t in enumerate(b))";
        QTest::newRow("a notebook") << "!pip install numpy\n%time\ndef h(b): return 2";
    }

    void whatRanBeforeGivesTheSame() {
        QFETCH(QString, source);
        QCOMPARE(surveyOf(handedIn(source)).startH, 2);
    }

    void whatCannotRunSaysWhatToChange_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("advice");
        QTest::newRow("typed goal") << "G = input()\ndef h(b): return len(G)"
                                    << "Write the value into the code";
        QTest::newRow("module") << "import sliding\ndef h(b): return sliding.h(b)"
                                << "Put the module sliding beside";
        QTest::newRow("main part") << "def h(b): return len(G)\nif __name__ == '__main__': G = f()"
                                   << "Set it above the main part";
        QTest::newRow("Python 2") << "def h(b):\n print 'b'" << "This is Python 2";
        QTest::newRow("tabs") << "def h(b):\n\tx = 1\n        return x" << "with spaces alone";
        QTest::newRow("no form") << "def h(b): return b / 2" << "every form of state";
    }

    void whatCannotRunSaysWhatToChange() {
        QFETCH(QString, source);
        QFETCH(QString, advice);
        VERIFY_CONTAINS(surveyOf(handedIn(source)).error, advice);
    }

    void roundingDownIsPointedOut() {
        const QString source = "def h(b): return sum(abs(i // 2 - (t - 1) // 2) + abs(i % 2 - (t - 1) % 2) "
                               "for i, t in enumerate(b)) // 4";
        const Survey survey = surveyOf(handedIn(source), "twiddle 4x2");
        QCOMPARE(survey.audit->isAdmissible(), true);
        VERIFY_CONTAINS(survey.likeness, "rounded down");
        VERIFY_CONTAINS(survey.likeness, "it gives 1, and Manhattan ÷ 4 gives 1.5");
    }

    void aRelativePathToPythonIsFound() {
        qputenv("SEARCHLAB_PYTHON", QDir().relativeFilePath(PythonProcess::program()).toLocal8Bit());
        QCOMPARE(surveyOf(handedIn("def h(b): return 3")).startH, 3);
    }
};

SEARCHLAB_TEST(FormsTest);

} // namespace searchlab::testing

#include "forms_test.moc"
