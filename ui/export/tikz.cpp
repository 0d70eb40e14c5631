#include "ui/export/tikz.hpp"

#include "core/problems/board/board_problem.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/teaching/print/latex.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"
#include "ui/problems/map/map_geometry.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_layout.hpp"

namespace searchlab {
namespace {

constexpr int mostTikzPlaces = 2500;

QString tikzDocument(const QString& options, const QString& picture, const QString& caption) {
    const Theme light = Theme::light();
    QString colours;
    for (const auto& [name, colour] : {std::pair("slfrontier", light.frontier),
                                       {"slexpanded", light.expanded},
                                       {"slcurrent", light.current},
                                       {"slgoal", light.goal}}) {
        colours += QString("\\definecolor{%1}{HTML}{%2}\n").arg(name, colour.name().mid(1).toUpper());
    }
    const QString styles = R"(  unreached/.style={draw=gray, fill=white},
  waiting/.style={draw=slfrontier, fill=slfrontier!15, sharp corners},
  expanded/.style={draw=slexpanded, fill=slexpanded!35},
  dropped/.style={draw=gray, dashed, fill=white},
  goal/.style={draw=slgoal, double, fill=slgoal!15},
  current/.style={draw=slcurrent, line width=1.6pt},
  road/.style={gray}, route/.style={slcurrent, line width=1.8pt}, solution/.style={slgoal, line width=1.8pt},
  tag/.style={fill=white, text=black!70, inner sep=1pt, font=\scriptsize})";
    return latexDocument(
        colours + latexText(caption) +
            "\n\n\\medskip\n\\sbox0{\\begin{tikzpicture}[>=Stealth, font=\\small\\sffamily, " + options +
            ",\n" + styles + "]\n" + picture + "\\end{tikzpicture}}\n" +
            "\\ifdim\\wd0>\\linewidth\\sbox0{\\resizebox{\\linewidth}{!}{\\usebox0}}\\fi\n"
            "\\ifdim\\dimexpr\\ht0+\\dp0>.9\\textheight\\sbox0{\\resizebox*{!}{.9\\textheight}{\\usebox0}}"
            "\\fi\n"
            "\\usebox0\n",
        "\\usepackage{tikz}\n\\usetikzlibrary{arrows.meta,shapes.geometric}\n");
}

QString tikzStyleOf(Role role) {
    switch (role) {
    case Role::Unreached: return "unreached";
    case Role::Waiting: return "waiting";
    case Role::Expanded: return "expanded";
    case Role::Goal: return "goal";
    default: return "dropped";
    }
}

QString coordinate(QPointF point) {
    return QString("(%1,%2)").arg(point.x(), 0, 'f', 2).arg(point.y(), 0, 'f', 2);
}

Mark markOn(const Moment& moment, int place) {
    return moment.snapshot && !moment.snapshot->marks.empty() ? moment.snapshot->marks[place] : Mark{};
}

std::vector<int> routeOf(const Moment& moment) {
    std::vector<int> places;
    if (const Result* solution = moment.solution()) {
        std::ranges::transform(solution->path, std::back_inserter(places),
                               [](const State& state) { return state[0]; });
    } else if (moment.snapshot) {
        std::ranges::transform(moment.snapshot->path, std::back_inserter(places),
                               [](const NodeView& node) { return node.state[0]; });
    }
    return places;
}

QString routeStyleOf(const Moment& moment) {
    return moment.solution() != nullptr ? "solution" : "route";
}

/// In units of the label's own size, or a long name above a place would seem to lie beside it, on a road.
QPointF sideOf(const QRectF& label, QPointF place) {
    const QPointF offset = label.center() - place;
    return label.isNull() ? QPointF(1, 0) : QPointF(offset.x() / label.width(), offset.y() / label.height());
}

QString graphNodes(const GraphProblem& problem, const MapGeometry& geometry, const Moment& moment) {
    const CostFormat format = moment.snapshot ? costFormatOf(*moment.snapshot) : CostFormat();
    QString text;
    for (int place = 0; place < problem.placeCount(); ++place) {
        const Mark mark = markOn(moment, place);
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
                     tikzStyleOf(mark.role) + (problem.isGoal(State{place}) ? ", goal" : "") +
                         (moment.hasBegun() && moment.solution() == nullptr && moment.state() == State{place}
                              ? ", current"
                              : ""),
                     QString::number(qRound(QLineF({}, way).angle() / 45) * 45),
                     latexText(problem.label(State{place})) + score, QString::number(place),
                     coordinate(geometry.points[place]), mark.order > 0 ? QString::number(mark.order) : "");
    }
    return text + QString("\\draw[<-, thick] (n%1) -- +(-22,22);\n").arg(problem.from());
}

