#include "ui/pages/compare/race_view.hpp"

#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/wording/race_narration.hpp"
#include "ui/pages/compare/run_card.hpp"
#include "ui/pages/explore/search_chart.hpp"
#include "ui/views/charts/bar_chart.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/text_table.hpp"

namespace searchlab {
namespace {

CostFormat formatOfStartEstimates(const Frame& frame) {
    std::vector<double> estimates;
    if (frame.snapshots) {
        std::ranges::transform(*frame.snapshots, std::back_inserter(estimates),
                               [](const Snapshot& snapshot) { return snapshot.startH.value_or(infinity); });
    }
    return CostFormat(std::move(estimates));
}

} // namespace

RaceView::RaceView(Document& document, Player& player)
    : document_(document), player_(player), grid_(new QGridLayout),
      frontierChart_(
          new LineChart(tr("Chart of frontier size"), QT_TR_NOOP("step"), QT_TR_NOOP("nodes waiting"))),
      expandedChart_(new BarChart(tr("Chart of nodes expanded"))),
      results_(new TextTable(tr("Results"), 14, 23)),
      expandedCard_(makeChartCard(titleLabel(tr("Nodes expanded")), expandedChart_)),
      resultsCard_(new Card(row({results_}))),
      lower_(group(row({{makeChartCard(titleLabel(tr("Frontier size")), frontierChart_), 5},
                        {column({{expandedCard_, 1}, resultsCard_}), 7}}))) {
    fill(this, column({{grid_, 1}, {lower_, 10}}));
    resultsCard_->hide();
    document.watch(this, [this] { arrangeCards(); });
}

Exportables RaceView::exportables() const {
    return {{frontierChart_, expandedChart_}, {results_}};
}

void RaceView::arrangeCards() {
    const std::size_t count = document_.runs().size();
    if (count == cards_.size()) {
        return;
    }
    for (; cards_.size() > count; cards_.pop_back()) {
        document_.retire(cards_.back());
    }
    while (cards_.size() < count) {
        cards_.push_back(new RunCard(document_, cards_.size()));
        connect(cards_.back(), &SearchView::pointed, &player_, &Player::pointAt);
    }
    layOutCards(*grid_, {cards_.begin(), cards_.end()});
    dynamic_cast<QBoxLayout&>(*layout()).setStretch(0, count > mostCardsInARow ? 17 : 10);
}

void RaceView::present() {
    const Job& job = *player_.job();
    const Frame& frame = player_.frame();
    const QStringList titles = distinguishRuns(job.runs, *job.problem);
    const std::vector<Outcome> outcomes = frame.snapshots ? outcomesOf(frame) : std::vector<Outcome>{};
    RunFacts::Standing standing{.costFormat = costFormatOf(outcomes, frame.shortestCost),
                                .estimateFormat = formatOfStartEstimates(frame)};
    std::vector<Curve> curves;
    std::vector<BarChart::Bar> bars;
    for (std::size_t run = 0; run < std::min(cards_.size(), job.runs.size()); ++run) {
        const Moment moment = player_.moment(run);
        const Snapshot* snapshot = moment.snapshot.get();
        const bool hasEnded = snapshot != nullptr && snapshot->outcome;
        standing.excess = hasEnded ? excessOf(*snapshot->outcome, outcomes, frame.shortestCost) : 0;
        cards_[run]->facts().setStanding(standing);
        cards_[run]->present(moment);
        if (snapshot != nullptr) {
            const QString& title = titles[static_cast<qsizetype>(run)];
            curves.push_back(
                {title, [run] { return theme().runPen(run); }, pointsOf(*snapshot, &SeriesPoint::frontier)});
            bars.push_back(
                {title, static_cast<double>(snapshot->counters.expanded), !hasEnded && frame.step > 0});
        }
    }
    frontierChart_->setCurves(std::move(curves), 5);
    expandedChart_->setBars(std::move(bars));
    resultsCard_->setVisible(outcomes.size() == job.runs.size());
    if (!resultsCard_->isHidden()) {
        presentResults(titles);
    }
    shareHeight();
}

void RaceView::presentResults(const QStringList& titles) {
    const Frame& frame = player_.frame();
    const std::vector<Outcome> outcomes = outcomesOf(frame);
    std::vector<QColor Theme::*> verdictColours;
    for (const Outcome& outcome : outcomes) {
        const bool isFlagged =
            outcome.result.status != Status::Solved || excessOf(outcome, outcomes, frame.shortestCost) > 0;
        verdictColours.push_back(isFlagged            ? &Theme::current
                                 : frame.shortestCost ? &Theme::goal
                                                      : &Theme::muted);
    }
    Table table = comparisonTable(titles, player_.job()->runs, outcomes, frame.shortestCost);
    const int verdictColumn = static_cast<int>(table.columns.size()) - 1;
    results_->setTable(std::move(table), [=](int row, int column) {
        return column == verdictColumn ? CellLook{verdictColours[row], QFont::DemiBold} : CellLook{};
    });
}

/// The table shows every row, and the bars give way to it where both would not fit.
void RaceView::shareHeight() {
    const int tableHeight = results_->wholeHeight() + theme().px(16);
    const int barsHeight = theme().px(44 + 19 * static_cast<double>(cards_.size()));
    const bool showsBars = resultsCard_->isHidden() || lower_->height() >= tableHeight + barsHeight;
    expandedCard_->setVisible(showsBars);
    resultsCard_->setMaximumHeight(showsBars ? tableHeight : QWIDGETSIZE_MAX);
    resultsCard_->setMinimumHeight(showsBars ? tableHeight : 0);
}

void RaceView::resizeEvent(QResizeEvent* /*event*/) {
    shareHeight();
}

} // namespace searchlab
