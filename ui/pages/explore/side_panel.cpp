#include "ui/pages/explore/side_panel.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/pages/explore/node_list.hpp"
#include "ui/pages/explore/pseudocode_view.hpp"
#include "ui/pages/explore/search_chart.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QStackedLayout>

namespace searchlab {

QString describeCounters(const Counters& counters) {
    return tr("Expanded %1  ·  Generated %2  ·  Frontier %3")
        .arg(formatCount(counters.expanded), formatCount(counters.generated), formatCount(counters.frontier));
}

SidePanel::SidePanel(const Player& player)
    : player_(player), tabs_(new Switcher({tr("Frontier"), tr("Expanded"), tr("Pseudocode")}, Look::Tab)),
      lists_(new QStackedLayout), counters_(new FittedLabel(14, 18)), lower_(new QStackedLayout),
      chart_(adopt(new SearchChart)) {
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
        tabs_->setCurrent(0);
        lists_->setCurrentIndex(0);
    }
    lower_->setCurrentIndex(lower);
    counters_->setText(moment().snapshot ? describeCounters(moment().snapshot->counters) : QString());
}

} // namespace searchlab
