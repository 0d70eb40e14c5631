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

QString titleOf(Stock stock) {
    return stock == Stock::Frontier ? tr("Frontier") : stock == Stock::Path ? tr("Path") : tr("Held");
}

QStringList tabTitles(Stock stock) {
    return {titleOf(stock), tr("Expanded"), tr("Pseudocode")};
}

} // namespace

QString describeCounters(const Snapshot& snapshot) {
    const Counters& counters = snapshot.counters;
    return tr("Expanded %1  ·  Generated %2  ·  %3 %4")
        .arg(formatCount(counters.expanded), formatCount(counters.generated),
             titleOf(stockOf(snapshot.rules)), formatCount(counters.frontier));
}

SidePanel::SidePanel(const Player& player)
    : player_(player), tabs_(new Switcher(tabTitles(Stock::Frontier), Look::Tab)), lists_(new QStackedLayout),
      counters_(new FittedLabel(14, 18)), lower_(new QStackedLayout), chart_(adopt(new SearchChart)) {
    QBoxLayout* upper = column({row({tabs_, stretch()}), {lists_, 1}, counters_});
    upper->setSpacing(3);
    QWidget* lower = group(lower_);
    lower->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    fill(this, column({{new Card(upper), 7}, {lower, 5}}));

    lists_->addWidget(adopt(new NodeList(NodeList::Kind::Frontier)));
    lists_->addWidget(adopt(new NodeList(NodeList::Kind::Expanded)));
    lists_->addWidget(adopt(new PseudocodeView(player)));
    lower_->addWidget(chart_);
    lower_->addWidget(new Card(row({adopt(new PseudocodeView(player))})));
    counters_->setColour(&Theme::muted);
    connect(tabs_, &Switcher::chosen, lists_, &QStackedLayout::setCurrentIndex);
}

QList<QWidget*> SidePanel::charts() const {
    return {&chart_->chart()};
}

void SidePanel::follow(const Moment& /*before*/) {
    const int lower = player_.line() ? 1 : 0;
    if (lower > lower_->currentIndex()) {
        lists_->setCurrentIndex(0);
    }
    if (moment().snapshot) {
        tabs_->setTitles(
            tabTitles(keepsOnlyPath(moment().snapshot->rules.algorithm) ? Stock::Path : Stock::Frontier));
    }
    if (tabs_->current() != lists_->currentIndex()) {
        tabs_->setCurrent(lists_->currentIndex());
    }
    lower_->setCurrentIndex(lower);
    counters_->setText(moment().snapshot ? describeCounters(*moment().snapshot) : QString());
}

} // namespace searchlab
