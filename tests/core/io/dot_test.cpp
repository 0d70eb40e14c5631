#include "tests/support/fixtures.hpp"
#include "tests/support/graph_text.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

/// Nodes, edges and attributes are those that gvpr lists, and labels and arrowheads those that dot draws.
class DotTest : public QObject {
    Q_OBJECT

private slots:
    void defaultsGoToWhatIsMadeAfterThem() {
        QCOMPARE(nodesIn("graph { a; node [h=1]; b; c [h=2]; a; { node [h=3]; d; b } e; e [h=5] }"),
                 "a, b=1, c=2, d=3, e=5");
        QCOMPARE(edgesIn("graph { edge [len=1]; a -- b [len=9]; { edge [len=2]; b -- c } c -- d }"),
                 "a-b 9, b-c 2, c-d 1");
        QCOMPARE(
            endsIn(
                "digraph { node [shape=doublecircle]; S [shape=circle]; S -> X; node [shape=box]; X -> Y }"),
            "S to X");
        QCOMPARE(nodesIn("graph { {a b} [h=9]; c, d [h=1] }"), "a, b, c=1, d=1");
    }

    void aSubgraphThatIsOpenedAgainKeepsItsDefaultsAndNodes() {
        QCOMPARE(nodesIn("graph { subgraph s { node [h=1]; a } node [h=5]; subgraph s { b } c }"),
                 "a=1, b=1, c=5");
        QCOMPARE(nodesIn("graph { subgraph s { a } node [h=5]; subgraph s { b } }"), "a, b=5");
        QCOMPARE(nodesIn("graph { subgraph p { subgraph s { node [h=1]; a } } subgraph s { b } }"), "a=1, b");
        QCOMPARE(edgesIn("digraph { subgraph s { a { b } } x -> subgraph s { c } }"), "x>a 1, x>b 1, x>c 1");
    }

    void strictGraphsAndKeysNameAnEdgeAgain() {
        QCOMPARE(edgesIn("strict digraph { a -> b [weight=2]; b -> a [weight=3]; a -> b [weight=9] }"),
                 "a>b 9, b>a 3");
        QCOMPARE(edgesIn("strict graph { a -- b [weight=2]; edge [weight=7]; b -- a }"), "a-b 2");
        QCOMPARE(edgesIn("strict graph { a -- b [key=0, weight=2]; a -- b [key=1, weight=3] }"), "a-b 2");
        QCOMPARE(
            edgesIn("graph { a -- b [key=x, label=2]; a -- b [key=y, label=3]; b -- a [key=x, label=4] }"),
            "a-b 4, a-b 3");
        QCOMPARE(edgesIn("graph { edge [key=x]; a -- b [label=2]; a -- b [label=3] }"), "a-b 2, a-b 3");
    }

    void arrowheadsGiveTheDirection() {
        const QList<std::pair<QString, QString>> cases{
            {"", "a>b 1"},
            {"arrowhead=none", "a-b 1"},
            {"arrowtail=normal", "a>b 1"},
            {"dir=none", "a-b 1"},
            {"dir=back", "b>a 1"},
            {"dir=back, arrowtail=none", "a-b 1"},
            {"dir=both", "a-b 1"},
            {"dir=both, arrowhead=none", "b>a 1"},
            {"dir=both, arrowtail=none", "a>b 1"},
        };
        for (const auto& [attributes, edges] : cases) {
            QCOMPARE(edgesIn("digraph { a -> b [" + attributes + "] }"), edges);
        }
        QCOMPARE(edgesIn("graph { a -- b [arrowhead=normal]; b -- c [dir=forward] }"), "a-b 1, b>c 1");
    }

    void whatIsInvisibleIsNotThere() {
        const QString text = "graph { edge [style=invis]; a -- b; a -- pad; b -- c [style=bold]; "
                             "a -- c [style=\"dashed, invis\"]; pad [style=invis]; "
                             "c -- stub [style=solid]; stub [shape=none, label=\"\"] }";
        QCOMPARE(nodesIn(text), "a, b, c");
        QCOMPARE(edgesIn(text), "b-c 1");
        QCOMPARE(edgesIn("digraph { a -> bend -> b; bend [style=invis] }"), "a>bend 1, bend>b 1");
    }

