#include "core/engine/solve.hpp"
#include "core/io/any_file.hpp"
#include "core/io/graph/graph_file.hpp"
#include "core/io/grid/scenario.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTemporaryDir>

namespace searchlab::testing {

class AnyFileTest : public QObject {
    Q_OBJECT

    static ProblemPtr open(const QString& text, const ProblemPtr& current = {}) {
        return openText(text, current).lesson.scenes[0].problem;
    }

    static QString gridIn(const QString& text) {
        Warnings warnings;
        return writeGrid(*readGrid(text, {}, warnings)).trimmed().replace('\n', '/');
    }

    static QString movingAiMap() { return "type octile\nheight 2\nwidth 3\nmap\n.@.\n.GS\n"; }

    /// Text of every format, with the kind of problem that it holds.
    static QList<std::pair<QString, QString>> samples() {
        return {
            {"3\n 0 1 3\n 4 2 5\n 7 8 6\n", "tiles"},
            {"# This puzzle is solvable\n3\n1 2 3 # top\n8 4 0\n7 6 5\n", "tiles"},
            {"724506831", "tiles"},
            {"2x2:1,2,0,3", "tiles"},
            {"3x3n2:3,7,2,6,5,1,8,4,9", "twiddle"},
            {"4 1 3\n5 2 6\n7 8 9", "twiddle"},
            {"1 2 7\n2 3 40\n3 1 2", "graph"},
            {"# roads\n# more\nA,B,2.5\nB,G,1\nEND OF INPUT", "graph"},
            {"node;x;y;h\nA;1;2;3,5\nB;2;2;0\n\nfrom;to;cost\nA;B;1", "graph"},
            {",A,B,C\nA,0,1,-1\nB,1,0,3\nC,-1,3,0", "graph"},
            {"A,3,B:1,C:2\nB,1,C:1\nC,0", "graph"},
            {"digraph { node [shape=box] a -> {b \"c\"} [label=<2>] /* x */ a [pos=\"1,2\" h=1] }", "graph"},
            {"<graphml><key id='w' attr.name='weight'/><graph><node id='a'/><edge source='a' "
             "target='a'><data key='w'>1</data></edge></graph></graphml>",
             "graph"},
            {"graph: \"\"\"\nstart_state: A\ngoal_states: G\nA go G 2\n\"\"\"\nheuristic: \"\"\"\nA "
             "1\n\"\"\"",
             "graph"},
            {"% map\narc(s, 'a b', 2).\narc('a b', g, 1).\nh(s, 3).\ngoal(g).\nl(X, Y) :- arc(Y, X, _).",
             "graph"},
            {"S A {'weight': 2}\nA G {}", "graph"},
            {"S 1\nA {'weight': 2}\nA 0", "graph"},
            {"A\nG\nS: A,2 G,9\nA: G,1\nG:", "graph"},
            {"start: S\ngoal: G\nS 2\nG 0\nS G 2", "graph"},
            {"Id,Label\n0,S\n1,G\n\nSource,Target,Type,Label,Weight\n0,1,Directed,2,1", "graph"},
            {"1 2 3\n4   6\n7 5 8", "tiles"},
            {"layout: \"\"\"\n%%%%\n%P-.\n%%%%%\n\"\"\"", "grid"},
            {"%%%%%\n%P .%\n%%%%%", "grid"},
            {"S.#\n.2G", "grid"},
            {"#;#;#\nS;;G", "grid"},
            {movingAiMap(), "grid"},
            {readTextFile(dataPath("lesson-version-1.searchlab")), "graph"}};
    }

private slots:
    void formatsAreToldByContent() {
        for (const auto& [text, kind] : samples()) {
            QVERIFY2(open(text)->kind() == kind, qPrintable(text));
        }
        QCOMPARE(solve(*open(samples()[1].first), RunSpec{}).cost, 1);
    }

    void aBrokenBoardIsNotTakenForAGraph() {
        VERIFY_CONTAINS(errorOf([] { open("1 2 3\n4 5 5\n7 8 0"); }), "5 appears twice");
        VERIFY_CONTAINS(errorOf([] { open("3\n1 2 3\n4 5\n7 8 0"); }), "Line 3 has 2 numbers");
        VERIFY_CONTAINS(errorOf([] { open("2x2:2,1,4,3"); }), "Sixteen");
        VERIFY_CONTAINS(errorOf([] { open("3x3n2#123456"); }), "random seed");
    }

    void estimatesGoToTheOpenGraph() {
        const ProblemPtr problem = open("Arad 7\nSibiu 5", problemFrom("romania"));
        QCOMPARE(prepareRun(*problem, {}).heuristic->estimate(problem->start()), 7);
        VERIFY_CONTAINS(errorOf([&] { open("Arad,Sibiu,1\nSibiu,Deva,x", problem); }), "The cost “x”");
    }

