#include "ui/views/node_style.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <QtMath>

namespace searchlab {

QColor colourOf(Role role) {
    switch (role) {
    case Role::Waiting: return theme().frontier;
    case Role::Expanded: return theme().expanded;
    case Role::Goal: return theme().goal;
    default: return theme().muted;
    }
}

QColor fillOf(Role role) {
    switch (role) {
    case Role::Waiting: return theme().frontierFill;
    case Role::Expanded: return theme().expandedFill;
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
    if (rules.priority != Priority::F) {
        return letterOfF(rules) + '=' + format(rules.f(g, h));
    }
    const QString weight = rules.weight == 1 ? "" : formatCost(rules.weight) + "×";
    return format(g) + '+' + weight + format(h) + '=' + format(rules.f(g, h));
}

void drawGlyph(QPainter& painter, QPointF centre, double radius, Role role, std::uint64_t order) {
    const Theme& look = theme();
    const QPen outline = roundPen(colourOf(role), std::max(1.0, radius / 6));
    switch (role) {
    case Role::Waiting:
        painter.save();
        painter.translate(centre);
        painter.rotate(45);
        drawBox(painter, rectAround({}, QSizeF(radius, radius) * 1.55), radius / 5, look.frontierFill,
                outline);
        painter.restore();
        break;
    case Role::Expanded:
        drawDisc(painter, centre, radius, look.expanded);
        if (order > 0 && order < 1000 && radius >= 9) {
            drawLine(painter, rectAround(centre, QSizeF(radius, radius) * 1.8), QString::number(order),
                     fontOfSize(radius * 1.08, QFont::Bold), look.onAccent);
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

Mark markAt(const Moment& moment, int place) {
    return moment.snapshot && !moment.snapshot->marks.empty() ? moment.snapshot->marks[place] : Mark{};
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
    }
    return places;
}

LegendEntry glyphEntry(const QString& name, Role role) {
    return {name,
            [role](QPainter& painter) { drawGlyph(painter, {}, role == Role::Unreached ? 9 : 7.5, role); }};
}

std::vector<LegendEntry> legendOfMarks(const Moment& moment, std::vector<LegendEntry> ownEntries) {
    const bool cuts = moment.snapshot && keepsOnlyPath(moment.snapshot->rules.algorithm);
    ownEntries.insert(
        ownEntries.end(),
        {cuts ? glyphEntry(tr("cut off"), Role::CutOff) : glyphEntry(tr("frontier"), Role::Waiting),
         glyphEntry(tr("expanded"), Role::Expanded),
         {tr("this step"), [](QPainter& painter) { drawCurrentRing(painter, {}, 7); }}});
    return ownEntries;
}

} // namespace searchlab
