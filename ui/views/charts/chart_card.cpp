#include "ui/views/charts/chart_card.hpp"

#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

namespace searchlab {

QWidget* makeChartCard(QWidget* heading, ChartBase* chart, bool startsLogarithmic) {
    auto* scale = new Switcher({"Linear", "Log"}, Look::Segment);
    scale->setCurrent(startsLogarithmic ? 1 : 0);
    chart->setLogarithmic(startsLogarithmic);
    QObject::connect(scale, &Switcher::chosen, chart,
                     [chart](int index) { chart->setLogarithmic(index == 1); });
    QBoxLayout* content =
        column({row({{heading, heading->sizeHint().width() == 0 ? 1 : 0}, stretch(0), scale}), {chart, 1}});
    content->setSpacing(0);
    return new Card(content);
}

} // namespace searchlab
