#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/graph_text.hpp"
#include "tests/support/registry.hpp"

#include <QStringDecoder>

namespace searchlab::testing {

class GraphMlTest : public QObject {
    Q_OBJECT

    static QString file(const QString& keys, const QString& body) {
        return "<graphml xmlns:y='http://www.yworks.com/xml/graphml'>" + keys +
               "<graph edgedefault='directed'>" + body + "</graph></graphml>";
    }

    static QString key(const QString& id, const QString& owner, const QString& name,
                       const QString& fallback = {}) {
        return QString("<key id='%1' %2 attr.name='%3'><default>%4</default></key>")
            .arg(id, owner.isEmpty() ? owner : "for='" + owner + "'", name, fallback);
    }

    static QString data(const QString& id, const QString& value) {
        return "<data key='" + id + "'>" + value + "</data>";
    }

    static QString node(const QString& id, const QString& inside = {}) {
        return "<node id='" + id + "'>" + inside + "</node>";
    }

    static QString edge(const QString& from, const QString& to, const QString& inside = {}) {
        return "<edge source='" + from + "' target='" + to + "'>" + inside + "</edge>";
    }

    static QString oneEdge(const QString& keys, const QString& inside = {}) {
        return file(keys, node("a") + node("b") + edge("a", "b", inside));
    }

private slots:
    void aDefaultHoldsInItsKeysDomain() {
        for (const QString owner : {"all", ""}) {
            const QString text = oneEdge(key("h", owner, "h", "4") + key("w", owner, "weight", "3"));
            QCOMPARE(nodesIn(text), "a=4, b=4");
            QCOMPARE(edgesIn(text), "a>b 3");
        }
        for (const QString owner : {"graph", "port", "graphml", "node"}) {
            QCOMPARE(edgesIn(oneEdge(key("w", owner, "weight", "3"))), "a>b 1");
        }
        QCOMPARE(nodesIn(oneEdge(key("n", "graph", "name", "Roads") + key("h", "edge", "h", "4"))), "a, b");
    }

    void aNodesKeyAndAnEdgesMayShareAnId() {
        const QString text =
            file(key("0", "edge", "cost") + key("0", "node", "h"),
                 node("a", data("0", "2")) + node("b", data("0", "NaN")) + edge("a", "b", data("0", "7")));
        QCOMPARE(nodesIn(text), "a=2, b");
        QCOMPARE(edgesIn(text), "a>b 7");
    }

    void onlyANameRenamesANode() {
        const auto named = [](const QString& attribute, const QString& first, const QString& second) {
            return nodesIn(file(key("k", "node", attribute),
                                node(first, data("k", "Ely")) + node(second, data("k", "Rye"))));
        };
        QCOMPARE(named("state", "0", "1"), "0, 1");
        QCOMPARE(named("position", "0", "1"), "0, 1");
        QCOMPARE(named("city", "Abbey", "Mill"), "Abbey, Mill");
        QCOMPARE(named("city", "n0", "n1"), "Ely, Rye");
        QCOMPARE(named("name", "Abbey", "Mill"), "Ely, Rye");
    }

    void costWinsWithAWarning() {
        const QString text =
            oneEdge(key("c", "edge", "cost") + key("w", "edge", "weight"), data("c", "9") + data("w", "2"));
        QCOMPARE(edgesIn(text), "a>b 9");
        VERIFY_CONTAINS(warningsIn(text), "“cost” counts");
    }

    void gephisWeightOfOneGivesWay() {
        for (const QString name : {"Edge Label", "length"}) {
            QCOMPARE(edgesIn(oneEdge(key("k", "edge", name) + key("w", "edge", "weight"),
                                     data("k", "75") + data("w", "1.0"))),
                     "a>b 75");
        }
    }

    void yedsArrowsGiveTheDirection() {
        const auto drawn = [](const QString& source, const QString& target) {
            return edgesIn(
                oneEdge({}, data("d", QString("<y:PolyLineEdge><y:Arrows source='%1' target='%2'/>"
                                              "<y:EdgeLabel>toll</y:EdgeLabel><y:EdgeLabel>4<y:LabelModel/>"
                                              "</y:EdgeLabel></y:PolyLineEdge>")
                                          .arg(source, target))));
        };
        QCOMPARE(drawn("none", "standard"), "a>b 4");
        QCOMPARE(drawn("delta", "none"), "b>a 4");
        QCOMPARE(drawn("none", "none"), "a-b 4");
        QCOMPARE(drawn("standard", "standard"), "a-b 4");
    }

