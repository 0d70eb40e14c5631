#include "core/playback/timeline.hpp"
#include "core/problems/graph/romania.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "tests/ui/driver.hpp"
#include "tests/ui/ink.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/problems/map/map_view.hpp"
#include "ui/views/node_style.hpp"

#include <cmath>
#include <set>

namespace searchlab::testing {
namespace {

/// Reads a map as a student would: from its ink, and from where its places are.
class MapReading {
public:
    explicit MapReading(MapView& map)
        : map_(map), graph_(dynamic_cast<const GraphProblem&>(*map.moment().problem).graph()), ink_(map) {
        for (int place = 0; place < graph_.size(); ++place) {
            points_.push_back(map.pixelOf(place));
        }
        for (const Ink::Text& text : ink_.texts) {
            read(text);
        }
        checkMarker();
        if (note.isEmpty() &&
            (std::cmp_less(names.size(), graph_.size()) || costs < std::ssize(graph_.edges()))) {
            faults << "labels are left out without a word";
        }
    }

    QStringList faults;
    std::map<int, QRectF> names;
    std::map<int, QString> numbers;
    QStringList orders;
    int costs = 0;
    QString note;
    bool markerTouches = false;

private:
    static double distanceToBox(QPointF point, const QRectF& box) {
        return std::hypot(point.x() - std::clamp(point.x(), box.left(), box.right()),
                          point.y() - std::clamp(point.y(), box.top(), box.bottom()));
    }

    int placeNearest(const QRectF& box) const {
        const auto distance = [&](QPointF point) { return distanceToBox(point, box); };
        return static_cast<int>(std::ranges::min_element(points_, {}, distance) - points_.begin());
    }

    void read(const Ink::Text& text) {
        if (text.size < 13 || !QRectF(map_.rect()).contains(text.box)) {
            faults << text.text + " is too small or cut off";
        }
        const int place = placeNearest(text.box);
        if (text.text[0].isDigit() && distanceToBox(points_[place], text.box) < 0.6 * text.size) {
            orders << text.text;
            return;
        }
        if (text.text.startsWith("Zoom in")) {
            note = text.text; // it has a patch of its own
            return;
        }
        checkClear(text);
        static const QRegularExpression sign("[=+≈≤>:→]");
        if (text.text.contains(sign)) {
            numbers[place] += text.text;
        } else if (text.text[0].isDigit()) {
            ++costs;
            checkCost(text);
        } else {
            names[place] |= text.box;
            // "R. Vilcea" is as good as "Vilcea".
            if (!graph_.places()[place].name.contains(text.text.section(". ", -1))) {
                faults << text.text + " is nearer another place";
            }
        }
    }

    void checkClear(const Ink::Text& text) {
        for (const Ink::Shape& shape : ink_.shapes) {
            // The halo of a place that is pointed at is a faint wash, and may lie under text.
            if (shape.colour != haloColour() && shape.box.intersects(text.box) &&
                shape.area.intersects(text.box)) {
                faults << text.text + " touches a shape";
            }
        }
        for (const Ink::Text& other : ink_.texts) {
            if (&other != &text && other.box.intersects(text.box)) {
                faults << text.text + " touches " + other.text;
            }
        }
    }

    /// Loops and parallel edges are not where their ends say, so a graph that has any is not judged.
    void checkCost(const Ink::Text& text) {
        std::set<std::pair<int, int>> joined;
        double least = infinity;
        double cost = 0;
        for (const Graph::Edge& edge : graph_.edges()) {
            if (edge.from == edge.to || !joined.insert(std::minmax(edge.from, edge.to)).second) {
                return;
            }
            const QPointF along = points_[edge.to] - points_[edge.from];
            const QPointF toText = text.box.center() - points_[edge.from];
            const double part = QPointF::dotProduct(toText, along) / QPointF::dotProduct(along, along);
            if (const double distance = QLineF(along * std::clamp(part, 0.0, 1.0), toText).length();
                distance < least) {
                least = distance;
                cost = edge.cost;
            }
        }
        if (cost != text.text.toDouble()) {
            faults << text.text + " is nearer another edge";
        }
    }

    void checkMarker() {
        const auto marker = std::ranges::find(ink_.shapes, theme().ink, &Ink::Shape::colour);
        if (marker == ink_.shapes.end() || placeNearest(marker->box) != map_.moment().problem->start()[0]) {
            faults << "the start is not marked";
            return;
        }
        for (const Ink::Shape& shape : ink_.shapes) {
            if (&shape != &*marker && shape.box.intersects(marker->box) &&
                shape.area.intersects(marker->area)) {
                markerTouches = true;
            }
        }
    }

