#include "core/problems/graph/layout.hpp"
#include "core/problems/graph/romania.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QLineF>

#include <set>

namespace searchlab::testing {

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void romaniaIsDrawnWithoutCrossings() {
        const std::vector<Graph::Edge> roads = RomaniaProblem(0, {1}).graph().edges();
        const std::vector<QPointF> points = layOut(20, roads);
        QCOMPARE(points, layOut(20, roads));
        for (const Graph::Edge& a : roads) {
            for (const Graph::Edge& b : roads) {
                const bool isApart = std::set{a.from, a.to, b.from, b.to}.size() == 4;
                QVERIFY(!isApart ||
                        QLineF(points[a.from], points[a.to]).intersects({points[b.from], points[b.to]}) !=
                            QLineF::BoundedIntersection);
            }
        }
    }

    void noTwoPlacesCoincide() {
        Random random(3);
        for (const int size : {1, 2, 3, 5, 8, 13, 40, 400}) {
            std::vector<Graph::Edge> edges(size);
            std::ranges::generate(
                edges, [&] { return Graph::Edge{random.between(0, size - 1), random.between(0, size / 3)}; });
            const std::vector<QPointF> points = layOut(size, edges);
            for (int a = 0; a < size; ++a) {
                for (int b = 0; b < a; ++b) {
                    QVERIFY(QLineF(points[a], points[b]).length() > layoutSpacing / 5);
                }
            }
        }
    }
};

SEARCHLAB_TEST(LayoutTest);

} // namespace searchlab::testing

#include "layout_test.moc"