    void yedsLabelsBoxesAndGroups() {
        const QString text = file(
            {}, "<node id='n0' yfiles.foldertype='group'><graph edgedefault='directed'>" +
                    node("n0::n0",
                         data("d",
                              "<y:ShapeNode><y:Geometry x='0' y='10' width='30' height='20'/>"
                              "<y:NodeLabel visible='false'>old</y:NodeLabel>"
                              "<y:NodeLabel>h=3</y:NodeLabel><y:NodeLabel>Ely</y:NodeLabel></y:ShapeNode>")) +
                    "</graph></node>" +
                    node("n1",
                         data("l", "<y:Label><y:Label.Text>Rye</y:Label.Text></y:Label><y:Label Text='0'/>") +
                             data("g", "<y:RectD X='90' Y='0' Width='20' Height='20'/>")));
        QCOMPARE(nodesIn(text), "Ely=3, Rye=0");
        QCOMPARE(graphIn(text)->graph().places()[0].position, QPointF(15, -20));
        QCOMPARE(graphIn(text)->graph().places()[1].position, QPointF(100, -10));
    }

    void aMixedGraphIsWrittenWithDirectedEdgesOnly() {
        const QString text = writeGraph(*graphIn("digraph { a -> b [label=2, dir=both]; b -> a [label=2] }"),
                                        GraphFormat::GraphMl);
        QVERIFY(!text.contains(" directed="));
        QCOMPARE(text.count("<edge "), 3);
        QCOMPARE(edgesIn(text), "a-b 2, b>a 2");
        QCOMPARE(edgesIn(file({}, node("a") + node("b") + "<edge source='a' target='b' directed='false'/>")),
                 "a-b 1");
    }

    void aMarkedEdgeWithoutItsTwinStaysOneWay() {
        const QString mark = data("two-way", "True");
        QCOMPARE(edgesIn(file({}, node("a") + node("b") + node("c") + edge("a", "b", mark) +
                                      edge("a", "c", mark) + edge("b", "a", mark))),
                 "a-b 1, a>c 1");
    }

    void aDeclaredEncodingIsUsedUnlessTheBytesAreUnicode() {
        if (!QStringDecoder("ISO-8859-2").isValid()) {
            QSKIP("This Qt was built without ICU");
        }
        const QByteArray lodz = "\xa3\xf3\x64\xbc";
        const QByteArray xml =
            "<?xml version='1.0' encoding='ISO-8859-2'?><graphml><node id='" + lodz + "'/></graphml>";
        QCOMPARE(nodesIn(decodeText(xml)), "Łódź");
        QCOMPARE(nodesIn(decodeText(decodeText(xml).toUtf8())), "Łódź");
        VERIFY_CONTAINS(decodeText("#!/usr/bin/python\n# -*- coding: iso8859_2 -*-\n" + lodz), "Łódź");
        VERIFY_CONTAINS(decodeText("# coding=cp1251\r\n\xcc\xe8\xf0"), "Мир");
        VERIFY_CONTAINS(decodeText("graph {\n charset=\"big-5\"; \xa4\xa4 }"), "中");
        VERIFY_CONTAINS(decodeText("graph { charset=latin1; K\xf6ln }"), "Köln");
        VERIFY_CONTAINS(decodeText("<?xml version='1.0' encoding='UTF-8'?>K\xf6ln"), "Köln");
        VERIFY_CONTAINS(decodeText("# geocoding: manual\n\n# coding: cp1251\nK\xf6ln"), "Köln");
        VERIFY_CONTAINS(errorOf([] { decodeText("# coding: runes\n\xf6"); }), "“runes”, is not known");
    }
};

SEARCHLAB_TEST(GraphMlTest);

} // namespace searchlab::testing

#include "graphml_test.moc"
