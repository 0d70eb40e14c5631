#include "ui/problems/map/map_tikz.hpp"

#include "core/teaching/print/latex.hpp"
#include "ui/problems/map/map_texts.hpp"
#include "ui/problems/map/route_on_map.hpp"

namespace searchlab {
namespace {

/// The map in pixels of 0.19 mm, at which its text is as large as TeX's. It grows until its labels have room.
MapLabels labelsOnPaper(const GraphProblem& problem, const Moment& moment) {
    QPolygonF positions;
    for (const Graph::Place& place : problem.graph().places()) {
        positions << place.position;
    }
    const QRectF extent = positions.boundingRect();
    const QSizeF room = !moment.snapshot && problem.placeCount() <= 12 ? QSizeF(560, 270) : QSizeF(720, 520);
    const double fit = std::min(room.width() / std::max(extent.width(), 1e-9),
                                room.height() / std::max(extent.height(), 1e-9));
    const auto grownBy = [&](double growth) {
        const auto onPage = [&](QPointF at) {
            return QPointF(at.x() - extent.left(), extent.bottom() - at.y()) * fit * growth;
        };
        const QRectF page = QRectF({}, extent.size() * fit * growth) + QMarginsF(220, 110, 220, 110);
        return MapLabels(problem.graph(), problem.from(),
                         {problem.graph(), onPage, page, styleOfRun(problem, moment, MapDetail::Scores)});
    };
    MapLabels best = grownBy(1);
    for (const double growth : {1.3, 1.7, 2.4}) {
        if (best.loss() == 0) {
            break;
        }
        if (MapLabels grown = grownBy(growth); grown.loss() < best.loss()) {
            best = std::move(grown);
        }
    }
    return best;
}

/// A name without room is written all the same, for the user to move.
QString graphNodes(const GraphProblem& problem, const MapLabels& labels, const Moment& moment,
                   const TikzMarks& marks) {
    QString text;
    for (int place = 0; place < problem.placeCount(); ++place) {
        const Mark mark = marks.at(place);
        const bool isCurrent =
            moment.hasBegun() && moment.solution() == nullptr && moment.state() == State{place};
        const bool hasLabel = !labels.places.empty() && !labels.places[place].name.isNull();
        text +=
            QString(R"(\node[%1, %2, inner sep=1pt, minimum size=4mm, font=\tiny%3] (n%4) at %5 {%6};)")
                .arg(mark.role == Role::Waiting ? "diamond" : "circle",
                     marks.styleAt(place) + (problem.isGoal(State{place}) ? ", goal" : "") +
                         (isCurrent ? ", current" : ""),
                     hasLabel ? QString()
                              : R"(, label={[font=\tiny]0:{)" + latexText(problem.label(State{place})) + "}}",
                     QString::number(place), tikzPoint(labels.geometry.points[place]),
                     mark.order > 0 ? QString::number(mark.order) : "") +
            '\n';
    }
    const QLineF& marker = labels.marker;
    const QPointF across = QPointF(-marker.dy(), marker.dx()) / 2;
    return text +
           QString(R"(\fill %1 -- %2 -- %3 -- cycle;)")
               .arg(tikzPoint(marker.p2()), tikzPoint(marker.p1() + across),
                    tikzPoint(marker.p1() - across)) +
           '\n';
}

/// A cost without room beside its road stands on it.
QString graphRoads(const Graph& graph, const MapLabels& labels, const TikzMarks& marks) {
    const RouteOnMap route(graph, marks.route());
    const RouteOnMap best(graph, marks.bestRoute());
    QString text;
    for (std::size_t index = 0; index < labels.geometry.roads.size(); ++index) {
        const MapGeometry::Road& road = labels.geometry.roads[index];
        const Graph::Edge& edge = graph.edges()[road.edge];
        const QString shape = road.isStraight() ? "--"
                                                : QString(R"(.. controls %1 and %2 ..)")
                                                      .arg(tikzPoint(road.path.elementAt(1)),
                                                           tikzPoint(road.path.elementAt(2)));
        const bool hasLabel = !labels.costs.empty() && !labels.costs[index].isNull();
        text +=
            QString(R"(\draw[%1%2] (n%3) %4 %5(n%6);)")
                .arg((route.takes(edge) ? marks.routeStyle() : "road") + (best.takes(edge) ? ", best" : ""),
                     edge.oneWay ? ", ->" : "", QString::number(edge.from), shape,
                     hasLabel ? QString() : R"(node[tag] {)" + labels.geometry.roadFormat(edge.cost) + "} ",
                     QString::number(edge.to)) +
            '\n';
    }
    return text;
}

QString graphText(const MapText& text) {
    const bool isLeft = text.sideways.testFlag(Qt::AlignLeft);
    const bool isRight = text.sideways.testFlag(Qt::AlignRight);
    const QPointF base(isLeft    ? text.box.left()
                       : isRight ? text.box.right()
                                 : text.box.center().x(),
                       text.box.center().y() + 0.36 * text.font.pixelSize());
    return QString(R"(\node[anchor=base%1, inner sep=0pt, font=\%2\sffamily%3] at %4 {%5};)")
               .arg(isLeft    ? R"( west)"
                    : isRight ? R"( east)"
                              : "",
                    text.kind == MapText::Kind::Name ? "footnotesize" : "scriptsize",
                    text.kind == MapText::Kind::Cost ? R"(, text=black!70)" : "", tikzPoint(base),
                    latexText(text.text)) +
           '\n';
}

} // namespace

TikzPicture mapTikz(const Moment& moment) {
    const auto& problem = dynamic_cast<const GraphProblem&>(*moment.problem);
    const TikzMarks marks(moment, problem.placeCount() + std::ssize(problem.graph().edges()));
    const MapLabels labels = labelsOnPaper(problem, moment);
    QString commands =
        graphNodes(problem, labels, moment, marks) + graphRoads(problem.graph(), labels, marks);
    for (const MapText& text :
         textsOf(labels, problem, moment, numbersOfRun(problem, moment, MapDetail::Scores))) {
        commands += text.kind == MapText::Kind::Note ? QString() : graphText(text);
    }
    return {"x=0.19mm, y=-0.19mm", commands};
}

} // namespace searchlab
