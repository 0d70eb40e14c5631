#include "ui/views/tree/tree_legend.hpp"

#include "core/text/tr.hpp"
#include "ui/views/node_style.hpp"

namespace searchlab {
namespace {

void drawSmallBox(QPainter& painter, Role role, Side side, const QPen& outline) {
    drawBox(painter, rectAround({}, {18, 13}), role == Role::Waiting || role == Role::Unreached ? 2 : 6.5,
            fillOf(role, side), outline);
}

LegendEntry boxEntry(const QString& name, Role role, Side side) {
    const bool isDashed = role == Role::CutOff || role == Role::Unreached;
    return {name, [=](QPainter& painter) {
                drawSmallBox(painter, role, side,
                             QPen(colourOf(role, side), 1.4, isDashed ? Qt::DashLine : Qt::SolidLine));
            }};
}

/// What stands under each node.
LegendEntry scoreEntry(const Rules& rules) {
    if (rules.priority < Priority::H) {
        return {tr("cost so far"), {}, "g"};
    }
    if (rules.priority == Priority::H) {
        return {tr("estimate"), {}, "h"};
    }
    return {tr("so far + estimate"), {}, rules.weight == 1 ? "g+h=f" : "g+w×h=f"};
}

} // namespace

std::vector<LegendEntry> legendOfTree(const Moment& moment) {
    const Rules rules = moment.snapshot ? moment.snapshot->rules : Rules{};
    const bool hasOrder = stockOf(rules) != Stock::PathAndSiblings;
    std::vector<LegendEntry> entries =
        legendOfMarks(moment, {boxEntry(tr("goal"), Role::Goal, Side::Forward)},
                      {.entry = boxEntry,
                       .expanded = hasOrder ? tr("expanded, in order") : QString(),
                       .drawCurrent = [](QPainter& painter) {
                           drawSmallBox(painter, Role::Expanded, Side::Forward, QPen(theme().current, 2.5));
                       }});
    // A search that makes its children one at a time skips a duplicate without drawing it.
    if (rules.duplicates > Duplicates::Parent && stockOf(rules) != Stock::Path) {
        entries.push_back(boxEntry(tr("dropped"), Role::Unreached, Side::Forward));
    }
    if (moment.snapshot && std::ranges::any_of(moment.snapshot->tree, &NodeView::isReopened)) {
        entries.push_back(reopenedEntry());
    }
    entries.push_back(scoreEntry(rules));
    if (!hasOrder && rules.priority == Priority::F) {
        entries.push_back({tr("backed up"), {}, "→"});
    }
    return entries;
}

} // namespace searchlab
