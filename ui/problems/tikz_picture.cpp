#include "ui/problems/tikz_picture.hpp"

#include "core/teaching/print/latex.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_layout.hpp"

#include <QPolygonF>

namespace searchlab {
namespace {

QString tikzStyleOf(Role role, Side side) {
    const QString way = side == Side::Backward ? R"( backward)" : "";
    switch (role) {
    case Role::Unreached: return "unreached";
    case Role::Waiting: return "waiting" + way;
    case Role::Expanded: return "expanded" + way;
    case Role::Goal: return "goal";
    default: return "dropped";
    }
}

/// Its order at the top left, and any limit at the top right.
QString tikzBadges(const NodeView& node, const CostFormat& format) {
    const QString badge = R"(, label={[font=\tiny, inner sep=1pt]above %1:%2})";
    return (node.order > 0 ? badge.arg("left", QString::number(node.order)) : QString()) +
           (node.limit ? badge.arg("right", '{' + latexText(tr("limit %1").arg(format(*node.limit))) + '}')
                       : QString());
}

bool meetsAt(const Moment& moment, const State& state) {
    const Incumbent* best = moment.snapshot && moment.snapshot->best ? &*moment.snapshot->best : nullptr;
    return best != nullptr && best->meeting && best->path[*best->meeting] == state;
}

QString tikzStyleOf(const NodeView& node, const Moment& moment) {
    const bool meets = meetsAt(moment, node.state) && node.role != Role::Replaced;
    const bool isCurrent =
        moment.hasBegun() && node.id == moment.snapshot->current->id && node.role != Role::Goal;
    return tikzStyleOf(node.role, node.side) + (meets ? ", meeting" : isCurrent ? ", current" : "");
}

} // namespace

QString tikzPoint(QPointF point) {
    return QString("(%1,%2)").arg(point.x(), 0, 'f', 2).arg(point.y(), 0, 'f', 2);
}

TikzNode labelTikz(const Problem& problem, StateView state) {
    const QString label = problem.label(state);
    return {latexText(label), label.size()};
}

TikzPicture stateTikz(const Moment& moment) {
    return {"x=1cm, y=-1cm", R"(\node[unreached, rounded corners, inner sep=4mm, font=\Large\sffamily] {)" +
                                 kitOf(*moment.problem).tikzNode(*moment.problem, moment.state()).text +
                                 "};\n"};
}

TikzPicture searchTreeTikz(const Moment& moment) {
    constexpr double widestPictureMm = 4000; // TeX counts no further than 5.7 m
    if (!moment.snapshot || moment.snapshot->tree.empty()) {
        return stateTikz(moment);
    }
    const std::vector<NodeView>& nodes = moment.snapshot->tree;
    const CostFormat format = costFormatOf(*moment.snapshot);
    const TreeLayout layout(nodes);
    const bool namesMoves = moment.problem->traits().namesMoves;
    const QRectF extent = QPolygonF(QList(layout.spots.begin(), layout.spots.end())).boundingRect();
    qsizetype letters = 9;
    int lines = 1;
    QString text;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const NodeView& node = nodes[index];
        const TikzNode content = kitOf(*moment.problem).tikzNode(*moment.problem, node.state);
        letters = std::max(letters, content.letters);
        lines = std::max(lines, content.lines);
        text += QString(R"(\node[rounded corners, %1, label={[font=\scriptsize, inner sep=2pt, name=s%2])"
                        R"(below:{%3}}%4] (n%2) at %5 {%6};)")
                    .arg(tikzStyleOf(node, moment), QString::number(index),
                         latexText(scoreOf(node, moment.snapshot->rules, format)), tikzBadges(node, format),
                         tikzPoint(layout.spots[index]), content.text) +
                '\n';
        if (layout.parents[index] >= 0) {
            text += QString("\\draw[road] (s%1.south) -- %2(n%3.north);\n")
                        .arg(QString::number(layout.parents[index]),
                             namesMoves ? "node[tag, pos=0.7] {" + latexText(node.move) + "} " : "",
                             QString::number(index));
        }
    }
    const double across =
        std::min(1.7 * static_cast<double>(letters) + 3, widestPictureMm / (1 + extent.width()));
    const double down =
        std::min(namesMoves ? 18 + 4.0 * lines : 19.0, widestPictureMm / (1 + extent.height()));
    return {QString("x=%1mm, y=-%2mm").arg(across, 0, 'f', 1).arg(down, 0, 'f', 1), text};
}

TikzMarks::TikzMarks(const Moment& moment, qsizetype things) : moment_(moment) {
    constexpr int mostThings = 2500;
    if (things > mostThings) {
        throw InputError(
            tr("TeX can draw %1 cells, or nodes and edges, at most. Export a PDF and include that.")
                .arg(formatCount(mostThings)));
    }
}

Mark TikzMarks::at(int place) const {
    return markAt(moment_, place, sideShownAt(moment_, place));
}

bool TikzMarks::isMeeting(int place) const {
    return meetsAt(moment_, {place});
}

QString TikzMarks::styleAt(int place) const {
    return tikzStyleOf(at(place).role, sideShownAt(moment_, place)) + (isMeeting(place) ? ", meeting" : "");
}

std::vector<int> TikzMarks::bestRoute() const {
    return bestRouteOf(moment_);
}

std::vector<int> TikzMarks::route() const {
    return routeOf({moment_.problem, moment_.snapshot}); // whole, also during a playback
}

QString TikzMarks::routeStyle() const {
    return moment_.solution() != nullptr ? "solution" : "route";
}

} // namespace searchlab