    void everyWayOfDrawingAGridReadsAlike() {
        for (const char* text : {"#####\n#S.G#\n#####", "My maze\n\n  #####  \n  #A B#\n  #####\n\n",
                                 "%%%%%\n%Po.%\n%%%%%", "Maze;;;;\n#;#;#;#;#\n#;S;;G;#\n#;#;#;#;#\n;;;;",
                                 "# # # # #\n# S . G #\n# # # # #", "1,1,1,1,1\n1,S,0,G,1\n1,1,1,1,1"}) {
            QCOMPARE(gridIn(text), "#####/#S.G#/#####");
        }
        QCOMPARE(gridIn(movingAiMap() + "\nA note on the map\n"), "S#G/...");
    }

    void gridFaultsNameTheirLine() {
        VERIFY_CONTAINS(errorOf([] { gridIn("S..\n.#\n..G"); }),
                        "Line 2: This row has 2 cells, but the grid is 3 wide");
        VERIFY_CONTAINS(errorOf([] { gridIn("S..\n.?.\n..G"); }), "Line 2: “?” in column 2");
        VERIFY_CONTAINS(errorOf([] { gridIn(movingAiMap().chopped(4)); }), "ends after 1 of its 2 rows");
        VERIFY_CONTAINS(errorOf([] { gridIn(movingAiMap() + "...\n"); }), "Line 7: The map goes on");
        VERIFY_CONTAINS(errorOf([] { gridIn("type octile\nheight 99999999\nwidth 9\nmap\n."); }),
                        "4096 cells a side");
        VERIFY_CONTAINS(errorOf([] { gridIn(QString(4097, '.')); }), "4096 cells a side");
        VERIFY_CONTAINS(errorOf([] { problemFrom("grid maze --from 0,0"); }), "The start: 0,0 is a wall");
        VERIFY_CONTAINS(errorOf([] { problemFrom("grid maze 9x9 --to 9,1"); }), "off the grid");
        VERIFY_CONTAINS(errorOf([] { problemFrom("grid maze --moves 6"); }), "4 or 8");
    }

    void aScenarioFindsItsMap() {
        const QTemporaryDir folder;
        const QString queries =
            "version 1\n0\tmaps/bay.map\t3\t2\t0\t0\t0\t1\t1\n0\tmaps/bay.map\t3\t2\t2\t0\t0\t0\t4\n";
        writeTextFile(folder.filePath("q.scen"), queries);
        VERIFY_CONTAINS(errorOf([&] { openFile(folder.filePath("q.scen")); }),
                        "“bay.map”, which is not in the same folder");
        writeTextFile(folder.filePath("bay.map"), movingAiMap());
        const auto problem = std::dynamic_pointer_cast<const GridProblem>(
            openFile(folder.filePath("q.scen")).lesson.scenes[0].problem);
        QCOMPARE(problem->from(), 2);
        for (const Query& query : readScenario(*problem, queries)) {
            QCOMPARE(solve(*query.problem, RunSpec{}).cost, query.cost);
        }
        VERIFY_CONTAINS(errorOf([&] { readScenario(*problem, queries + "0 bay.map 3 2 1 0 0 0 1"); }),
                        "Line 4: 1,0 is a wall");
    }

    /// Damaged text is refused or gives a problem that saves and opens again. SEARCHLAB_FUZZ_ROUNDS asks for
    /// more.
    void damageNeverBreaksAReader() {
        const QStringList splinters{"\n",  ",",   ";", "\t", " ",    "\"",   "'", "{",
                                    "}",   "[",   "<", ">",  "->",   "-1",   "0", "1e999",
                                    "nan", "inf", "#", "\\", "\n\n", "from", "é", "99999999999"};
        const auto all = samples();
        Random random(1);
        for (int round = std::max(3000, qEnvironmentVariableIntValue("SEARCHLAB_FUZZ_ROUNDS")); round > 0;
             --round) {
            QString text = random.pick(all).first;
            for (int cuts = random.between(1, 4); cuts > 0; --cuts) {
                const auto somewhere = [&] { return static_cast<qsizetype>(random.below(text.size() + 1)); };
                const QString patch = random.below(2) == 0 ? random.pick(splinters)
                                                           : text.mid(somewhere(), random.between(0, 12));
                const qsizetype at = somewhere();
                text = text.first(at) + patch + text.mid(at + random.pick(std::vector{0, 1, 1, 3, 1000}));
            }
            Lesson lesson;
            if (errorOf([&] { lesson = openText(text).lesson; }) == "no error") {
                const QString saved = writeLesson(lesson);
                QString again;
                const QString error = errorOf([&] { again = writeLesson(parseLesson(saved)); });
                QVERIFY2(again == saved, qPrintable(text + '\n' + error));
            }
        }
    }
};

SEARCHLAB_TEST(AnyFileTest);

} // namespace searchlab::testing

#include "any_file_test.moc"
