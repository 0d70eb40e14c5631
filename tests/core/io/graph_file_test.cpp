#include "core/io/graph/graph_draft.hpp"
#include "core/io/graph/graph_file.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/graph_text.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class GraphFileTest : public QObject {
    Q_OBJECT

    static QString warningsOf(const QString& text) {
        Warnings warnings;
        readGraph(text, {}, warnings);
        return warnings.all().join('\n');
    }

    static QString estimatesOf(const GraphProblem& problem) {
        QStringList all;
        for (const Graph::Place& place : problem.graph().places()) {
            all << place.name + '=' + (place.estimate ? QString::number(*place.estimate) : "?");
        }
        return all.join(' ');
    }

private slots:
    void everyWayOfWritingAGraphReadsAlike() {
        for (
            const char* text : {
                "Ely,Rye,2\nRye,St Ives,1.5\nSt Ives,Wye,30",
                "Ely Rye 2\nRye \"St Ives\" 1.5\n'St Ives' Wye 30\nEND OF INPUT\nnotes",
                "Ely   Rye       2\nRye   St Ives   1,5\nSt Ives  Wye   30\n",
                "Ely\tRye\t2\nRye\tSt Ives\t1,5\n\nSt Ives\tWye\t30\n",
                "Roads, 2024 survey;;\n;;\nVon;Bis;Minuten\nEly;Rye;2\nRye;St Ives;1,5\nSt Ives;Wye;30\n;;\n",
                "sep=;\n;cost (km);To;From\n;2;Rye;Ely\n;1,5;St Ives;Rye\n;30;Wye;St Ives",
                "\"source\",\"target\",\"minutes\"\n\"Ely\",\"Rye\",\"2\"\nRye,St Ives,\"1,5\"\nSt "
                "Ives,Wye,30,\n",
                "| from | to | cost |\n|---|---|---|\n| Ely | Rye | 2 |\n| Rye | St Ives | 1.5 |\n| St Ives "
                "| Wye | 30 |",
                "# roads\n('Ely', 'Rye', 2),\n('Rye', 'St Ives', 1.5),\n('St Ives', 'Wye', 30),\n",
                "4 3\nEly -- Rye 2\nRye -- \"St Ives\" 1.5 # ferry\n\"St Ives\" -- Wye 30",
                "Ely,Rye,2\nRye,Ely,2\nrye,St Ives,1.5\nst_ives,Wye,30",
                "Distances\n,Ely,Rye,St Ives,Wye\nEly,0,2,0,0\nRye,2,0,1.5,0\nSt "
                "Ives,0,1.5,0,30\nWye,0,0,30,0",
                "```\nEly,town,Rye,St Ives,Wye\n0,Ely,2,-1,-1\n2,Rye,0,1.5,-1\n-1.00,St "
                "Ives,1.5,0,30\n-1,Wye,-1,30,0\n```",
                "\"# Roads: from\",\"to\",\"km\"\nEly,Rye,2\nRye.,St Ives,1.5\nSt Ives,Wye,30",
                "town;Ely;Rye;St Ives;Wye\nWye;;;30\nEly\nRye;2\nSt Ives;;1,5",
                "Ely,Rye,St Ives,Wye\n0,2,inf,inf\n2,0,1.5,inf\ninf,1.5,0,30\ninf,inf,30,0",
                "Ely, Rye:2\nRye, St Ives:1.5\nSt Ives, Wye:30\nWye",
                "Ely,Rye,2\nRye,Ely,2,St Ives,1.5\nSt Ives,Rye,1.5,Wye,30",
                "/* roads */ strict graph G { edge [weight=2]; Ely -- Rye\n s [label=\"St\\nIves\"] edge "
                "[weight=\"\"] Rye:n -- s [label=<<b>1.5</b>>; color=red] subgraph { s -- Wye [label=30] } }",
                "\n<?xml version='1.0' encoding='UTF-16'?><graphml><key id='d' for='edge' "
                "attr.name='Weight'><default>2</default></key><key id='n' for='node' attr.name='label'/>"
                "<graph edgedefault='undirected'><edge source='Ely' target='Rye'/><node id='Ely'/><node "
                "id='Rye'/><node id='s'><data key='n'>St Ives</data></node><node id='Wye'/>"
                "<edge source='Rye' target='s'><data key='d'>1.5</data></edge><edge source='s' "
                "target='Wye'><data key='d'>3e1</data></edge></graph></graphml>",
            }) {
            QString edges;
            const QString error = errorOf([&] { edges = edgesIn(text); });
            QVERIFY2(edges == "Ely-Rye 2, Rye-St Ives 1.5, St Ives-Wye 30",
                     qPrintable(text + ("\n" + edges + error)));
        }
    }

    void encodingsReadAlike() {
        const QString text = "Århus;Køge;2\r\nKøge;Ærø;3\r\n";
        const QByteArray utf16(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
        for (const QByteArray& bytes :
             QList<QByteArray>{text.toLatin1(), "\xef\xbb\xbf" + text.toUtf8(), utf16}) {
            QCOMPARE(edgesIn(decodeText(bytes)), "Århus-Køge 2, Køge-Ærø 3");
        }
    }

    void directionsAndNumbers() {
        Options directed;
        directed.add("directed", "");
        QCOMPARE(edgesIn("1 2 3\n2 3 4\n3 1 5\n2 1 3", directed), "1>2 3, 2>3 4, 3>1 5, 2>1 3");
        QCOMPARE(edgesIn("1,2,3\n2,3,4\n3,1,5"), "1-2 3, 2-3 4, 3-1 5");
        QCOMPARE(edgesIn("u v\nv w"), "u-v 1, v-w 1");
        QCOMPARE(edgesIn("A -> B 2\nB <-> C 3"), "A>B 2, B-C 3");
        QCOMPARE(edgesIn("  A B C\nA 0 1 0\nB 0 0 2\nC 3 0 0"), "A>B 1, C>A 3, B>C 2");
        QCOMPARE(edgesIn("0 1 0 0\n1 0 2 0\n0 2 0 3\n0 0 3 0"), "1-2 1, 2-3 2, 3-4 3");
        QCOMPARE(edgesIn("A;B;1.250\nB;C;0,5"), "A-B 1250, B-C 0.5");
        QCOMPARE(edgesIn("A,B,\"1,250\"\nB,C,0.5"), "A-B 1250, B-C 0.5");
        QCOMPARE(edgesIn("digraph { Iași -> {b c} -> d; d -> e [dir=back, label=2]; e -> e [dir=both] }"),
                 "Iași>b 1, Iași>c 1, b>d 1, c>d 1, e>d 2, e-e 1");
    }

    void filesBringTheirOwnEndsAndEstimates() {
        for (
            const char* text : {
                "class: \"GraphSearchTest\"\ndiagram: \"\"\"\n A - B\n\"\"\"\ngraph: \"\"\"\nstart_state: "
                "B\ngoal_states: A\nB 0:B->A A 2.0\n\"\"\"\nheuristic: \"\"\"\nB 1.5\nA 0\n\"\"\"\n",
                "<SEARCH><GRAPH><NODE><NAME>B</NAME><INDEX>0</INDEX><TYPE>START</TYPE><HEURISTICVALUE>1.5</"
                "HEURISTICVALUE></NODE><NODE><NAME>A</NAME><INDEX>1</INDEX><TYPE>GOAL</TYPE>"
                "<HEURISTICVALUE>0.0</HEURISTICVALUE></NODE><EDGE><STARTINDEX>0</STARTINDEX><ENDINDEX>1</"
                "ENDINDEX><COST>2.0</COST></EDGE></GRAPH></SEARCH>",
                R"(digraph { 1 [label="B\nh=1.5", role=start] 2 [label=A, h=0, shape=doublecircle] 1 -> 2 [label=2] })",
                "node,h,role\nB,1.5,start\nA,0,goal\n\nfrom,to,cost,direction\nB,A,2,one-way",
            }) {
            QCOMPARE(edgesIn(text), "B>A 2");
            QCOMPARE(estimatesOf(*graphIn(text)), "B=1.5 A=0");
            QCOMPARE(graphIn(text)->goals(), std::vector{1});
            QCOMPARE(warningsOf(text), "");
        }
    }

    void aNodeAnswersToItsLabelAndItsId() {
        const GraphProblemPtr problem =
            graphIn("graph { n0 [label=Ely]; n1 [label=Rye]; n2 [label=Rye]; n0 -- n1 }");
        QCOMPARE(problem->graph().names(), (QStringList{"Ely", "Rye (n1)", "Rye (n2)"}));
        QCOMPARE(problem->graph().placeNamed("ELY"), 0);
        QCOMPARE(problem->graph().placeNamed("n2"), 2);
    }

    void tablesOfEstimates() {
        const GraphProblemPtr problem = graphIn("Ely,St Ives,2\nSt Ives,Wye,3");
        for (const char* table :
             {"Ely 4.5\nSt Ives 3\nWye 0\nEND OF INPUT", "To Wye\nh;City\n4,5;ELY\n3;St Ives\n0;Wye",
              "h(Ely) = 4.5\nh(St Ives) = 3\nh(Wye) = 0", "Ort,Luftlinie\nWye,0\nEly,4.5\n\"St Ives\",3"}) {
            Warnings warnings;
            QCOMPARE(estimatesOf(*withEstimates(*problem, table, warnings)), "Ely=4.5 St Ives=3 Wye=0");
            QCOMPARE(warnings.all(), QStringList());
        }
        Warnings warnings;
        withEstimates(*problem, "Ely,4\nSt Yves,3\nWye,0", warnings);
        QCOMPARE(warnings.all(),
                 (QStringList{
                     "Line 2: There is an estimate for “St Yves”, which is no node. Did you mean St Ives?",
                     "St Ives has no estimate, so h is 0 there."}));
        VERIFY_CONTAINS(errorOf([&] { withEstimates(*problem, "Ely,four\nWye,0", warnings); }),
                        "Line 1: The estimate “four”");
        VERIFY_CONTAINS(errorOf([&] { withEstimates(*problem, "Ely,4\nEly,5", warnings); }),
                        "Line 2: Ely has two estimates");
    }

    void aTableIsJudgedForItsGoal() {
        const auto promise = [](const QString& estimates) {
            return graphIn("digraph { S -> A -> G; S [h=" + estimates + "] G [h=0] }")
                ->heuristicNamed("")
                .promise;
        };
        QCOMPARE(promise("2] A [h=1"), Promise::Consistent);
        QCOMPARE(promise("2] A [h=0.5"), Promise::Admissible);
        QCOMPARE(promise("2] A [h=1.5"), Promise::Overestimates);
    }

    void slipsAreWarnedOf() {
        VERIFY_CONTAINS(warningsOf("A,B,2\nB,C,1\nB,A,3"),
                        "Line 3: B to A costs 3, but the way back costs 2 on line 1.");
        VERIFY_CONTAINS(warningsOf(",A,B,C\nA,0,1,2\nB,1,0,3\nC,2,4,0"),
                        "Line 3: B to C costs 3, but the way back costs 4");
        VERIFY_CONTAINS(warningsOf("graph {\na -- b [label=2]\nb -- c }"), "Line 3: This edge has no cost");
        VERIFY_CONTAINS(warningsOf("graph { a -- b [label=\"5 km\"] }"), "is read as a cost of 5");
        VERIFY_CONTAINS(warningsOf("A,G,1\nS,A,1"),
                        "starts at S.\nNo goal is given, so the search looks for G.");
    }

    void faultsNameTheirLineAndCause() {
        const QList<std::pair<QString, QString>> faults{
            {"A,B,1\nB,C,x\nC,D,2", "Line 2: The cost “x” is not a number"},
            {"A,B,1O\nB,C,1\nC,A,2", "Line 1: The cost “1O” is not a number"},
            {"A,B,1\n\nB,C,-2", "Line 3: The cost -2 is negative"},
            {"A,B,1\nB,C\nC,D,2", "Line 2: This row has 2 cells"},
            {"A,B,1\nB,C,1,5\nC,D,2", "Line 2: This row has 4 cells"},
            {"St Ives Rye 1\nRye Ely 2\nEly Wye 3",
             "Line 1: This row has 4 cells, but the others have 3. Put a name with spaces in quotes"},
            {"A,B,\"1,250\"\nB,C,7", "Line 1: “1,250” could be 1250 or 1.25"},
            {"from,to,time,toll\nA,B,1,2", "Line 1: The cost could be under “time” or “toll”"},
            {"0 1 5\n1 0 2\n5 2 0", "could be a matrix or three edges"},
            {",A,B,C\nA,0,1,2\nB,1,0,3\nD,2,3,0", "Line 4: No column is headed “D”"},
            {",A,B,C\nA,0,1,2\nB,1,0,3", "without a row for C"},
            {"A,B,1\n\"B\nC\",D,2", "Line 2: A quotation mark is not closed"},
            {"A,?,B:1\nB,2,C:1\nC,1,A:1", "Line 1: Like the others"},
            {"Ely 4\nRye 3", "table of estimates"},
            {"", "There is no graph here"},
            {"digraph {\na -- b }", "Line 2: A digraph's edges are written ->"},
            {"graph {\na -- b [label=\"2]\n}", "Line 2: This quotation mark is never closed"},
            {"graph {\na -- b\n", "Line 2: The file ends where } is due"},
            {"<graphml><graph>\n<edge source='a' target='b'/></graph></graphml>",
             "Line 2: This edge ends at “a”"},
            {"<graphml><graph>\n\n</graphml>", "Line 3: This is not valid XML"},
            {"<!DOCTYPE a [<!ENTITY b 'c'>]><graphml/>", "entities"},
            {"graph " + QString(200, '{'), "limit of 100 levels"},
            {"<graphml>" + QString("<a>").repeated(200), "limit of 100 levels"},
            {"A," + QString(201, 'B') + ",1", "limit of 200 characters"},
            {"A,B,1e13", "past the limit"},
        };
        for (const auto& fault : faults) {
            VERIFY_CONTAINS(errorOf([&] { graphIn(fault.first); }), fault.second);
        }
    }

    void aShortFileCannotAskForTooManyEdges() {
        QString nodes;
        for (int node = 0; node <= 1000; ++node) {
            nodes += ' ' + QString::number(node);
        }
        VERIFY_CONTAINS(errorOf([&] { graphIn("graph { {" + nodes + "} -- {" + nodes + "} }"); }),
                        "limit of 1,000,000 edges");
    }

    void savedGraphsReadBackUnchanged() {
        const QStringList names{"from",         "to",         "=1+1",        "'=x",
                                "-1",           "1",          "a",           "A",
                                "# no comment", "<b>&",       "say \"hi\"",  "C:\\new\\",
                                "Iași, RO",     "it's; so",   "x h=3",       "node",
                                "(a)",          "Ely",        "ELY",         "%1",
                                "1,5",          "R&amp;D",    "B (0)",       "{a|b}",
                                "\\N",          "start",      "Start: home", "Goal: work",
                                "goal = x",     "a: b",       "x -> y",      "St.Louis(MO)",
                                "[[1 2][3 0]]", "Graph: one", "g = {",       "def f(x):",
                                "arc(a, b)."};
        Random random(11);
        for (int round = 0; round < 300; ++round) {
            const auto base = std::dynamic_pointer_cast<const GraphProblem>(randomGraph(random));
            std::vector<Graph::Place> places = base->graph().places();
            QStringList unused = names;
            random.shuffle(unused);
            for (Graph::Place& place : places) {
                place.name = unused.takeLast();
                place.id = random.below(3) == 0 ? unused.takeLast() : "";
                place.position /= 3;
                place.estimate =
                    random.pick(std::vector<std::optional<double>>{{}, 0, 1.125, 1e-7, infinity});
            }
            const auto graph = std::make_shared<Graph>(places, base->graph().edges(),
                                                       static_cast<Graph::Positions>(round % 6 == 0));
            const GraphProblem problem(graph, random.between(0, graph->size() - 1), {0, graph->size() - 1});
            for (const GraphFormat format : {GraphFormat::Csv, GraphFormat::Dot, GraphFormat::GraphMl}) {
                const QString text = writeGraph(problem, format);
                GraphProblemPtr back;
                QVERIFY2(errorOf([&] { back = graphIn(text); }) == "no error",
                         qPrintable(text + errorOf([&] { graphIn(text); })));
                QVERIFY2(back->graph().places() == graph->places() && back->graph().edges() == graph->edges(),
                         qPrintable(text));
                QCOMPARE(back->from(), problem.from());
                QCOMPARE(back->goals(), problem.goals());
            }
        }
    }
};

SEARCHLAB_TEST(GraphFileTest);

} // namespace searchlab::testing

#include "graph_file_test.moc"
