#include "ui/views/node_style.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <QtMath>

namespace searchlab {
namespace {

/// The number inside a glyph, unless it would have to be too small to read.
void drawOrder(QPainter& painter, QPointF centre, double radius, std::uint64_t order) {
    const QString text = QString::number(order);
    for (const double size : {1.08 * radius, 0.85 * radius}) {
        const QFont font = fontOfSize(std::max(13.0, size), QFont::Bold);
        if (const double width = textWidth(text, font); width <= 1.9 * radius) {
            drawLine(painter, rectAround(centre, {width, 2 * radius}), text, font, theme().onAccent);
            return;
        }
    }
}

} // namespace

Stock stockOf(const Rules& rules) {
    if (!keepsOnlyPath(rules.algorithm)) {
        return Stock::Frontier;
    }
    return rules.bound == Bound::BestAlternative ? Stock::PathAndSiblings : Stock::Path;
}

QString nameOf(Stock stock) {
    return stock == Stock::Frontier ? tr("frontier") : stock == Stock::Path ? tr("path") : tr("held");
}

bool keepsBest(const Rules& rules) {
    return hasTwoSides(rules.algorithm) || rules.bound == Bound::BestSolution;
}

QColor colourOf(Role role, Side side) {
    const bool isBackward = side == Side::Backward;
    switch (role) {
    case Role::Waiting: return isBackward ? theme().backward : theme().frontier;
    case Role::Expanded: return isBackward ? theme().backward : theme().expanded;
    case Role::Goal: return theme().goal;
    default: return theme().muted;
    }
}

QColor fillOf(Role role, Side side) {
    const bool isBackward = side == Side::Backward;
    switch (role) {
    case Role::Waiting: return isBackward ? theme().backwardFill : theme().frontierFill;
    case Role::Expanded:
        return isBackward ? blend(theme().backwardFill, theme().card, 0.5) : theme().expandedFill;
    case Role::Goal: return theme().goalFill;
    default: return theme().well;
    }
}

QColor routeColour(const Moment& moment) {
    return moment.solution() != nullptr ? theme().goal : theme().current;
}

QString letterOfF(const Rules& rules) {
    return rules.priority > Priority::H ? "f" : rules.priority == Priority::H ? "h" : "g";
}

QString scoreOf(double g, double h, const Rules& rules, const CostFormat& format) {
    if (rules.priority == Priority::MeetInMiddle && g > h) {
        return "2×" + format(g) + '=' + format(rules.f(g, h));
    }
    if (rules.priority < Priority::F) {
        return letterOfF(rules) + '=' + format(rules.f(g, h));
    }
    const QString weight = rules.weight == 1 ? "" : formatCost(rules.weight) + "×";
    return format(g) + '+' + weight + format(h) + '=' + format(rules.f(g, h));
}

QString scoreOf(const NodeView& node, const Rules& rules, const CostFormat& format) {
    return node.isBackedUp ? format(rules.f(node.g, node.h)) + " → " + format(node.f)
                           : scoreOf(node.g, node.h, rules, format);
}

void drawGlyph(QPainter& painter, QPointF centre, double radius, Role role, std::uint64_t order, Side side) {
    const Theme& look = theme();
    const QPen outline = roundPen(colourOf(role, side), std::max(1.0, radius / 6));
    switch (role) {
    case Role::Waiting:
        painter.save();
        painter.translate(centre);
        if (side == Side::Backward) {
            painter.setPen(outline);
            painter.setBrush(look.backwardFill);
            painter.drawPolygon(
                QPolygonF{QPointF(-1, -0.7) * radius, QPointF(1, -0.7) * radius, QPointF(0, 1.05) * radius});
        } else {
            painter.rotate(45);
            drawBox(painter, rectAround({}, QSizeF(radius, radius) * 1.55), radius / 5, look.frontierFill,
                    outline);
        }
        painter.restore();
        break;
    case Role::Expanded:
        if (side == Side::Backward) {
            drawBox(painter, rectAround(centre, QSizeF(radius, radius) * 1.8), radius / 5, look.backward);
        } else {
            drawDisc(painter, centre, radius, look.expanded);
        }
        if (order > 0 && radius >= 7.5) {
            drawOrder(painter, centre, radius, order);
        }
        break;
    case Role::Goal:
        drawDisc(painter, centre, radius * 0.9, look.card, outline);
        drawDisc(painter, centre, radius * 0.48, look.goal);
        break;
    case Role::CutOff:
        drawBox(painter, rectAround(centre, QSizeF(radius, radius) * 1.4), radius / 5, look.well, outline);
        painter.drawLine(centre - QPointF(radius / 3, 0), centre + QPointF(radius / 3, 0));
        break;
    case Role::Unreached:
    case Role::Replaced:
        drawDisc(painter, centre, radius * 0.56, look.card,
                 QPen(blend(look.muted, look.card, 0.3), outline.widthF()));
        break;
    }
}

void drawReopenedBadge(QPainter& painter, QPointF centre, double radius) {
    drawDisc(painter, centre, radius, theme().current, QPen(theme().card, radius / 6));
    painter.setPen(roundPen(theme().card, radius / 4.5));
    painter.drawArc(rectAround(centre, QSizeF(radius, radius) * 1.05), 90 * 16, -280 * 16);
    const QPointF top = centre - QPointF(0, 0.52 * radius);
    drawArrowHead(painter, top, top - QPointF(0.55 * radius, 0), 0.65 * radius, theme().card);
}

void drawCurrentRing(QPainter& painter, QPointF centre, double radius) {
    drawDisc(painter, centre, radius, Qt::NoBrush, QPen(theme().current, std::max(1.5, radius / 6)));
}

void drawMeeting(QPainter& painter, QPointF centre, double radius) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        star << centre + QLineF::fromPolar(corner % 2 == 0 ? radius : 0.5 * radius, 90 + 36 * corner).p2();
    }
    painter.setPen(roundPen(theme().card, radius / 8));
    painter.setBrush(theme().goal);
    painter.drawPolygon(star);
}

