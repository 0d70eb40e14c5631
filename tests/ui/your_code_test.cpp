#include "tests/ui/answerer.hpp"
#include "tests/ui/driver.hpp"
#include "ui/pages/code/lab_report.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace searchlab::testing {

class YourCodeTest : public QObject {
    Q_OBJECT

    static QPlainTextEdit& editorOf(const Driver& app) { return app.find<QPlainTextEdit>("Python code"); }

    static void runCode(Driver& app, const QString& text) {
        editorOf(app).setPlainText(text);
        app.click("Run");
    }

    static void openTab(Driver& app, const char* tab) {
        app.click("Your code");
        app.click(tab);
    }

private slots:
    void codeThatWasTriedStaysOutOfALaterLesson() {
        Driver app("tiles 152403786");
        app.click("Your code");
        app.press(Qt::Key_Return, Qt::ControlModifier); // with the focus outside the editor
        QVERIFY(app.window.document().run().script);
        app.click("Explore");
        app.click("Romania");
        app.trigger("New lesson");
        app.click("Sliding tiles");
        QCOMPARE(app.startText(), "1 5 2 4 0 3 7 8 6");
        QVERIFY(!app.window.document().run().script);
    }

    void lookingAtThePageChangesNothing() {
        Driver app;
        for (const char* tab : {"Search", "Problem", "Heuristic"}) {
            openTab(app, tab);
            VERIFY_CONTAINS(editorOf(app).toPlainText(), "def ");
        }
        QVERIFY(app.window.document().history().past().empty());
        QVERIFY(app.window.document().scripts().choices("romania").empty());
    }

    void aWrongSearchIsSteppedBesideARightOne() {
        Driver app;
        openTab(app, "Search");
        app.click("Run");
        VERIFY_CONTAINS(app.shownText(), "no fault in 500 graphs");
        VERIFY_CONTAINS(app.shownText(), "On this problem, with Straight-line distance: It expands 5 nodes.");

        runCode(app, editorOf(app).toPlainText().replace("g + cost + h(child)", "g + cost"));
        VERIFY_CONTAINS(app.shownText(), "Not a correct A*: it does not use h");
        VERIFY_CONTAINS(app.shownText(), "Step 2 takes A at f = 1 + 1 = 2, but A* takes G first");
        VERIFY_CONTAINS(app.tableText("Order of expansion"), "Your code S 0+0=0 A 1+1=2");
        app.choose("Check it as", "UCS");
        VERIFY_CONTAINS(app.shownText(), "It passes as uniform-cost search");

        app.click("Sliding tiles");
        VERIFY_CONTAINS(app.shownText(), "It passes as uniform-cost search");
        app.click("Romania");
        app.click("Practice");
        QCOMPARE(app.find<QComboBox>("Algorithm").currentText(), "Uniform-cost");

        app.click("Compare");
        app.choose("Algorithm", "Your UCS", 1);
        app.choose("Algorithm", "A*");
        app.press(Qt::Key_End);
        QCOMPARE(app.window.player().moment(0).snapshot->counters.expanded, 5U);
        QCOMPARE(app.window.player().moment(1).snapshot->counters.expanded, 12U);
    }

    void aSearchIsCheckedAsWhatItIsNamedAndCanBeFoundAgain() {
        Driver app;
        openTab(app, "Search");
        app.click("Run");
        runCode(app,
                "def bfs(graph, start, goal):\n paths = [[start]]\n while paths: graph[paths[0][-1]].keys()");
        QCOMPARE(app.window.document().run().algorithm, Algorithm::Bfs);
        VERIFY_CONTAINS(app.shownText(), "line 3: bfs does not end");
        for (const char* script : {"breadth_first.py", "my_search.py"}) {
            app.click("Examples and more");
            app.trigger(script);
        }
        VERIFY_CONTAINS(editorOf(app).toPlainText(), "while paths");
    }

