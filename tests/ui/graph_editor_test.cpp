#include "core/io/any_file.hpp"
#include "tests/ui/driver.hpp"
#include "ui/problems/graph/graph_editor.hpp"

#include <QLineEdit>

namespace searchlab::testing {

class GraphEditorTest : public QObject {
    Q_OBJECT

    static const GraphProblem& route(Driver& driver) {
        return dynamic_cast<const GraphProblem&>(*driver.window.document().problem());
    }

    /// As in "S-A 2, A>G 1".
    static QString edgesIn(Driver& driver) {
        const QStringList names = route(driver).graph().names();
        QStringList edges;
        for (const Graph::Edge& edge : route(driver).graph().edges()) {
            edges << names[edge.from] + (edge.oneWay ? '>' : '-') + names[edge.to] + ' ' +
                         QString::number(edge.cost);
        }
        return edges.join(", ");
    }

    static GraphEditor& blankEditor(Driver& driver) {
        driver.click("Your graph");
        driver.trigger("Start from nothing");
        return driver.find<GraphEditor>("Map");
    }

    static void doubleClick(Driver& driver, QWidget& widget, QPointF point) {
        QTest::mouseDClick(&widget, Qt::LeftButton, {}, point.toPoint());
        driver.settle();
    }

private slots:
    void aGraphIsDrawnFromNothingAndUndone() {
        Driver driver;
        GraphEditor& editor = blankEditor(driver);
        const QPointF spot = (editor.pixelOf(0) + editor.pixelOf(1)) / 2 - QPointF(0, 120);
        doubleClick(driver, editor, spot);
        QVERIFY(QLineF(editor.pixelOf(2), spot).length() < 3);
        driver.click("Two-way edge");
        driver.drag(editor, editor.pixelOf(0), editor.pixelOf(2));
        driver.type("Edge cost", "2,5");
        driver.click("One-way edge");
        driver.drag(editor, editor.pixelOf(2), editor.pixelOf(1));
        driver.type("Edge cost", "4");
        doubleClick(driver, editor, editor.pixelOf(2));
        driver.type("Name", "<b>Ely");
        QCOMPARE(edgesIn(driver), "S-<b>Ely 2.5, <b>Ely>G 4");
        driver.press(Qt::Key_End);
        VERIFY_CONTAINS(driver.shownText(), "Solved at cost 6.5");

        driver.click("Estimate");
        driver.type("Estimate h", "9");
        driver.press(Qt::Key_End);
        VERIFY_CONTAINS(driver.shownText(), "can overestimate");
        driver.press(Qt::Key_Z, Qt::ControlModifier, 7);
        QCOMPARE(route(driver).graph().names(), (QStringList{"S", "G"}));
        driver.press(Qt::Key_Y, Qt::ControlModifier, 5);
        QCOMPARE(edgesIn(driver), "S-A 2.5, A>G 4");
    }

    void theKeyboardDoesWhatTheMouseDoes() {
        Driver driver;
        blankEditor(driver).setFocus();
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_G, Qt::Key_E, Qt::Key_Down, Qt::Key_E, Qt::Key_7,
                                  Qt::Key_Return, Qt::Key_D}) {
            driver.press(key);
        }
        QCOMPARE(edgesIn(driver), "S>A 7");
        QCOMPARE(route(driver).goals(), (std::vector{1, 2}));
        driver.press(Qt::Key_D);
        QCOMPARE(edgesIn(driver), "A>S 7");
        driver.press(Qt::Key_Up);
        const QPointF before = route(driver).graph().places()[2].position;
        driver.press(Qt::Key_Up, Qt::ControlModifier);
        QVERIFY(route(driver).graph().places()[2].position.y() > before.y());
        driver.press(Qt::Key_S);
        QCOMPARE(driver.startText(), "A");
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Delete);
        QCOMPARE(edgesIn(driver) + ' ' + driver.startText(), "A>S 7 A");
        QCOMPARE(route(driver).goals(), std::vector{1});
    }

    void badValuesStayInTheirField() {
        Driver driver(openText("S,G,3").lesson);
        auto& editor = driver.find<GraphEditor>("Map");
        doubleClick(driver, editor, editor.middleOfEdge(0));
        driver.type("Edge cost", "-2");
        VERIFY_CONTAINS(driver.shownText(), "0 or more");
        QCOMPARE(driver.find<QLineEdit>("Edge cost").text(), "-2");
        driver.press(Qt::Key_Escape);
        doubleClick(driver, editor, editor.pixelOf(0));
        driver.type("Name", "G");
        VERIFY_CONTAINS(driver.shownText(), "Another node is called G");
        QCOMPARE(driver.window.document().history().past().size(), 0U);
    }

    void draggingMovesOneNodeAndKeepsTheHeuristic() {
        Driver driver(openText("S,A,3\nA,G,1\nS,G,5").lesson);
        auto& editor = driver.find<GraphEditor>("Map");
        const QPointF start = editor.pixelOf(0);
        const QPointF target = QRectF(editor.rect()).center();
        driver.drag(editor, editor.pixelOf(1), target);
        QVERIFY(QLineF(editor.pixelOf(1), target).length() < 4);
        QCOMPARE(editor.pixelOf(0), start);
        QCOMPARE(heuristicOf(driver.window.document().run(), route(driver)).name, "zero");

        QTest::mousePress(&editor, Qt::LeftButton, {}, start.toPoint());
        driver.hover(editor, target + QPointF(60, 60), Qt::LeftButton);
        driver.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor, Qt::LeftButton, {}, (target + QPointF(60, 60)).toPoint());
        QCOMPARE(driver.window.document().history().past().size(), 1U);
    }

    void romaniaCanBeChanged() {
        Driver driver;
        driver.click("Your graph");
        driver.trigger("Start from Romania");
        auto& editor = driver.find<GraphEditor>("Map");
        driver.clickAt(editor, editor.pixelOf(route(driver).graph().placeNamed("Pitesti")));
        driver.click("Delete");
        driver.press(Qt::Key_End);
        VERIFY_CONTAINS(driver.shownText(), "Solved at cost 450");
    }
};

SEARCHLAB_TEST(GraphEditorTest);

} // namespace searchlab::testing

#include "graph_editor_test.moc"