    MapView& map_;
    const Graph& graph_;
    Ink ink_;
    std::vector<QPointF> points_;
};

} // namespace

class MapLabelsTest : public QObject {
    Q_OBJECT

    static void show(MapView& map, const ProblemPtr& problem, const RunSpec& run, std::uint64_t step = 1000) {
        map.present({problem, std::make_shared<Snapshot>(Timeline::open(problem, run, {.maxExpanded = 500})
                                                             ->snapshot(step, {.treeNodes = 0}))});
    }

    static QList<MapView*> mapsOf(const Driver& app) {
        QList<MapView*> maps;
        for (QWidget* widget : app.window.findChildren<QWidget*>()) {
            if (auto* map = dynamic_cast<MapView*>(widget); map != nullptr && map->isVisible()) {
                maps << map;
            }
        }
        return maps;
    }

    static Theme themeAt(double scale) {
        Theme scaled = Theme::light();
        scaled.scale = scale;
        return scaled;
    }

    /// Each place has its numbers, and they are its own: they end in its f, or in a miniature its h.
    static QStringList wrongNumbers(const MapReading& reading, const MapView& map, bool isMiniature) {
        QStringList wrong;
        const Marks& marks = map.moment().snapshot->marks;
        for (int place = 0; std::cmp_less(place, marks.size()); ++place) {
            const Mark mark = marks[place];
            const QString text = reading.numbers.contains(place) ? reading.numbers.at(place) : QString();
            const double last =
                text.mid(std::max(text.lastIndexOf('='), text.lastIndexOf(u'≈')) + 1).remove(',').toDouble();
            const bool isRight = mark.role == Role::Unreached ? text.isEmpty()
                                 : text.isEmpty()
                                     ? !reading.note.isEmpty()
                                     : std::abs(last - mark.h - (isMiniature ? 0 : mark.g)) <= 0.51;
            if (!isRight) {
                wrong << map.moment().problem->label(State{place}) + ": " + text;
            }
        }
        return wrong;
    }

    static ProblemPtr lattice(int side) {
        std::vector<Graph::Place> places;
        std::vector<Graph::Edge> edges;
        for (int place = 0; place < side * side; ++place) {
            places.push_back({"n" + QString::number(place), QPoint(place % side, place / side) * 100});
            if (place % side > 0) {
                edges.push_back({place - 1, place, 1.0 + place % 7});
            }
            if (place >= side) {
                edges.push_back({place - side, place, 1.0 + place % 5});
            }
        }
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0,
                                              std::vector{side * side - 1});
    }

    static void addViews() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("scale");
        QTest::addColumn<bool>("isMiniature");
        QTest::newRow("Compare at 1280x720") << QSize(498, 296) << 1.0 << true;
        QTest::newRow("beside an outline at 1280x720") << QSize(680, 470) << 1.0 << false;
        QTest::newRow("Explore at 1920x1080") << QSize(1250, 740) << 1.4 << false;
    }

