#include "core/io/json.hpp"
#include "core/io/problem_reader.hpp"
#include "core/problems/graph/graph_edit.hpp"
#include "core/problems/graph/straight_line.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/graph_text.hpp"
#include "tests/support/registry.hpp"

#include <cmath>

namespace searchlab::testing {

class GeographyTest : public QObject {
    Q_OBJECT

    /// Three crossings on the equator, where a thousandth of a degree is 111.195 m.
    static QString streets(const QString& crs, double step, const QString& length) {
        QString text = "<graphml><key id='c' for='graph' attr.name='crs'/><graph edgedefault='directed'>";
        for (int node = 0; node < 3; ++node) {
            text += QString("<node id='%1'><data key='x'>%2</data><data key='y'>0</data></node>")
                        .arg(node)
                        .arg(node * step);
        }
        return text + "<edge source='0' target='1'><data key='length'>" + length +
               "</data></edge><edge source='1' target='2'><data key='length'>500</data></edge><data "
               "key='c'>" +
               crs + "</data></graph></graphml>";
    }

    static double hOfStart(const QString& text) {
        const GraphProblemPtr problem = graphIn(text);
        return problem->heuristicNamed({}).make(*problem, {})->estimate(problem->start());
    }

    static GraphProblemPtr randomMap(Random& random) {
        GraphEdit edit = GraphEdit::of(dynamic_cast<const GraphProblem&>(*randomGraph(random)));
        for (Graph::Place& place : edit.places) {
            place.location = {random.between(-900, 900) / 10.0, random.between(-1800, 1800) / 10.0};
        }
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(edit.places, edit.edges), 0,
                                              std::vector{0});
    }

private slots:
    void greatCirclesAreThoseOfASphere() {
        const double quarter = 10007.557; // π/2 × 6371.009
        QVERIFY(std::abs(greatCircle({0, 0}, {90, 77}) - quarter) < 0.001);
        QVERIFY(std::abs(greatCircle({45, 0}, {45, 180}) - quarter) < 0.001);
        QVERIFY(std::abs(greatCircle({0, 135}, {0, -135}) - quarter) < 0.001);
        QVERIFY(std::abs(greatCircle({30, 20}, {-30, -160}) - 2 * quarter) < 0.002);
    }

    void theMapKeepsShapesAndStaysInOnePiece() {
        const std::vector<QPointF> north = project(std::vector<Location>{{60, 10}, {60.001, 10.002}});
        QVERIFY(std::abs((north[1] - north[0]).y() / (north[1] - north[0]).x() - 1) < 0.001);
        const std::vector<QPointF> fiji = project(std::vector<Location>{{-17, 179}, {-17, -179}});
        QCOMPARE(fiji[1].x() - fiji[0].x(), 2);
        QCOMPARE(unproject(fiji[1]), (Location{-17, -179}));
    }

    void aReferenceSystemSaysWhatXAndYAre() {
        for (const QString crs : {"epsg:4326", "{'init': 'epsg:4326'}", "+proj=longlat +ellps=WGS84"}) {
            QCOMPARE(hOfStart(streets(crs, 0.001, "150")), 300);
        }
        QCOMPARE(hOfStart(streets("EPSG:32635", 400, "450")), 800);
        QCOMPARE(hOfStart(streets("+proj=utm +zone=35 +datum=WGS84", 10, "150")), 20);
        QCOMPARE(hOfStart(streets("", 0.001, "150")), 0.002);
        QCOMPARE(hOfStart(streets("", 0.001, "112")), 224);
        VERIFY_CONTAINS(warningsIn(streets("", 0.001, "112")), "x and y are read as longitude and latitude");
    }

    void theEstimateIsScaledToTheCostsUnitAndSaysSo() {
        const GraphProblemPtr problem = graphIn("graph { node [lat=0, pos=\"1,1\"]; a [lon=0]; b [lon=1]; c "
                                                "[lon=2]; a -- b [cost=2]; b -- c [cost=9] }");
        QCOMPARE(problem->heuristicNamed({}).title, "Great-circle distance");
        QCOMPARE(StraightLine(problem->graph(), problem->goals()).explain(State{0}).sum,
                 "222.39017 km × 0.017986407 per km = 4");
    }

