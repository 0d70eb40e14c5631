#include "ui/pages/compare/race_view.hpp"

#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/profile.hpp"
#include "core/wording/race_narration.hpp"
#include "ui/pages/compare/run_card.hpp"
#include "ui/pages/explore/search_chart.hpp"
#include "ui/views/charts/bar_chart.hpp"
#include "ui/widgets/fitted_label.hpp"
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

constexpr int textbookColumns = 4;
constexpr double footnoteHeight = 34;

/// What the textbook promises of each run, and what it has counted so far.
Table textbookTable(const QStringList& titles, const std::vector<Snapshot>& snapshots) {
    const QStringList headings = profileHeadings();
    Table table{{{tr("run"), false, "run"},
                 {headings[0], false, "complete"},
                 {headings[1], false, "optimal"},
                 {headings[2], false, "time"},
                 {headings[3], false, "space"},
                 {tr("generated"), true, "generated"},
                 {tr("max frontier"), true, R"(max frontier)"},
                 {tr("answer"), false, "answer"}}};

    for (const Snapshot& snapshot : snapshots) {
        const Profile profile = profileOf(snapshot.rules.algorithm);
        table.rows << QStringList{titles[table.rows.size()],
                                  profile.complete,
                                  profile.optimal,
                                  profile.time,
                                  profile.space,
                                  formatCount(snapshot.counters.generated),
                                  formatCount(snapshot.counters.maxFrontier),
                                  QString()};
    }
    return table;
}

QColor Theme::* verdictColourOf(const Outcome& outcome, const std::vector<Outcome>& all,
                                std::optional<double> shortest) {
    if (outcome.result.status == Status::GaveUp) {
        return &Theme::frontier;
    }
    if (outcome.result.status != Status::Solved || excessOf(outcome, all, shortest) > 0) {
        return &Theme::current;
    }
    return shortest ? &Theme::goal : &Theme::muted;
}

} // namespace

RaceView::RaceView(Document& document, Player& player)
    : document_(document), player_(player), grid_(new QGridLayout),
      frontierChart_(
          new LineChart(tr("Chart of frontier size"), QT_TR_NOOP("step"), QT_TR_NOOP("nodes waiting"))),
      expandedChart_(new BarChart(tr("Chart of nodes expanded"))),
      results_(new TextTable(tr("Results"), 14, 23)), footnote_(new FittedLabel(13, footnoteHeight)),
      expandedCard_(makeChartCard(titleLabel(tr("Nodes expanded")), expandedChart_, document,
                                  Choice::WorkScale, [] { return false; })),
      resultsCard_(new Card(column({{results_, 1}, footnote_}))),
      lower_(group(row({{makeChartCard(titleLabel(tr("Frontier size")), frontierChart_, document,
                                       Choice::Scale, [] { return false; }),
                         5},
                        {column({{expandedCard_, 1}, resultsCard_}), 7}}))) {
    fill(this, column({{grid_, 1}, {lower_, 10}}));
    resultsCard_->hide();
    footnote_->hide();
    footnote_->setText(profileLegend());
    footnote_->setColour(&Theme::muted);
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
    resultsCard_->setVisible(showsTextbook_ || outcomes.size() == job.runs.size());
    if (!resultsCard_->isHidden() && frame.snapshots) {
        presentResults(titles);
    }
    shareHeight();
}

void RaceView::presentResults(const QStringList& titles) {
    const Frame& frame = player_.frame();
    const std::vector<Outcome> outcomes = outcomesOf(frame);
    const std::vector<RunSpec>& runs = player_.job()->runs;
    std::vector<QColor Theme::*> verdictColours(runs.size(), &Theme::muted);
    Table table;
    if (outcomes.size() == runs.size()) {
        table = comparisonTable(titles, runs, outcomes, frame.shortestCost);
        std::ranges::transform(outcomes, verdictColours.begin(), [&](const Outcome& outcome) {
            return verdictColourOf(outcome, outcomes, frame.shortestCost);
        });
    }
    if (showsTextbook_) {
        const Table results = std::exchange(table, textbookTable(titles, *frame.snapshots));
        for (qsizetype run = 0; run < results.rows.size(); ++run) {
            table.rows[run].last() = results.rows[run].last();
        }
    }
    const int verdictColumn = static_cast<int>(table.columns.size()) - 1;
    results_->setTable(std::move(table),
                       [=, lastOfBook = showsTextbook_ ? textbookColumns : 0](int row, int column) {
                           if (column == verdictColumn) {
                               return CellLook{verdictColours[row], QFont::DemiBold};
                           }
                           return column > 0 && column <= lastOfBook ? CellLook{&Theme::accent} : CellLook{};
                       });
}

void RaceView::setShowsTextbook(bool shows) {
    showsTextbook_ = shows;
    results_->setToolTip(shows ? footnote_->text() : QString());
    dynamic_cast<QBoxLayout&>(*lower_->layout()).setStretch(1, shows ? 12 : 7);
    results_->setTable({});
    if (isVisible() && player_.job()) {
        present();
    }
}

/// The table shows every row, and the bars or the footnote give way to it where both would not fit.
void RaceView::shareHeight() {
    const int tableHeight = results_->wholeHeight() + theme().px(16);
    const int barsHeight = theme().px(44 + 19 * static_cast<double>(cards_.size()));
    const bool showsBars =
        resultsCard_->isHidden() || (!showsTextbook_ && lower_->height() >= tableHeight + barsHeight);
    expandedCard_->setVisible(showsBars);
    footnote_->setVisible(showsTextbook_ && lower_->height() >= tableHeight + theme().px(footnoteHeight + 6));
    resultsCard_->setMaximumHeight(showsBars ? tableHeight : QWIDGETSIZE_MAX);
    resultsCard_->setMinimumHeight(showsBars ? tableHeight : 0);
}

void RaceView::resizeEvent(QResizeEvent* /*event*/) {
    shareHeight();
}

} // namespace searchlab
