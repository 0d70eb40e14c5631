#include "ui/pages/code/order_table.hpp"

#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/views/node_style.hpp"

namespace searchlab {
namespace {

QString cellOfStep(const Moment& moment, std::uint64_t step) {
    const Snapshot& shot = *moment.snapshot;
    const auto expanded = std::ranges::find(shot.expanded, step, &NodeView::order);
    const NodeView* node = expanded != shot.expanded.end()               ? &*expanded
                           : shot.current && shot.counters.steps == step ? &*shot.current
                                                                         : nullptr;
    if (node == nullptr) {
        return shot.outcome && step == shot.counters.steps + 1 ? tr("has stopped") : QString();
    }
    const QString label = isolated(moment.problem->label(node->state));
    return isBestFirst(shot.rules.algorithm) ? label + "   " + scoreOf(*node, shot.rules, {}) : label;
}

} // namespace

OrderTable::OrderTable() : TextTable(tr("Order of expansion"), 15, 28) {
    spreadColumns();
    setWhatsThis(tr("The latest steps of your search and of ours."));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void OrderTable::present(const QStringList& titles, const std::vector<Moment>& moments,
                         std::uint64_t wrongStep) {
    std::uint64_t last = 1;
    for (const Moment& moment : moments) {
        last = std::max(last, moment.snapshot->counters.steps);
    }
    const Problem& problem = *moments.front().problem;
    const double columnWidth = theme().px(problem.label(problem.start()).size() > 2 ? 185 : 116);
    const auto count = static_cast<std::uint64_t>(std::max(1.0, (width() - theme().px(110)) / columnWidth));
    const std::uint64_t first = last > count ? last - count + 1 : 1;

    Table table{{{tr("Order")}}};
    for (const QString& title : titles) {
        table.rows << QStringList{title};
    }
    for (std::uint64_t step = first; step < first + count; ++step) {
        const bool isWrong = step == wrongStep && step <= last;
        table.columns.push_back(
            {(isWrong ? tr("step %1: wrong") : tr("step %1")).arg(formatCount(step)), true});
        for (qsizetype run = 0; run < titles.size(); ++run) {
            table.rows[run] << cellOfStep(moments[run], step);
        }
    }
    setTable(table, [=](int row, int column) {
        const bool isWrong = column > 0 && first + column - 1 == wrongStep && wrongStep <= last;
        return CellLook{.colour = column == 0           ? &Theme::ink
                                  : isWrong && row == 0 ? &Theme::current
                                                        : &Theme::expanded,
                        .weight = QFont::DemiBold,
                        .ground = isWrong ? &Theme::well : nullptr};
    });
    updateGeometry();
}

} // namespace searchlab
