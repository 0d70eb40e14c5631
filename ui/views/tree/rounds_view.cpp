#include "ui/views/tree/rounds_view.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_layout.hpp"
#include "ui/widgets/layouts.hpp"

#include <ranges>

namespace searchlab {
namespace {

/// One round, and the room that it would like.
struct Panel {
    explicit Panel(const RoundView& shown)
        : round(&shown), layout(shown.tree),
          extent(QPolygonF(QList(layout.spots.begin(), layout.spots.end())).boundingRect()),
          width(theme().px(std::clamp(22 * (extent.width() + 2), 84.0, 330.0))) {}

    const RoundView* round;
    TreeLayout layout;
    QRectF extent;
    double width;
};

/// What fits into a dot: a short label, or on a map the initial of a name.
QString initialOf(const NodeView& node, const Problem& problem) {
    const QString label = problem.label(node.state);
    return label.size() <= 2 ? label : problem.isMap() && label[0].isLetter() ? label.left(1) : QString();
}

void paintSmallTree(QPainter& painter, const Panel& panel, const QRectF& area, double levelPitch,
                    const Moment& moment) {
    const std::vector<NodeView>& nodes = panel.round->tree;
    const double columnPitch =
        std::min(area.width() / (panel.extent.width() + 1), std::max(2 * levelPitch, 28 * theme().scale));
    const double radius = std::clamp(0.45 * std::min(columnPitch, levelPitch), 1.2, 12 * theme().scale);
    const auto centreOf = [&](std::size_t index) {
        const QPointF spot = panel.layout.spots[index];
        return QPointF(area.center().x() + (spot.x() - panel.extent.center().x()) * columnPitch,
                       area.top() + (spot.y() + 0.5) * levelPitch);
    };
    painter.setPen(QPen(theme().road, 1.2));
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        painter.drawLine(centreOf(index), centreOf(std::max(0, panel.layout.parents[index])));
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const NodeView& node = nodes[index];
        const bool isCut = node.role == Role::CutOff;
        drawDisc(painter, centreOf(index), radius, isCut ? theme().card : colourOf(node.role),
                 QPen(colourOf(node.role), std::min(1.2, radius / 2)));
        if (radius >= 6) {
            drawLine(painter, rectAround(centreOf(index), QSizeF(2, 2) * radius),
                     initialOf(node, *moment.problem), fontOfSize(1.35 * radius, QFont::DemiBold),
                     isCut ? theme().muted : theme().onAccent);
        }
    }
    if (panel.round == &moment.snapshot->rounds.back() && !moment.snapshot->outcome) {
        drawCurrentRing(painter, centreOf(nodes.size() - 1), radius + 2);
    }
}

} // namespace

RoundsView::RoundsView() {
    setAccessibleName(tr("Rounds"));
    setWhatsThis(tr("The latest rounds of the search, each with its bound and the nodes that it visited."));
}

QSize RoundsView::sizeHint() const {
    return {0, theme().px(104)};
}

std::span<const RoundView> RoundsView::rounds() const {
    return moment().snapshot ? moment().snapshot->rounds : std::span<const RoundView>();
}

QString RoundsView::boundOf(const RoundView& round) const {
    const Snapshot& snapshot = *moment().snapshot;
    const QString bound = costFormatOf(snapshot)(round.bound);
    return isByDepth(snapshot.rules.bound) ? tr("depth ≤ %1").arg(bound) : "f ≤ " + bound;
}

Table RoundsView::numbers() const {
    Table table{{{tr("round"), true, "round"},
                 {tr("bound"), true, "bound"},
                 {tr("visited"), true, "visited"},
                 {tr("expanded"), true, "expanded"}}};
    for (const RoundView& round : rounds()) {
        table.rows << QStringList{QString::number(round.number), plainNumber(round.bound),
                                  QString::number(round.steps), QString::number(round.expanded)};
    }
    return table;
}

void RoundsView::follow(const Moment& /*before*/) {
    QStringList readings;
    for (const RoundView& round : rounds()) {
        readings << boundOf(round) + ": " + trn("%n node", "%n nodes", round.steps);
    }
    setAccessibleDescription(readings.join(", "));
}

void RoundsView::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    if (rounds().empty()) {
        drawLine(painter, rect(), tr("The rounds appear here, side by side."), theme().font(15),
                 theme().muted);
        return;
    }
    std::vector<Panel> panels; // the latest first
    double wanted = 0;
    double levels = 3;
    for (const RoundView& round :
         rounds() | std::views::reverse | std::views::take(width() / theme().px(110))) {
        wanted += panels.emplace_back(round).width;
        levels = std::max(levels, panels.back().extent.height() + 1);
    }
    // A slide gives it more height, which goes to larger print.
    const double zoom = std::clamp(static_cast<double>(height()) / sizeHint().height(), 1.0, 1.5);
    painter.scale(zoom, zoom);
    const QSizeF room = QSizeF(size()) / zoom;
    const double line = theme().px(16);
    double left = 0;
    for (const Panel& panel : panels | std::views::reverse) {
        const QRectF area(left, 0, panel.width * std::min(1.25, room.width() / wanted), room.height());
        const QRectF inner = area.adjusted(4, line + 1, -4, -line);
        const QString count = trn("%n node", "%n nodes", panel.round->steps);
        drawLine(painter, {inner.left(), 0, inner.width(), line}, boundOf(*panel.round),
                 theme().font(14, QFont::DemiBold),
                 &panel == &panels.front() ? theme().current : theme().ink);
        if (panel.round->tree.empty()) {
            drawLine(painter, inner, count, theme().font(16, QFont::DemiBold), theme().expanded);
        } else {
            paintSmallTree(painter, panel, inner, inner.height() / levels, moment());
            drawLine(painter, {inner.bottomLeft(), QSizeF(inner.width(), line)}, count, theme().font(13),
                     theme().muted);
        }
        if (left > 0) {
            painter.fillRect(QRectF(left, 0, 1, room.height()), theme().border);
        }
        left = area.right();
    }
}

RoundsCard::RoundsCard() : view_(adopt(new RoundsView)) {
    fill(this, row({new Card(row({view_}))}));
    hide();
}

void RoundsCard::follow(const Moment& /*before*/) {
    if (moment().snapshot) {
        setVisible(hasRounds(moment().snapshot->rules.bound));
    }
}

} // namespace searchlab
