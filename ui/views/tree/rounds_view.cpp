#include "ui/views/tree/rounds_view.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_layout.hpp"
#include "ui/widgets/layouts.hpp"

#include <QMouseEvent>

#include <ranges>

namespace searchlab {
namespace {

constexpr double roundsEndWidth = 46; // of the count of rounds that are out of sight

/// One round, and the room that it would like.
struct Panel {
    Panel(const RoundView& shown, double leastWidth)
        : round(&shown), layout(shown.tree),
          extent(QPolygonF(QList(layout.spots.begin(), layout.spots.end())).boundingRect()),
          least(leastWidth),
          extra(std::max(0.0, theme().px(std::min(22 * (extent.width() + 2), 330.0)) - least)) {}

    const RoundView* round;
    TreeLayout layout;
    QRectF extent;
    double least;
    double extra;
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
        const QString initial = initialOf(node, *moment.problem);
        const QFont font = fontOfSize(std::max(13.0, 1.2 * radius), QFont::DemiBold);
        if (radius >= 7.5 && textWidth(initial, font) <= 1.9 * radius) {
            drawLine(painter, rectAround(centreOf(index), QSizeF(2, 2) * radius), initial, font,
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
    setFocusPolicy(Qt::TabFocus);
    setWhatsThis(tr("The rounds of the search, each with its bound and the nodes that it visited."));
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

void RoundsView::follow(const Moment& before) {
    if (before.snapshot == moment().snapshot) {
        return;
    }
    laterRounds_ = 0;
    QStringList readings;
    for (const RoundView& round : rounds()) {
        readings << boundOf(round) + ": " + trn("%n node", "%n nodes", round.steps);
    }
    setAccessibleDescription(readings.join(", "));
}

/// A slide gives it more height, which goes to larger print.
double RoundsView::zoom() const {
    return std::clamp(static_cast<double>(height()) / sizeHint().height(), 1.0, 1.5);
}

double RoundsView::leastWidthOf(const RoundView& round) const {
    const QFont font = theme().font(14, QFont::DemiBold);
    return std::max(textWidth(boundOf(round), font),
                    textWidth(trn("%n node", "%n nodes", round.steps), font)) +
           theme().px(14);
}

std::span<const RoundView> RoundsView::roundsInSight() const {
    const std::span<const RoundView> earlier = rounds().first(rounds().size() - laterRounds_);
    double room = width() / zoom() - (laterRounds_ > 0 ? theme().px(roundsEndWidth) : 0);
    std::size_t count = 0;
    for (const RoundView& round : earlier | std::views::reverse) {
        room -= leastWidthOf(round);
        if (count > 0 && room < (&round == &earlier.front() ? 0 : theme().px(roundsEndWidth))) {
            break;
        }
        ++count;
    }
    return earlier.last(count);
}

void RoundsView::scrollBack(int count) {
    laterRounds_ = std::max(0, laterRounds_ + std::min(count, 0));
    for (; count > 0 && roundsInSight().data() != rounds().data(); --count) {
        ++laterRounds_;
    }
    update();
}

void RoundsView::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    wheelTurn_ += event->angleDelta().x() + event->angleDelta().y();
    scrollBack(wheelTurn_ / notch);
    wheelTurn_ %= notch;
}

void RoundsView::mousePressEvent(QMouseEvent* event) {
    const double end = theme().px(roundsEndWidth) * zoom();
    const int page = std::max(1, static_cast<int>(roundsInSight().size()) - 1);
    scrollBack(event->position().x() < end ? page : event->position().x() > width() - end ? -page : 0);
}

void RoundsView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        scrollBack(event->key() == Qt::Key_Left ? 1 : -1);
    } else {
        SearchView::keyPressEvent(event);
    }
}

void RoundsView::paintEnds(QPainter& painter, std::span<const RoundView> inSight) const {
    const QSizeF size(theme().px(roundsEndWidth) - 4, height() / zoom());
    for (const auto& [count, way] :
         {std::pair<qsizetype, int>(inSight.data() - rounds().data(), -1), {laterRounds_, 1}}) {
        if (count > 0) {
            const QRectF end({way < 0 ? 0 : width() / zoom() - size.width(), 0}, size);
            const QPointF tip = end.center() + QPointF(6 * way, -22) * theme().scale;
            const QRectF line = rectAround(end.center(), {size.width(), 16 * theme().scale});
            drawBox(painter, end, 5, theme().well);
            drawArrowHead(painter, tip - QPointF(way, 0), tip, theme().px(12), theme().accent);
            drawLine(painter, line, formatCount(count), theme().font(14, QFont::DemiBold), theme().ink);
            drawLine(painter, line.translated(0, line.height()), tr("more"), theme().font(13), theme().muted);
        }
    }
}

void RoundsView::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    if (rounds().empty()) {
        drawLine(painter, rect(), tr("The rounds appear here, side by side."), theme().font(15),
                 theme().muted);
        return;
    }
    const std::span<const RoundView> inSight = roundsInSight();
    const QSizeF room = QSizeF(size()) / zoom();
    double left = inSight.data() == rounds().data() ? 0 : theme().px(roundsEndWidth);
    double spare = room.width() - left - (laterRounds_ > 0 ? theme().px(roundsEndWidth) : 0);
    double wanted = 1;
    double levels = 3;
    std::vector<Panel> panels;
    for (const RoundView& round : inSight) {
        const Panel& panel = panels.emplace_back(round, leastWidthOf(round));
        spare -= panel.least;
        wanted += panel.extra;
        levels = std::max(levels, panel.extent.height() + 1);
    }
    const double share = std::clamp(spare / wanted, 0.0, 1.25);
    const double padding = std::clamp((spare - share * wanted) / panels.size(), 0.0, 40 * theme().scale);
    painter.scale(zoom(), zoom());
    paintEnds(painter, inSight);
    const double line = theme().px(16);
    for (const Panel& panel : panels) {
        const QRectF area(left, 0, panel.least + share * panel.extra + padding, room.height());
        const QRectF inner = area.adjusted(4, line + 1, -4, -line);
        const QString count = trn("%n node", "%n nodes", panel.round->steps);
        drawLine(painter, {inner.left(), 0, inner.width(), line}, boundOf(*panel.round),
                 theme().font(14, QFont::DemiBold),
                 panel.round == &rounds().back() ? theme().current : theme().ink);
        if (panel.round->tree.empty()) {
            drawLine(painter, inner, count, theme().font(14, QFont::DemiBold), theme().expanded);
        } else {
            paintSmallTree(painter, panel, inner, inner.height() / levels, moment());
            drawLine(painter, {inner.bottomLeft(), QSizeF(inner.width(), line)}, count, theme().font(13),
                     theme().muted);
        }
        if (&panel != &panels.front()) {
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