private slots:
    void everyRouteInRomaniaHasAllItsLabels_data() { addViews(); }
    void everyRouteInRomaniaHasAllItsLabels() {
        QFETCH(QSize, size);
        QFETCH(double, scale);
        QFETCH(bool, isMiniature);
        const ThemeOverride scaled(themeAt(scale));
        MapView map(isMiniature);
        map.resize(size);
        for (int pair = 0; pair < 20 * 19; ++pair) {
            const int from = pair / 19;
            const int to = (from + 1 + pair % 19) % 20;
            show(map, std::make_shared<RomaniaProblem>(from, std::vector{to}), {Algorithm::AStar});
            const MapReading reading(map);
            const QStringList faults = reading.faults + wrongNumbers(reading, map, isMiniature);
            QVERIFY2(faults.isEmpty() && !reading.markerTouches && reading.names.size() == 20 &&
                         reading.costs == 23 && (isMiniature || reading.note.isEmpty()),
                     qPrintable(QString("%1: %2 %3").arg(pair).arg(faults.join("; "), reading.note)));
        }
    }

    void generatedGraphsHaveAllTheirLabels_data() { addViews(); }
    void generatedGraphsHaveAllTheirLabels() {
        QFETCH(QSize, size);
        QFETCH(double, scale);
        QFETCH(bool, isMiniature);
        const ThemeOverride scaled(themeAt(scale));
        MapView map(isMiniature);
        map.resize(size);
        for (int seed = 0; seed < 16; ++seed) {
            Random random(seed);
            show(map, generateGraph({.places = 5 + seed / 2, .isOneWay = seed % 2 == 0}, {}, random),
                 {Algorithm::AStar});
            const MapReading reading(map);
            QVERIFY2(reading.faults.isEmpty() && !reading.markerTouches &&
                         (isMiniature || reading.note.isEmpty()),
                     qPrintable(QString("%1: %2 %3").arg(seed).arg(reading.faults.join("; "), reading.note)));
        }
    }

    void tangledGraphsTouchNothingUnderAnyAlgorithm() {
        MapView map;
        map.resize(830, 480);
        for (int seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomGraph(random);
            const RunSpec run = randomRun(*problem, random);
            show(map, problem, run, 1 + random.below(6));
            const QStringList faults =
                MapReading(map).faults.filter(QRegularExpression("touches|small|without"));
            QVERIFY2(faults.isEmpty(), qPrintable(QString("%1: %2").arg(seed).arg(faults.join("; "))));
        }
    }

    void labelsStayPutFromStepToStep() {
        MapView map;
        map.resize(830, 480);
        for (const char* algorithm : {"astar", "dfs", "bidirectional", "branch-and-bound", "idastar"}) {
            std::map<int, QRectF> first;
            for (std::uint64_t step = 0; step < 12; ++step) {
                show(map, problemFrom("romania"), runFrom(QString("romania --algorithm ") + algorithm), step);
                const MapReading reading(map);
                QCOMPARE(reading.faults.join("; "), "");
                QCOMPARE(reading.note, QString());
                first = step == 0 ? reading.names : first;
                for (const auto& [place, box] : reading.names) {
                    QVERIFY(QLineF(box.center(), first[place].center()).length() < 3); // a name turns bold
                }
            }
        }
    }

    void aMiniatureGivesUpHThenCostsAndKeepsTheOrder() {
        MapView map(true);
        const auto readAt = [&](QSize size) {
            map.resize(size);
            show(map, problemFrom("romania"), {Algorithm::AStar});
            return MapReading(map);
        };
        const MapReading large = readAt({760, 460});
        QCOMPARE(large.numbers.at(RomaniaProblem::cityNamed("Sibiu")), "h=253");
        QCOMPARE(large.note, QString());
        const MapReading small = readAt({330, 200});
        QCOMPARE(small.faults, QStringList());
        QVERIFY(small.names.size() >= 12 && small.numbers.empty() && !small.note.isEmpty());
        show(map, problemFrom("romania"), {Algorithm::Ucs});
        QCOMPARE(MapReading(map).orders.size(), 12);
    }

    void aCrowdedGraphSaysSoAndShowsMoreWhenZoomed() {
        MapView map;
        map.resize(830, 480);
        show(map, lattice(40), {Algorithm::Ucs}, 0);
        QCOMPARE(Ink(map).words(), QStringList{"Zoom in for all labels"});
        for (int press = 0; press < 10; ++press) {
            QTest::keyClick(&map, Qt::Key_Plus);
        }
        QVERIFY(Ink(map).words().contains("n820"));
        QCOMPARE(MapReading(map).faults.filter(QRegularExpression("touches|small|nearer")), QStringList());
    }

    void lessonOneShowsBothMapsWhole() {
        Driver app;
        app.trigger("Uniform-cost against A*");
        app.press(Qt::Key_End);
        QCOMPARE(mapsOf(app).size(), 2);
        for (MapView* map : mapsOf(app)) {
            const MapReading reading(*map);
            QCOMPARE(reading.faults.join("; "), "");
            QCOMPARE(reading.names.size(), 20U);
            QCOMPARE(reading.costs, 23);
        }
    }

    void anExportedFigureGrowsUntilItsLabelsHaveRoom() {
        const ProblemPtr problem = lattice(11);
        const Figure figure = problemFigure(
            {problem,
             std::make_shared<Snapshot>(Timeline::open(problem, {Algorithm::Ucs}, {})->snapshot(60))});
        MapView map;
        map.resize(figure.size.toSize());
        show(map, problem, {Algorithm::Ucs}, 60);
        const MapReading reading(map);
        QCOMPARE(reading.faults.join("; "), "");
        QVERIFY(map.width() > 880 && reading.note.isEmpty());
    }

    void everyPageUsesTheSameLabels() {
        for (const char* page : {"Explore", "Heuristics", "Practice"}) {
            Driver app("romania --from Lugoj --to Oradea");
            app.click(page);
            app.window.document().setView(Choice::Contours, 0);
            app.settle();
            QCOMPARE(mapsOf(app).size(), 1);
            const MapReading reading(*mapsOf(app).front());
            QCOMPARE(reading.faults.join("; "), "");
            QCOMPARE(reading.names.size(), 20U);
            QCOMPARE(reading.costs, 23);
        }
    }
};

SEARCHLAB_TEST(MapLabelsTest);

} // namespace searchlab::testing

#include "map_labels_test.moc"