    void anArrowFromNowhereMarksTheStart() {
        for (const QString tail :
             {R"("" [shape=none]; "")", "x [shape=point]; x", "x [style=invis]; x", R"("")",
              R"(__start0 [label="" shape="none"]; __start0)", "start [shape=plaintext]; start",
              R"(x [label="", width=0, height=0]; x)"}) {
            const QString text = "digraph { a -> b -> c; " + tail + " -> b }";
            QCOMPARE(nodesIn(text), "a, b, c");
            QCOMPARE(endsIn(text), "b to c");
        }
        QCOMPARE(nodesIn("digraph { node [shape=point]; a -> b -> c }"), "a, b, c");
        QCOMPARE(nodesIn("digraph { node [shape=plaintext]; start -> b }"), "start, b");
        QCOMPARE(edgesIn("digraph { x [shape=point]; x -> b [label=4] }"), "x>b 4");
        QCOMPARE(edgesIn("digraph { x [shape=point]; x -> b [weight=4] }"), "x>b 4");
        QCOMPARE(edgesIn("digraph { x [shape=point, xlabel=Ely]; x -> b }"), "Ely>b 1");
    }

    void aSecondRingMarksAGoalUnlessAllHaveOne() {
        QCOMPARE(endsIn("graph { a -- b -- c; b [peripheries=2] }"), "a to b");
        QCOMPARE(endsIn("graph { node [peripheries=2]; a -- b -- c }"), "a to c");
    }

    void labelsHoldNamesAndEstimates() {
        const QStringList ways{
            R"dot(label="Köln\nh=4")dot",
            R"dot(label="K&ouml;ln\lh(n) = 4\l")dot",
            R"dot(label="K&#246;" + "ln (g=0, h=4, f=4)")dot",
            R"dot(label=Köln, xlabel="h=4")dot",
            R"dot(label=Köln, xlabel=4)dot",
            R"dot(label="Köln (4)")dot",
            R"dot(label="Köln\n4")dot",
            R"dot(shape=record, label="{<in> Köln|{g=0|h=4}}")dot",
            R"dot(shape=Mrecord, label="Köln | 4")dot",
            R"dot(label=<<b>K</b>&#xF6;ln<br/><i>h</i>&nbsp;=&nbsp;4>)dot",
            R"dot(label=<Köln<sup>h=4</sup>>)dot",
            R"dot(label=<<table><tr><td>Köln</td></tr><!-- x --><tr><td>h</td><td>4</td></tr></table>>)dot",
            R"dot(shape=point, xlabel="Köln h=4")dot",
        };
        for (const QString& way : ways) {
            QCOMPARE(nodesIn("digraph { k [" + way + "]; k -> G }"), "Köln=4, G");
        }
        QCOMPARE(nodesIn(R"dot(digraph { node [label="\N\nh=0"]; S [label="h=2"]; S -> G })dot"), "S=2, G=0");
        QCOMPARE(nodesIn(R"dot(digraph { "S\nh=2" -> "H\nh=0" })dot"), "S=2, H=0");
        QCOMPARE(
            nodesIn(R"dot(digraph T { a [label="\G \\N {a|b} &x;"]; b [shape=record, label="x\|y"] })dot"),
            "T \\N {a|b} &x;, x|y");
        QCOMPARE(nodesIn("digraph { S [xlabel=visited]; q [label=<q<sub>0</sub>>] }"), "S, q0");
    }

    void aLabelledEstimateWinsWithAWarning() {
        const QString text = R"dot(digraph { node [h=0]; S [label="S\nh=4"]; S -> G })dot";
        QCOMPARE(nodesIn(text), "S=4, G=0");
        VERIFY_CONTAINS(warningsIn(text), "labelled h = 4 but has the estimate “0”");
    }