QPen bestRoutePen(double width) {
    return roundPen(blend(theme().goalFill, theme().goal, 0.3), width);
}

QColor haloColour() {
    QColor halo = theme().ink;
    halo.setAlpha(48);
    return halo;
}

void drawStartMarker(QPainter& painter, QPointF tip, double size) {
    drawArrowHead(painter, tip - QPointF(1, 0), tip, size, theme().ink);
}

void drawCar(QPainter& painter, QPointF centre, double radius, QPointF heading) {
    painter.save();
    painter.translate(centre);
    painter.rotate(qRadiansToDegrees(std::atan2(heading.y(), heading.x())));
    painter.scale(radius / 10, radius / 10);
    drawBox(painter, {-10.5, -6.2, 21, 12.4}, 4, theme().ink, QPen(theme().card, 1.6));
    drawBox(painter, {1.5, -4, 3.6, 8}, 1.2, theme().card);
    drawBox(painter, {-7, -3.6, 2.2, 7.2}, 1, theme().card);
    painter.restore();
}

Mark markAt(const Moment& moment, int place, Side side) {
    if (!moment.snapshot) {
        return {};
    }
    const Marks& marks = side == Side::Forward ? moment.snapshot->marks : moment.snapshot->backwardMarks;
    Mark mark = marks.empty() ? Mark{} : marks[place];
    // A climber makes and cuts the place that it came from, which still lies on its way.
    if (mark.role == Role::CutOff && moment.snapshot->rules.bound == Bound::CurrentH) {
        const std::vector<NodeView>& path = moment.snapshot->path;
        if (const auto node = std::ranges::find(path, State{place}, &NodeView::state); node != path.end()) {
            mark = {node->role, -1, node->g, node->h, node->order};
        }
    }
    return mark;
}

Side sideShownAt(const Moment& moment, int place) {
    return sideShown(markAt(moment, place), markAt(moment, place, Side::Backward));
}

std::vector<int> bestRouteOf(const Moment& moment) {
    std::vector<int> places;
    if (moment.snapshot && moment.snapshot->best && moment.solution() == nullptr) {
        for (const State& state : moment.snapshot->best->path) {
            places.push_back(state[0]);
        }
    }
    return places;
}

std::optional<int> meetingOf(const Moment& moment) {
    if (!moment.snapshot) {
        return std::nullopt;
    }
    const std::optional<Incumbent>& best = moment.snapshot->best;
    return best && best->meeting ? std::optional(best->path[*best->meeting][0]) : std::nullopt;
}

std::vector<int> routeOf(const Moment& moment) {
    std::vector<int> places;
    if (const Result* solution = moment.solution()) {
        for (std::size_t index = 0; index <= moment.replay.value_or(solution->path.size() - 1); ++index) {
            places.push_back(solution->path[index][0]);
        }
    } else if (moment.snapshot) {
        for (const NodeView& node : moment.snapshot->path) {
            places.push_back(node.state[0]);
        }
        if (moment.snapshot->current && moment.snapshot->current->side == Side::Backward) {
            std::ranges::reverse(places);
        }
    }
    return places;
}

LegendEntry glyphEntry(const QString& name, Role role, Side side) {
    return {name, [=](QPainter& painter) {
                drawGlyph(painter, {}, role == Role::Unreached ? 9 : 7.5, role, 0, side);
            }};
}

LegendEntry reopenedEntry() {
    return {tr("reopened"), [](QPainter& painter) { drawReopenedBadge(painter, {}, 7.5); }};
}

std::vector<LegendEntry> legendOfMarks(const Moment& moment, std::vector<LegendEntry> entries,
                                       const LegendStyle& style) {
    const auto entry = style.entry;
    const Rules rules = moment.snapshot ? moment.snapshot->rules : Rules{};
    const Stock stock = stockOf(rules);
    if (hasTwoSides(rules.algorithm)) {
        return {entry(tr("forward frontier"), Role::Waiting, Side::Forward),
                entry(tr("expanded"), Role::Expanded, Side::Forward),
                entry(tr("backward frontier"), Role::Waiting, Side::Backward),
                entry(tr("expanded"), Role::Expanded, Side::Backward),
                {tr("best meeting"), [](QPainter& painter) { drawMeeting(painter, {}, 10); }}};
    }
    const QString expanded = style.expanded.isEmpty() ? tr("expanded") : style.expanded;
    if (stock != Stock::Path) {
        entries.push_back(entry(nameOf(stock), Role::Waiting, Side::Forward));
    }
    if (rules.bound != Bound::None && stock != Stock::PathAndSiblings) {
        entries.push_back(entry(tr("cut off"), Role::CutOff, Side::Forward));
    }
    entries.push_back(
        entry(stock == Stock::PathAndSiblings ? tr("on the path") : expanded, Role::Expanded, Side::Forward));
    entries.push_back({tr("this step"), style.drawCurrent});
    if (keepsBest(rules)) {
        entries.push_back({tr("best so far"), [](QPainter& painter) {
                               painter.setPen(bestRoutePen(9));
                               painter.drawLine(-4, 0, 4, 0);
                           }});
    }
    return entries;
}

} // namespace searchlab
