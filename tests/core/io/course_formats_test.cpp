#include "core/io/board_text.hpp"
#include "tests/core/io/opened_text.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class CourseFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void prologFacts() {
        const QString program = "% A map.\n:- dynamic h/2.\narc(s, 'St Ives', 2). arc('St Ives', g, 1.5).\n"
                                "/* arc(s, g, 1). */\nh(s, 3).\nh('St Ives', 1).\nh(g, 0).\nh(_, 0).\n"
                                "start('St Ives').\ngoal(s).\ngoal(g).\npath(X, X, []).\n"
                                "path(X, Y, [Z|P]) :-\n  arc(X, Z, _),\n  path(Z, Y, P).\n";
        VERIFY_OPENS_AS(program, "s>St Ives 2, St Ives>g 1.5");
        QCOMPARE(endsAndEstimatesIn(*openedGraph(program)), "St Ives to s g; s=3 St Ives=1 g=0");
        VERIFY_OPENS_AS(program + "step(A, B, C) :- arc(A, B, C) ; arc(B, A, C).",
                        "s-St Ives 2, St Ives-g 1.5");
        VERIFY_OPENS_AS(program + "before(X, Y) :- arc(Y, X, _).", "s>St Ives 2, St Ives>g 1.5");
        for (const char* rules :
             {"arc(X, Y, C) :- arc(Y, X, C).", "go(X, Y) :- arc(X, Y, _).\ngo(X, Y) :- arc(Y, X, _)."}) {
            VERIFY_OPENS_AS(program + rules, "s-St Ives 2, St Ives-g 1.5");
        }
        VERIFY_OPENS_AS("link(s,a).\nlink(a,g).", "s>a 1, a>g 1");
        VERIFY_OPENS_AS("road(s, 2, a).\nroad(a, 3, g).", "s-a 2, a-g 3");
        VERIFY_CONTAINS(openedAs("arc(s, a, 2).\narc(a, b, 1)\narc(b, g, 1)."),
                        "Line 2: This is not a plain fact");
        VERIFY_CONTAINS(openedAs("arc(s, a, 2).\narc(a, b, far)."), "Line 2: The cost “far” is not a number");
        VERIFY_CONTAINS(openedAs("fib(0, 0).\nfib(1, 1)."), "none of its facts are edges");
    }

    void listsOfNetworkxAndGephi() {
        for (const char* text :
             {"S A {'weight': 2}\nA G {'color': 'red', 'weight': 1.5}",
              "S,A,{'weight': 2}\nA,G,{'weight': 1.5}",
              "#x.py\n# GMT Mon\n# \nS 1\nA {'weight': 2}\nA 1\nG {'weight': 1.5}\nG 0",
              "Source,Target,Type,Id,Label,Weight\nS,A,Undirected,0,,2\nA,G,Undirected,1,,1.5",
              "Source,Target,Type,Id,Label,Weight\nS,A,Undirected,0,2,1\nA,G,Undirected,1,1.5,1",
              "from,to,type,km\nS,A,lane,2\nA,G,ferry,1.5",
              "Id,Label\n0,S\n1,A\n2,G\n\nSource,Target,Weight\n0,1,2\n1,2,1.5",
              "from,to,weight,cost\nS,A,7,2\nA,G,7,1.5"}) {
            VERIFY_OPENS_AS(text, "S-A 2, A-G 1.5");
        }
        VERIFY_OPENS_AS("Source,Target,Type,Weight\nS,A,Directed,2\nA,G,Undirected,1", "S>A 2, A-G 1");
        VERIFY_CONTAINS(warningsOnOpening("from,to,weight,cost\nS,A,7,2"),
                        "Line 1: The cost is read from “cost”, and not from “weight”.");
        VERIFY_CONTAINS(openedAs("S 2\nA {}\nA 0"), "Line 3: Another neighbour is due");
    }

    void aTableOfNodesLabelsTheOpenGraph() {
        const ProblemPtr edges = openedGraph("Source,Target\n0,1\n1,2");
        const GraphProblemPtr labelled = openedGraph("Id,Label,timeset\n0,S,\n1,A,\n2,G,", edges);
        QCOMPARE(edgesIn(labelled->graph()), "S-A 1, A-G 1");
        QCOMPARE(endsAndEstimatesIn(*openedGraph("Id,Label,h\n0,S,2\n1,A,1\n2,G,0", labelled)),
                 "S to G; S=2 A=1 G=0");
        VERIFY_CONTAINS(openedAs("Id,Label\n0,S\n1,A"), "has nodes but no edges");
    }

    void listsOfNeighbours() {
        for (const char* text :
             {"S A B\nA G\nB\nG", "S: A B\nA: G\nB:", "S: A, B\nA: G", "S,A,B\nA,G\nB\nG"}) {
            VERIFY_OPENS_AS(text, "S-A 1, S-B 1, A-G 1");
        }
        VERIFY_OPENS_AS("0 1 2\n1 2\n2", "0-1 1, 0-2 1, 1-2 1");
        VERIFY_OPENS_AS("S -> A, St Ives\nA -> St Ives", "S>A 1, S>St Ives 1, A>St Ives 1");
        const QString space = "#\nA\nS G\nS: A,2 G,9\nA: G,1\nG:";
        VERIFY_OPENS_AS(space, "S>A 2, S>G 9, A>G 1");
        QCOMPARE(endsAndEstimatesIn(*openedGraph(space)), "A to S G;");
    }

    void listsOfEdgesAreNoListsOfNeighbours() {
        VERIFY_OPENS_AS("4\n3\n0 1 2\n1 2 1\n2 3 4", "0-1 2, 1-2 1, 2-3 4");
        QCOMPARE(edgesIn("4\n3\n0 1\n1 2\n2 3"), "0-1 1, 1-2 1, 2-3 1");
        VERIFY_OPENS_AS("Ely -> \"St Ives\" 2\n\"St Ives\" -> Rye 3\nRye -> \"Le Mans\" 4",
                        "Ely>St Ives 2, St Ives>Rye 3, Rye>Le Mans 4");
        VERIFY_CONTAINS(openedAs("Ely -> Rye 1\nRye -> Wye 2\nWye -> St Ives 3"),
                        "Put a name with spaces in quotes");
    }

    void neighboursKeepTheirLongNames() {
        VERIFY_OPENS_AS("Ely -> St Ives 2 Rye 5\nSt Ives -> \"Le Mans\" 3",
                        "Ely>St Ives 2, Ely>Rye 5, St Ives>Le Mans 3");
        VERIFY_OPENS_AS("Room 1: Room 2, Hall\nRoom 2: Hall",
                        "Room 1-Room 2 1, Room 1-Hall 1, Room 2-Hall 1");
        VERIFY_OPENS_AS("\"S: A, B\"\nA: G", "S-A 1, S-B 1, A-G 1");
    }

    void underAHeaderAnyNameIsTaken() {
        VERIFY_OPENS_AS("from,to\nSt.Louis(MO),Gary(IN)", "St.Louis(MO)-Gary(IN) 1");
        VERIFY_OPENS_AS("Moves\nfrom;to;cost\n[[1 2][3 0]];b;3", "[[1 2][3 0]]-b 3");
        VERIFY_OPENS_AS("from,to\nStart: home,a:1\na:1,Goal: work", "Start: home-a:1 1, a:1-Goal: work 1");
        QCOMPARE(endsAndEstimatesIn(*openedGraph("from,to,cost\nA,B,1\nB,C,1\nStart: C,,\nGoal: A,B")),
                 "C to A B;");
        for (const char* title : {"\"\"\"\nfrom, to, cost\n\"\"\"", "# from, to",
                                  "from data import source, target", "Roads from town to town"}) {
            VERIFY_OPENS_AS(title + QString("\ngraph = {'S': ['G']}"), "S>G 1");
        }
    }

    void startAndGoalsMayHeadAList() {
        QCOMPARE(endsAndEstimatesIn(
                     *openedGraph("start_state: B\ngoal_states: A C\nA 0\nB 2\nC 0\nA B 2.0\nB C 3.0")),
                 "B to A C; A=0 B=2 C=0");
        QCOMPARE(endsAndEstimatesIn(*openedGraph("Start = St Ives\nEly,St Ives,2\nSt Ives,Wye,1\nGoal: Ely")),
                 "St Ives to Ely;");
        VERIFY_OPENS_AS("start: a b\na: goal\nb: goal", "start-a 1, start-b 1, a-goal 1, b-goal 1");
        QCOMPARE(endsAndEstimatesIn(*openedGraph("A B 2\nB C 3\nstart C\ngoal B")), "C to B;");
        VERIFY_OPENS_AS("Start: A 3\nA: Goal 2", "Start-A 3, A-Goal 2");
    }

    void mazesWithDashesAndInTests() {
        for (const char* text : {"# # # #\n# S - G\n# # # #", "####\n#S-G\n####", "%%%%\n%P-.\n%%%%",
                                 "class: \"PacmanSearchTest\"\n# a remark\nlayout: \"\"\"\n%%%%\n%P "
                                 ".\n%%%%\n\"\"\"\nleewayFactor: \"1.1\""}) {
            VERIFY_OPENS_AS(text, "####/#S.G/####");
        }
        VERIFY_OPENS_AS("# ------\n# roads\n# ------\nA B 1", "A-B 1");
        VERIFY_CONTAINS(openedAs("a: \"b\"\nlayout: \"\"\"\n%%%\n%P?\n\"\"\""), "Line 4: “?” in column 3");
    }

    void boardsWithDashesOrAGap() {
        for (const char* text :
             {"1-2-3\n4-_-6\n7-5-8", "1-2-3-4-0-6-7-5-8", "1 - 2 - 3\n4 - 0 - 6\n7 - 5 - 8",
              "1 2 3\n4 - 6\n7 5 8", "1 2 3\n4   6\n7 5 8", "|1|2|3|\n|4| |6|\n|7|5|8|",
              "[[1, 2, 3], [4, \" \", 6], [7, 5, 8]]", "[1, 2, 3, 4, None, 6, 7, 5, 8]",
              "('1', '2', '3', '4', '', '6', '7', '5', '8')"}) {
            VERIFY_OPENS_AS(text, "tiles 123406758 to 123456780");
        }
        VERIFY_CONTAINS(errorOf([] { parseBoard("1 2 3\n4 -5 6\n7 8 0"); }), "“-5” in line 2 is not a tile");
    }

    void aBoardMayHaveItsSizeOrItsGoalBesideIt() {
        for (const char* text : {"2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n",
                                 "Start:\n2 8 3\n1 6 4\n7 _ 5\nGoal state:\n1 2 3\n8 _ 4\n7 6 5",
                                 "goal: 1 2 3 8 0 4 7 6 5\nstart: 2 8 3 1 6 4 7 0 5"}) {
            VERIFY_OPENS_AS(text, "tiles 283164705 to 123804765");
        }
        VERIFY_OPENS_AS("3 3\n1 2 3\n4 0 6\n7 5 8", "tiles 123406758 to 123456780");
        VERIFY_OPENS_AS("3 3\n1 2 3\n2 3 6\n3 1 8", "1-2 3, 2-3 6, 3-1 8");
        VERIFY_OPENS_AS("1 2\n3 4\n\n2 3\n4 5", "1-2 1, 3-4 1, 2-3 1, 4-5 1");
    }

    void narrowMazesAreNoEdges() {
        VERIFY_OPENS_AS("S 0 0\n1 1 0\nG 0 0", "S../##./G..");
        VERIFY_OPENS_AS("0,0,0\n1,1,0\n0,0,0\n", "S../##./G..");
        VERIFY_OPENS_AS("S 0 1\n0 1 1\n1 G 1", "S-0 1, 0-1 1, 1-G 1");
        VERIFY_CONTAINS(warningsOnOpening("layout: \"\"\"\n%P.%\n\"\"\"\ncostFn: \"lambda pos: 2\""),
                        "Line 4: Code is not run, so costFn");
    }

    void otherWaysToListEdges() {
        VERIFY_OPENS_AS("x=0,x=1\nx=1,x=2", "x=0-x=1 1, x=1-x=2 1");
        VERIFY_OPENS_AS("x=0 -> x=1 7\nx=1 -> x=2 3", "x=0>x=1 7, x=1>x=2 3");
        VERIFY_OPENS_AS("S -> A (2)\nS -> G (5)", "S>A 2, S>G 5");
        VERIFY_OPENS_AS("u,v,key,oneway,length\n1,2,0,False,2\n2,3,0,True,4", "1-2 2, 2>3 4");
        VERIFY_OPENS_AS("graph LR\nS --> A\nS --> G", "S>A 1, S>G 1");
        VERIFY_CONTAINS(openedAs("graph LR\nS -->|2| A\nA -->|5| G"), "Line 1: This looks like Mermaid");
        VERIFY_CONTAINS(openedAs("S-A: 2\nS-G: 5"), "part its two nodes with a space or a comma");
        VERIFY_OPENS_AS("digraph { S -> A [label=2]; S -> G [label=\"∞\"] }", "S>A 2");
    }

    void aLongRowIsBlamedItself() {
        VERIFY_CONTAINS(openedAs("S...\n.#.\n..G"), "Line 1: This row has 4 cells, but the grid is 3 wide");
        VERIFY_CONTAINS(openedAs("%%%% %\n%P .%\n%%%%%"), "Line 1: This row has 6 cells");
        VERIFY_CONTAINS(errorOf([] { parseBoard("1 2 3 9\n4 5 6\n7 8 0"); }),
                        "Line 1 has 4 numbers, but line 2 has 3");
        VERIFY_CONTAINS(openedAs("A,B,1,5\nB,C,1\nC,D,2"), "Line 1: This row has 4 cells");
        VERIFY_CONTAINS(openedAs("0 1 0 0 7\n1 0 2 0\n0 2 0 3\n0 0 3 0"), "Line 1: This row has 5");
        VERIFY_CONTAINS(warningsOnOpening("%%%%%%\n%P .%\n%%%%%"),
                        "Line 1: This row is longer than the others");
    }

    void textThatFitsNoFormatIsRefused() {
        const QList<std::pair<QString, QString>> faults{
            {"link(s, a)\nlink(a, g)", "Line 1: “link(s” does not look like a node's name"},
            {"Dear all, the sheet is due on Monday at noon.\nAs ever, ask if you are stuck.", "Line 1"},
            {"Keep the linker from using the path to it\nin place of its name and so on too", "Line 1"},
            {"version = 1.1", "Line 1: “=” does not look like"},
            {"buy milk\nwalk dog", "Line 1: This reads as text"},
            {"int a;\nint b=2;", "Line 2: “b=2” does not look like"},
            {"#include <map>\nint main", "Line 1: This looks like a program"},
            {"Creator \"x\"\ngraph\n[\n node [ id 1 ]\n]", "Line 2: This looks like GML"},
            {"*Vertices 2\n1 \"a\"\n2 \"b\"\n*Arcs\n1 2 5", "Line 1: This looks like Pajek"},
            {"1 Ely\n2 Rye\n#\n1 2", "Line 3: This looks like the Trivial Graph Format"}};
        for (const auto& [text, error] : faults) {
            VERIFY_CONTAINS(openedAs(text), "Refused. " + error);
        }
        VERIFY_OPENS_AS("Berlin,Frankfurt (Oder),90\nFrankfurt (Oder),Halle(Saale),200",
                        "Berlin-Frankfurt (Oder) 90, Frankfurt (Oder)-Halle(Saale) 200");
        VERIFY_OPENS_AS("Berlin,Frankfurt (Oder)", "Berlin-Frankfurt (Oder) 1");
        VERIFY_OPENS_AS("arad sibiu\nsibiu deva\niasi neamt", "arad-sibiu 1, sibiu-deva 1, iasi-neamt 1");
        VERIFY_OPENS_AS("# graph = {\ngraph = {'S': ['G']}", "S>G 1");
        VERIFY_OPENS_AS("nodes = (A, B)\nA,B,2", "A-B 2");
        VERIFY_OPENS_AS("from,to\nlink(s,a;b", "link(s-a;b 1");
    }
};

SEARCHLAB_TEST(CourseFormatsTest);

} // namespace searchlab::testing

#include "course_formats_test.moc"
