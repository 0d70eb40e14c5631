#include "ui/pages/compare/run_row.hpp"

#include "ui/controls/run_controls.hpp"
#include "ui/pages/compare/run_card.hpp"
#include "ui/widgets/layouts.hpp"

#include <QGridLayout>

namespace searchlab {
namespace {

QWidget* makeRunSettings(Document& document, std::size_t index) {
    const RunHandle handle = RunHandle::at(document, index);
    QBoxLayout* content =
        column({row({makeAlgorithmChooser(handle, true),
                     {makeHeuristicChooser(handle), 1},
                     makeRemoveButton(document, index)}),
                row({makeRulesButton(handle, Look::Link), stretch(), makeWeightField(handle)})});
    content->setSpacing(3);
    QWidget* card = makeEdgedCard(content, index);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

} // namespace

QWidget* makeRunRow(Document& document) {
    auto* grid = new QGridLayout;
    QWidget* holder = group(grid);
    std::vector<QWidget*> cards;
    for (std::size_t index = 0; index < mostRuns; ++index) {
        cards.push_back(makeRunSettings(document, index));
        cards.back()->setParent(holder);
    }
    document.watch(holder, [&document, grid, cards] {
        const auto count = static_cast<int>(document.runs().size());
        const int across = count > 4 ? 3 : count;
        for (int index = 0; index < std::ssize(cards); ++index) {
            grid->removeWidget(cards[index]);
            grid->setColumnStretch(index, index < across ? 1 : 0);
            if (index < count) {
                grid->addWidget(cards[index], index / across, index % across);
            }
            cards[index]->setVisible(index < count);
        }
    });
    return holder;
}

} // namespace searchlab