    void otherNumbersStayInTheName() {
        QCOMPARE(nodesIn(R"dot(graph { a [label="Room\n1"]; b [label="Room\n0"] })dot"), "Room 1, Room 0");
        QCOMPARE(nodesIn(R"dot(graph { a [label="Ely\n20000"]; b [label="Rye\n4000"] })dot"),
                 "Ely 20000, Rye 4000");
        QCOMPARE(nodesIn(R"dot(graph { a [xlabel=0]; b [xlabel=7]; a -- b [label=7] })dot"), "a, b");
        QCOMPARE(nodesIn(R"dot(graph { a; b; c [label="Gate (2)"] })dot"), "a, b, Gate (2)");
    }

    void namesThatDifferInSpacesAreTwoNodes() {
        const QString text = R"dot(digraph { "A " -> A; " " -> A [label=2] })dot";
        QCOMPARE(edgesIn(text), "A (2)>A 1, unnamed>A 2");
        VERIFY_CONTAINS(warningsIn(text), "“A ” is another node than “A”");
    }

    void theCostIsTheMostTrustedNumber() {
        for (const QString attributes :
             {"xlabel=5", "headlabel=5", "taillabel=\" 5 \"", "label=5, xlabel=toll", "label=A1, xlabel=5",
              "label=5, headlabel=2", "weight=5, headlabel=2", "cost=5, weight=2", "weight=2, cost=5",
              "label=2, cost=5", "label=5, weight=2", "len=2, weight=5", "weight=1, distance=5",
              "weight=5, distance=2", "label=\"5 km\", len=2", "label=\"I-35\", len=5",
              "label=<&#160;<b>5</b>>", "label=\"A1\\n5\""}) {
            QCOMPARE(attributes + ' ' + edgesIn("graph { a -- b [" + attributes + "] }"),
                     attributes + " a-b 5");
        }
        QCOMPARE(
            warningsIn("graph { edge [weight=2]\na -- b [cost=5]\nb -- c [cost=6] }"),
            "Line 2: The cost could be “cost”, which is 5 here, or “weight”, which is 2. Where an edge has "
            "both, “cost” counts.");
        QCOMPARE(warningsIn("graph { a -- b [cost=5, weight=5, label=5] }"), "");
        QCOMPARE(warningsIn("graph { a -- b [penwidth=2, minutes=5] }"),
                 "Every edge costs 1. If “minutes” is the cost, rename it “cost”.");
    }

    void whatTheFirstVersionSavedReadsTheSame() {
        const QString text = R"dot(digraph {
            "x h=3" [pos="0,0", estimate="inf", role="start"];
            "n1" [label="C:\\new h=2", name="C:\\new h=2", pos="1,0", estimate="0", role="goal"];
            "a\\l" [pos="2,0"];
            "x h=3" -> "n1" [label="1.5", dir=both];
            "n1" -> "a\\l" [label="2"];
        })dot";
        QCOMPARE(nodesIn(text), "x h=3=inf, C:\\new h=2=0, a\\l");
        QCOMPARE(edgesIn(text), "x h=3-C:\\new h=2 1.5, C:\\new h=2>a\\l 2");
    }

    void commentsAndLabelsMaySayAnything() {
        QCOMPARE(edgesIn("/*\n Graph: question 2\n*/ digraph { S -> G }"), "S>G 1");
        QCOMPARE(edgesIn("digraph { label=\"Exam\ngraph = one\"; S -> G }"), "S>G 1");
    }

    void aLongDefaultLabelIsDrawnForEachNode() {
        const QString padding = QString("\\n").repeated(300);
        QCOMPARE(nodesIn("graph { node [label=\"\\N" + padding + "h=2\"]; a; b }"), "a=2, b=2");
        QCOMPARE(nodesIn("graph { node [label=\"x" + padding + "h=2\"]; a; b }"), "x (a)=2, x (b)=2");
    }

    void attributesAreLimited() {
        QString attributes;
        for (int count = 0; count <= 200; ++count) {
            attributes += QString(" a%1=0").arg(count);
        }
        VERIFY_CONTAINS(errorOf([&] { graphIn("graph { a [" + attributes + "] }"); }),
                        "Line 1: This is past the limit of 200 attributes");
    }
};

SEARCHLAB_TEST(DotTest);

} // namespace searchlab::testing

#include "dot_test.moc"
