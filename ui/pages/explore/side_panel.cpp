#include "ui/pages/explore/side_panel.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/pages/explore/node_list.hpp"
#include "ui/pages/explore/pseudocode_view.hpp"
#include "ui/pages/explore/search_chart.hpp"
#include "ui/views/node_style.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QStackedLayout>

namespace searchlab {

namespace {

enum Panel : int { FrontierPanel, ExpandedPanel, PseudocodePanel };

QString titleOf(Stock stock) {
    return stock == Stock::Frontier ? tr("Frontier") : stock == Stock::Path ? tr("Path") : tr("Held");
}

QStringList tabTitles(Stock stock) {
    return {titleOf(stock), tr("Expanded"), tr("Pseudocode")};
}

QString describeCounters(const Snapshot& snapshot) {
    const Counters& counters = snapshot.counters;
    return tr("Expanded %1  ·  Generated %2  ·  %3 %4")
        .arg(formatCount(counters.expanded), formatCount(counters.generated),
             titleOf(stockOf(snapshot.rules)), formatCount(counters.frontier));
}

} // namespace

SidePanel::SidePanel(const Player& player)
    : player_(player), tabs_(new Switcher(tabTitles(Stock::Frontier), Look::Tab)), title_(titleLabel()),
      frontier_(adopt(new NodeList(NodeList::Kind::Frontier))), lists_(new QStackedLayout),
      counters_(new FittedLabel(14, 18)), lower_(new QStackedLayout), chart_(adopt(new SearchChart)) {
    QBoxLayout* upper = column({row({tabs_, title_, stretch()}), {lists_, 1}, counters_});
    upper->setSpacing(3);
    QWidget* lower = group(lower_);
    lower->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    fill(this, column({{new Card(upper), 7}, {lower, 5}}));

    lists_->addWidget(frontier_);
    lists_->addWidget(adopt(new NodeList(NodeList::Kind::Expanded)));
    lists_->addWidget(adopt(new PseudocodeView(player)));
    lower_->addWidget(chart_);
    lower_->addWidget(new Card(row({adopt(new PseudocodeView(player))})));
    counters_->setColour(&Theme::muted);
    connect(tabs_, &Switcher::chosen, this, [this](int panel) { emit viewChosen(Choice::Panel, panel); });
    title_->hide();
}

QList<QWidget*> SidePanel::charts() const {
    return {&chart_->chart()};
}

void SidePanel::setHidesOrder(bool hides) {
    if (std::exchange(hidesOrder_, hides) != hides) {
        frontier_->setHidesOrder(hides);
        present(Moment(moment()));
    }
}

void SidePanel::follow(const Moment& /*before*/) {
    const bool isSlide = moment().isPresenting;
    const int chosen = moment().view.at(Choice::Panel, FrontierPanel);
    const bool isChartWanted = moment().view.at(Choice::Chart) || moment().view.at(Choice::Scale);
    const bool isCodeBelow = player_.line() || (isSlide && chosen == PseudocodePanel && !isChartWanted);
    const int panel = isCodeBelow && chosen == PseudocodePanel ? FrontierPanel : chosen;
    if (moment().snapshot) {
        const QStringList titles =
            tabTitles(keepsOnlyPath(moment().snapshot->rules.algorithm) ? Stock::Path : Stock::Frontier);
        tabs_->setTitles(titles);
        title_->setText(titles[panel]);
    }
    if (tabs_->current() != panel) {
        tabs_->setCurrent(panel);
    }
    tabs_->setVisible(!isSlide);
    title_->setVisible(isSlide);
    lists_->setCurrentIndex(panel);
    lower_->setCurrentIndex(isCodeBelow ? 1 : 0);
    dynamic_cast<QBoxLayout&>(*layout()).setStretch(1, isSlide && isCodeBelow ? 7 : 5);
    counters_->setText(moment().snapshot ? describeCounters(*moment().snapshot) : QString());
}

} // namespace searchlab
