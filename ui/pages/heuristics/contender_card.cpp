#include "ui/pages/heuristics/contender_card.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/text/tr.hpp"
#include "ui/pages/heuristics/verdict_card.hpp"
#include "ui/widgets/text_table.hpp"

#include <QEvent>

#include <cmath>

namespace searchlab {
namespace {

constexpr double contenderRowHeight = 23;

/// With two decimals, or more where a heuristic would seem level with one that it beats.
QStringList formatMeans(const std::vector<Contender>& contenders) {
    std::vector<double> means;
    std::ranges::transform(contenders, std::back_inserter(means),
                           [](const Contender& each) { return each.audit->meanH; });
    const CostFormat format(means);
    QStringList texts;
    for (const double mean : means) {
        const bool isShort = std::isfinite(mean) && format(mean).section('.', 1).size() < 2;
        texts << (isShort ? QLocale(QLocale::English).toString(mean, 'f', 2) : format(mean));
    }
    return texts;
}

} // namespace

ContenderCard::ContenderCard(const std::function<void(const RunSpec&)>& choose)
    : table_(new TextTable(tr("Heuristics side by side"), 14, contenderRowHeight)) {
    setLayout(column({table_}));
    const auto chooseRow = [this, choose](const QModelIndex& index) {
        choose(RunSpec(contenders_[index.row()].run));
    };
    connect(table_, &QTableView::clicked, this, chooseRow);
    connect(table_, &QTableView::activated, this, chooseRow);
}

void ContenderCard::present(const Survey& survey, const RunSpec& chosen, const Problem& problem) {
    contenders_ = survey.contenders;
    rowsExpected_ = usualContenders(problem).size() + (chosen.script ? 1 : 0);
    const bool isSample = survey.census && !survey.census->isExhaustive;
    const QStringList means = formatMeans(contenders_);
    Table table{{{tr("Beside the others"), false, R"(Beside the others)"},
                 {tr("mean h"), true, R"(mean h)"},
                 {tr("admissible"), true, "admissible"},
                 {tr("consistent"), true, "consistent"},
                 isSample
                     ? Table::Column{tr("dominates, in the sample"), false, R"(dominates, in the sample)"}
                     : Table::Column{tr("dominates"), false, "dominates"}}};
    for (const Contender& each : contenders_) {
        table.rows << QStringList{each.title, means[table.rows.size()],
                                  shortVerdict(each.audit->isAdmissible()),
                                  shortVerdict(each.audit->isConsistent()), each.dominated.join("; ")};
    }
    table_->setWhatsThis(survey.census
                             ? tr("Heuristics side by side, on %1.").arg(describeCensus(*survey.census))
                             : QString());
    table_->setTable(table, [this, chosen](int row, int column) {
        const Contender& each = contenders_[row];
        CellLook look{.weight = each.run == chosen ? QFont::Bold : QFont::Normal,
                      .ground = each.run == chosen ? &Theme::well : nullptr};
        if (column == 2 || column == 3) {
            const std::optional<bool> holds =
                column == 2 ? each.audit->isAdmissible() : each.audit->isConsistent();
            look.colour = holds ? colourOfVerdict(holds) : &Theme::muted;
            look.weight = holds ? QFont::DemiBold : QFont::Normal;
        } else if (column == 4) {
            look = {&Theme::muted, QFont::Normal, look.ground, 0.93};
        }
        return look;
    });
    fitHeight();
    if (const auto own = std::ranges::find(contenders_, chosen, &Contender::run); own != contenders_.end()) {
        layout()->activate();
        table_->scrollTo(table_->model()->index(static_cast<int>(own - contenders_.begin()), 0));
    }
}

void ContenderCard::changeEvent(QEvent* event) {
    Card::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        fitHeight();
    }
}

/// It keeps the height of the usual table while that is being worked out, so that nothing jumps.
void ContenderCard::fitHeight() {
    const int rows = std::min(8, static_cast<int>(std::max(contenders_.size(), rowsExpected_)));
    const QMargins margins = layout()->contentsMargins();
    setFixedHeight(margins.top() + margins.bottom() + theme().px(22) + rows * theme().px(contenderRowHeight));
}

} // namespace searchlab
