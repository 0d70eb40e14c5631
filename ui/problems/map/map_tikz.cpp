#include "ui/problems/map/map_tikz.hpp"

#include "core/problems/graph/graph_problem.hpp"
#include "core/teaching/print/latex.hpp"
#include "core/wording/narration.hpp"
#include "ui/problems/map/map_geometry.hpp"
#include "ui/views/node_style.hpp"

namespace searchlab {
namespace {

/// In units of the label's own size, or a long name above a place would seem to lie beside it, on a road.
QPointF sideOf(const QRectF& label, QPointF place) {
    const QPointF offset = label.center() - place;
    return label.isNull() ? QPointF(1, 0) : QPointF(offset.x() / label.width(), offset.y() / label.height());
}

QString graphNodes(const GraphProblem& problem, const MapGeometry& geometry, const Moment& moment,
                   const TikzMarks& marks) {
    const CostFormat format = moment.snapshot ? costFormatOf(*moment.snapshot) : CostFormat();
    QString text;
    for (int place = 0; place < problem.placeCount(); ++place) {
        const Mark mark = marks.at(place);
        const bool isReached = mark.role != Role::Unreached;
        const QPointF way = sideOf(geometry.labels[place].box, geometry.points[place]);
        const QString score =
            isReached
                ? "\\\\\\scriptsize " + latexText(scoreOf(mark.g, mark.h, moment.snapshot->rules, format))
                : "";
        text +=
            QString("\\node[%1, %2, inner sep=1pt, minimum size=4mm, font=\\tiny, label={[align=center, "
                    "inner sep=1pt]%3:{%4}}] (n%5) at %6 {%7};\n")
                .arg(mark.role == Role::Waiting ? "diamond" : "circle",
                     marks.styleAt(place) + (problem.isGoal(State{place}) ? ", goal" : "") +
                         (moment.hasBegun() && moment.solution() == nullptr && moment.state() == State{place}
                              ? ", current"
                              : ""),
                     QString::number(qRound(QLineF({}, way).angle() / 45) * 45),
                     latexText(problem.label(State{place})) + score, QString::number(place),
                     tikzPoint(geometry.points[place]), mark.order > 0 ? QString::number(mark.order) : "");
    }
    return text + QString("\\draw[<-, thick] (n%1) -- +(-22,22);\n").arg(problem.from());
}

bool passes(const std::vector<int>& route, const Graph::Edge& edge) {
    const auto goes = [&](int from, int to) {
        return !std::ranges::search(route, std::array{from, to}).empty();
    };
    return goes(edge.from, edge.to) || (!edge.oneWay && goes(edge.to, edge.from));
}

} // namespace

TikzPicture mapTikz(const Moment& moment) {
    const auto& problem = dynamic_cast<const GraphProblem&>(*moment.problem);
    const TikzMarks marks(moment, problem.placeCount() + std::ssize(problem.graph().edges()));
    QPolygonF positions;
    for (const Graph::Place& place : problem.graph().places()) {
        positions << place.position;
    }
    const QRectF extent = positions.boundingRect();
    const double zoom = std::min(720 / std::max(extent.width(), 1e-9), 520 / std::max(extent.height(), 1e-9));
    const auto onPage = [&](QPointF at) {
        return QPointF(at.x() - extent.left(), extent.bottom() - at.y()) * zoom;
    };
    const MapGeometry geometry(problem.graph(), onPage, {-150, -60, 1020, 640}, 1, true);

    const std::vector<int> route = marks.route();
    const std::vector<int> best = marks.bestRoute();
    QString text = graphNodes(problem, geometry, moment, marks);
    for (const MapGeometry::Road& road : geometry.roads) {
        const Graph::Edge& edge = problem.graph().edges()[road.edge];
        const QLineF straight(geometry.points[edge.from], geometry.points[edge.to]);
        const double bend = straight.angleTo(QLineF(straight.p1(), road.middle));
        // Not translated
        const QString shape =
            edge.from == edge.to ? R"([loop above])"
            : qRound(bend) % 360 == 0
                ? ""
                : QString("[bend left=%1]").arg(qRound(2 * (bend > 180 ? bend - 360 : bend)));
        text += QString("\\draw[%1%2] (n%3) to%4 node[tag] {%5} (n%6);\n")
                    .arg((passes(route, edge) ? marks.routeStyle() : "road") +
                             (passes(best, edge) ? ", best" : ""),
                         edge.oneWay ? ", ->" : "", QString::number(edge.from), shape,
                         geometry.roadFormat(edge.cost), QString::number(edge.to));
    }
    return {"x=0.19mm, y=-0.19mm", text};
}

} // namespace searchlab