    void aProblemWorksOnEveryPage() {
        Driver app;
        openTab(app, "Problem");
        app.click("Run");
        VERIFY_CONTAINS(app.shownText(), "It runs, and has 20 states");
        app.click("Heuristics");
        VERIFY_CONTAINS(app.shownText(), "It overestimates none of the 20 states");
        for (const char* page : {"Practice", "Compare", "Explore"}) {
            app.click(page);
            QCOMPARE(app.window.page().error() + app.window.player().frame().error, "");
        }
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 5");

        app.click("Edit my_problem.py");
        const QString right = editorOf(app).toPlainText();
        runCode(app, QString(right).replace("n + 1, 1", "n + 1, -1"));
        VERIFY_CONTAINS(app.shownText(), "Expanding 1 gave a move that costs -1");
        for (const char* page : {"Heuristics", "Practice", "Compare", "Explore", "Your code"}) {
            app.click(page);
            VERIFY_CONTAINS(app.shownText(), "costs -1");
        }
        runCode(app, right);
        app.click("Show as a graph");
        QCOMPARE(app.window.document().problem()->placeCount(), 20);
    }

    void aHeuristicsOwnGoalAndFormCanBeChosen() {
        Driver app("tiles 2x3");
        openTab(app, "Heuristic");
        runCode(app, "def h(b): return sum(t not in (0, i) for i, t in enumerate(b))");
        VERIFY_CONTAINS(app.shownText(), "Not admissible, as it is called here");
        app.click("Use its goal");
        VERIFY_CONTAINS(app.shownText(), "It equals Hamming");
        app.click("Board form");
        app.trigger("A flat tuple");
        VERIFY_CONTAINS(app.shownText(), "h gets a flat tuple: (");
    }

    void theVerdictIsOfThePastedFunctionUntilThatIsDeleted() {
        Driver app;
        openTab(app, "Heuristic");
        const QString starter = editorOf(app).toPlainText();
        runCode(app, starter + "\ndef mine(city): return 1000\n");
        VERIFY_CONTAINS(app.shownText(), "mine gets a state like 'Arad'");
        runCode(app, starter);
        VERIFY_CONTAINS(app.shownText(), "heuristic gets a state");
        QCOMPARE(app.window.document().scripts().choices("romania").size(), 1U);
        QVERIFY(editorOf(app).hasFocus()); // where Ctrl+S saves the code
    }

    void printedTextKeepsToItsScriptAndCanBeClosed() {
        Driver app;
        openTab(app, "Heuristic");
        runCode(app, "def h(city):\n print('hello')\n return 0");
        app.click("Explore");
        QTRY_VERIFY(app.shownText().contains("Python printed: hello"));
        app.click("Close the printed text");
        QVERIFY(!app.shownText().contains("Python printed"));
        app.click("Your code");
        app.click("Examples and more");
        app.trigger("romania_one_hint.py");
        QVERIFY(app.findAll("Printed output").isEmpty());
    }

    void pastedCodeRunsOnlyOnceTheUserSaysAsWhat() {
        const QTemporaryDir folder;
        Driver app;
        QApplication::clipboard()->setText("open(r'" + folder.filePath("ran") +
                                           "', 'w')\ndef h(city): return 7");
        Answerer answerer;
        app.trigger("Paste");
        VERIFY_CONTAINS(answerer.questions.join(' '), "As what should it run?");
        QVERIFY(!QFile::exists(folder.filePath("ran")));
        answerer.answers << "heuristic";
        app.trigger("Paste");
        QVERIFY(QFile::exists(folder.filePath("ran")));
    }

    void aLessonsProblemLoadsAfterConsent() {
        Driver app(readLessonFile(dataPath("own-code-version-2.searchlab")));
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Code in this lesson").toPlainText(), "def successors");
        VERIFY_CONTAINS(app.shownText(), "count.py has not been run");
        app.click("Run this code");
        VERIFY_CONTAINS(app.shownText(), "It starts at 3");
        QVERIFY(!app.window.isWindowModified());
    }

    void theLabReportNeedsCodeAndIsAPdf() {
        Driver app("tiles 123/405");
        VERIFY_CONTAINS(errorOf([&] { exportLabReport(app.window.document()); }), "First run some");
        for (const char* tab : {"Heuristic", "Search"}) {
            openTab(app, tab);
            app.click("Run");
        }
        const QByteArray pdf = exportLabReport(app.window.document())({}).encode([] { QTest::qWait(1); });
        QVERIFY(pdf.startsWith("%PDF") && pdf.count("/Type /Page\n") >= 2);
    }
};

SEARCHLAB_TEST(YourCodeTest);

} // namespace searchlab::testing

#include "your_code_test.moc"