    void numbersThatAreNoDegreesLieOnAPlane() {
        const QString text = "graph { a [lat=100, lon=0]; b [lat=400, lon=400]; a -- b [cost=600] }";
        QCOMPARE(hOfStart(text), 500);
        VERIFY_CONTAINS(warningsIn(text), "The latitude and longitude of a are not on the Earth");
        VERIFY_CONTAINS(warningsIn("graph { a [lat=1, lon=0]; a -- b }"), "b has no position");
    }

    void theEstimateIsConsistent() {
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            const GraphProblemPtr map = randomMap(random);
            const StraightLine h(map->graph(), map->goals());
            QCOMPARE(h.estimate(State{0}), 0);
            for (const Graph::Edge& edge : map->graph().edges()) {
                QVERIFY(std::abs(h.estimate(State{edge.from}) - h.estimate(State{edge.to})) <=
                        edge.cost + 1e-9);
            }
        }
    }

    void editingMovesOnlyWhatWasMoved() {
        const GraphProblemPtr map =
            graphIn("graph { a [lat=60.123456789, lon=179.5]; b [lat=0, lon=-179]; a -- b }");
        GraphEdit edit = GraphEdit::of(*map);
        edit.addPlace(edit.places[1].position + QPointF(2, 0));
        edit.places[1].position.rx() += 1;
        const GraphProblemPtr changed = edit.problem();
        QCOMPARE(changed->graph().places()[0], map->graph().places()[0]);
        QCOMPARE(changed->graph().places()[1].location, (Location{0, -178}));
        QCOMPARE(changed->graph().places()[2].location, (Location{0, -177}));
        QVERIFY(!edit.problem(Graph::Positions::LaidOut)->graph().isGeographic());
    }

    void everyFormatKeepsLocations() {
        Random random(6);
        for (int round = 0; round < 20; ++round) {
            const GraphProblemPtr map = randomMap(random);
            for (const GraphFormat format : {GraphFormat::Csv, GraphFormat::Dot, GraphFormat::GraphMl}) {
                QVERIFY(graphIn(writeGraph(*map, format))->graph().places() == map->graph().places());
            }
            const ProblemPtr back = problemFromJson(parseJson(problemAsJson(*map)));
            QVERIFY(dynamic_cast<const GraphProblem&>(*back).graph().places() == map->graph().places());
        }
    }

    void aTableOfNodesGivesLocations() {
        for (const QString text :
             {"node,latitude,longitude\na,60.170,24.940\nb,60.170,24.949\n\nfrom,to,length\na,b,498",
              "node;lon;lat\na;24.940;60.170\nb;24,949;60,170\n\nfrom;to;length\na;b;498"}) {
            QCOMPARE(graphIn(text)->graph().places()[1].location, (Location{60.17, 24.949}));
            QCOMPARE(hOfStart(text), 498);
        }
    }

    void recordsOfNodesGiveLocations() {
        for (const auto& [x, y, graph] :
             {std::tuple("lon", "lat", "{}"), {"x", "y", R"({"crs": "epsg:4326"})"}}) {
            const QString text =
                QString(R"({"graph": %3, "links": [{"source": "a", "target": "b", "minutes": 2}],
                "nodes": [{"id": "a", "%1": 24.94, "%2": 60.17}, {"id": "b", "%1": -24.949, "%2": 60.17}]})")
                    .arg(x, y, graph);
            QCOMPARE(graphIn(text)->graph().places()[1].location, (Location{60.17, -24.949}));
        }
    }

    void aLessonsLocationsAreChecked() {
        const auto error = [](const QString& nodes) {
            return errorOf([&] {
                problemFromJson(
                    parseJson(R"({"kind": "graph", "from": "a", "to": "a", "nodes": [)" + nodes + "]}"));
            });
        };
        VERIFY_CONTAINS(error(R"({"name": "a", "latitude": 91, "longitude": 0})"),
                        "“latitude” must be a number from -90 to 90");
        VERIFY_CONTAINS(error(R"({"name": "a", "latitude": 9, "longitude": 0}, {"name": "b"})"),
                        "for every node, or for none");
    }
};

SEARCHLAB_TEST(GeographyTest);

} // namespace searchlab::testing

#include "geography_test.moc"