QString graphTikz(const GraphProblem& problem, const Moment& moment, const QString& caption) {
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

    const std::vector<int> route = routeOf(moment);
    const auto isOnRoute = [&](int from, int to) {
        return !std::ranges::search(route, std::array{from, to}).empty();
    };
    QString text = graphNodes(problem, geometry, moment);
    for (const MapGeometry::Road& road : geometry.roads) {
        const Graph::Edge& edge = problem.graph().edges()[road.edge];
        const QLineF straight(geometry.points[edge.from], geometry.points[edge.to]);
        const double bend = straight.angleTo(QLineF(straight.p1(), road.middle));
        const QString shape =
            edge.from == edge.to ? "[loop above]"
            : qRound(bend) % 360 == 0
                ? ""
                : QString("[bend left=%1]").arg(qRound(2 * (bend > 180 ? bend - 360 : bend)));
        const bool isUsed = isOnRoute(edge.from, edge.to) || (!edge.oneWay && isOnRoute(edge.to, edge.from));
        text += QString("\\draw[%1%2] (n%3) to%4 node[tag] {%5} (n%6);\n")
                    .arg(isUsed ? routeStyleOf(moment) : "road", edge.oneWay ? ", ->" : "",
                         QString::number(edge.from), shape, geometry.roadFormat(edge.cost),
                         QString::number(edge.to));
    }
    return tikzDocument("x=0.19mm, y=-0.19mm", text, caption);
}

QString gridTikz(const GridProblem& problem, const Moment& moment, const QString& caption) {
    const Grid& grid = problem.grid();
    QString text;
    for (int cell = 0; cell < grid.size(); ++cell) {
        const QString style =
            grid.isWall(cell) ? "fill=black!75" : tikzStyleOf(markOn(moment, cell).role) + ", draw=gray!50";
        const QString label = cell == problem.from() ? "S"
                              : cell == problem.to() ? "G"
                              : grid.cost(cell) > 1  ? QString::number(grid.cost(cell))
                                                     : "";
        text += QString("\\node[%1, inner sep=0pt, minimum size=5mm] at %2 {%3};\n")
                    .arg(style, coordinate(grid.point(cell)), label);
    }
    QStringList corners;
    for (const int cell : routeOf(moment)) {
        corners << coordinate(grid.point(cell));
    }
    return tikzDocument(
        "x=5mm, y=-5mm",
        text + "\\draw[" + routeStyleOf(moment) + ", opacity=0.7] " + corners.join(" -- ") + ";\n", caption);
}

QString boardTabular(const Shape& shape, StateView cells) {
    QString text = "\\setlength{\\tabcolsep}{2pt}\\begin{tabular}{" + QString(shape.columns, 'c') + '}';
    for (int cell = 0; cell < shape.cells(); ++cell) {
        text += cell == 0 ? "" : shape.columnOf(cell) == 0 ? "\\\\" : "&";
        text += cells[cell] == blankTile ? "" : QString::number(cells[cell]);
    }
    return text + "\\end{tabular}";
}

QString boardTikz(const BoardProblem& problem, const Moment& moment, const QString& caption) {
    const Shape& shape = problem.shape();
    const State cells = moment.state();
    QString text;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cells[cell] != blankTile) {
            text += QString("\\node[unreached, %1rounded corners, minimum size=11mm, font=\\Large\\sffamily] "
                            "at (%2,%3) {%4};\n")
                        .arg(problem.goal().home(cells[cell]) == cell ? "fill=slgoal!15, " : "")
                        .arg(shape.columnOf(cell))
                        .arg(shape.rowOf(cell))
                        .arg(cells[cell]);
        }
    }
    text += "\\draw[gray, rounded corners] (-0.55,-0.55) rectangle " +
            coordinate({shape.columns - 0.45, shape.rows - 0.45}) + ";\n";
    return tikzDocument("x=12mm, y=-12mm", text, caption);
}

} // namespace

QString problemTikz(const Moment& moment, const QString& caption) {
    if (const BoardProblemPtr board = asBoard(moment.problem)) {
        return boardTikz(*board, moment, caption);
    }
    const auto* graph = dynamic_cast<const GraphProblem*>(moment.problem.get());
    if (moment.problem->placeCount() + (graph != nullptr ? std::ssize(graph->graph().edges()) : 0) >
        mostTikzPlaces) {
        throw InputError(
            QString("TeX can draw %1 cells, or nodes and edges, at most. Export a PDF and include that.")
                .arg(formatCount(mostTikzPlaces)));
    }
    return graph != nullptr ? graphTikz(*graph, moment, caption)
                            : gridTikz(dynamic_cast<const GridProblem&>(*moment.problem), moment, caption);
}

QString treeTikz(const Moment& moment, const QString& caption) {
    constexpr double widestPictureMm = 4000; // TeX counts no further than 5.7 m
    const std::vector<NodeView>& nodes = moment.snapshot->tree;
    const CostFormat format = costFormatOf(*moment.snapshot);
    const TreeLayout layout(nodes);
    const BoardProblemPtr board = asBoard(moment.problem);
    const QRectF extent = QPolygonF(QList(layout.spots.begin(), layout.spots.end())).boundingRect();
    qsizetype longest = 9;
    QString text;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const NodeView& node = nodes[index];
        const QString label = moment.problem->label(node.state);
        const bool isCurrent =
            moment.hasBegun() && node.id == moment.snapshot->current->id && node.role != Role::Goal;
        longest = std::max(longest, board ? 3 * board->shape().columns : label.size());
        text += QString("\\node[rounded corners, %1, label={[font=\\scriptsize, inner sep=2pt, "
                        "name=s%2]below:{%3}}%4] (n%2) at %5 {%6};\n")
                    .arg(tikzStyleOf(node.role) + (isCurrent ? ", current" : ""), QString::number(index),
                         latexText(scoreOf(node.g, node.h, moment.snapshot->rules, format)),
                         node.order > 0
                             ? QString(", label={[font=\\tiny, inner sep=1pt]above left:%1}").arg(node.order)
                             : "",
                         coordinate(layout.spots[index]),
                         board ? boardTabular(board->shape(), node.state) : latexText(label));
        if (layout.parents[index] >= 0) {
            text += QString("\\draw[road] (s%1.south) -- %2(n%3.north);\n")
                        .arg(QString::number(layout.parents[index]),
                             board ? "node[tag, pos=0.7] {" + latexText(node.move) + "} " : "",
                             QString::number(index));
        }
    }
    const double across =
        std::min(1.7 * static_cast<double>(longest) + 3, widestPictureMm / (1 + extent.width()));
    const double down =
        std::min(board ? 18 + 4.0 * board->shape().rows : 19.0, widestPictureMm / (1 + extent.height()));
    return tikzDocument(QString("x=%1mm, y=-%2mm").arg(across, 0, 'f', 1).arg(down, 0, 'f', 1), text,
                        caption);
}

} // namespace searchlab
