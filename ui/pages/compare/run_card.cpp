#include "ui/pages/compare/run_card.hpp"

#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QGridLayout>

namespace searchlab {
namespace {

/// Its left edge has the run's colour and dash pattern.
class EdgedCard : public Card {
public:
    EdgedCard(QLayout* layout, std::size_t run) : Card(layout), run_(run) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        Card::paintEvent(event);
        SmoothPainter painter(this);
        QPen pen = theme().runPen(run_);
        pen.setWidth(theme().px(5));
        painter.setPen(pen);
        painter.drawLine(QLineF(pen.widthF() / 2, theme().px(4), pen.widthF() / 2, height() - theme().px(4)));
    }

private:
    std::size_t run_;
};

/// Hidden while there are only two runs.
QWidget* makeRemoveButton(Document& document, std::size_t index) {
    auto* remove = new Button(Symbol::Close, tr("Remove this run"), Look::Link);
    remove->onClick([&document, index] {
        std::vector<RunSpec> runs = document.runs();
        runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(index));
        document.setRuns(runs, tr("removal of a run"));
    });
    QWidget* holder = group(row({remove}));
    document.watch(remove, [&document, remove] { remove->setVisible(document.runs().size() > 2); });
    return holder;
}

/// A run's settings, above and below `middle`, with `link` after them. Both are null, or neither.
QWidget* makeSettingsCard(Document& document, std::size_t index, QLayout* middle, QWidget* link) {
    const RunHandle handle = RunHandle::at(document, index);
    QBoxLayout* foot = row({makeRulesButton(handle, Look::Link), stretch(), makeParameterFields(handle)});
    QBoxLayout* content = column({row({makeAlgorithmChooser(handle, true),
                                       {makeHeuristicChooser(handle), 1},
                                       makeRemoveButton(document, index)}),
                                  foot});
    if (middle != nullptr) {
        content->insertLayout(1, middle, 1);
        foot->addWidget(link);
    }
    content->setSpacing(3);
    auto* card = new EdgedCard(content, index);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

} // namespace

void layOutCards(QGridLayout& grid, const QList<QWidget*>& cards) {
    const auto count = static_cast<int>(cards.size());
    const int across = std::cmp_greater(count, mostCardsInARow) ? (count + 1) / 2 : count;
    for (int index = 0; index < count; ++index) {
        grid.removeWidget(cards[index]);
        grid.addWidget(cards[index], index / across, index % across);
    }
    for (int index = 0; index < grid.columnCount(); ++index) {
        grid.setColumnStretch(index, index < across ? 1 : 0);
    }
}

QWidget* makeRunRow(Document& document) {
    auto* grid = new QGridLayout;
    QWidget* holder = group(grid);
    QList<QWidget*> cards;
    for (std::size_t index = 0; index < mostRuns; ++index) {
        cards << makeSettingsCard(document, index, nullptr, nullptr);
        cards.back()->setParent(holder);
    }
    document.watch(holder, [&document, grid, cards] {
        const qsizetype count = std::ssize(document.runs());
        layOutCards(*grid, cards.mid(0, count));
        for (qsizetype index = 0; index < cards.size(); ++index) {
            cards[index]->setVisible(index < count);
        }
    });
    return holder;
}

RunCard::RunCard(Document& document, std::size_t index) : facts_(adopt(new RunFacts)) {
    auto* explore = new Button(tr("Explore"), Look::Link);
    explore->setAccessibleName(tr("Explore this run"));
    explore->onClick([&document, index] {
        document.chooseRun(index);
        document.setPage(Page::Explore);
    });

    auto* picture = adopt(new KitSlot(document, [](const ProblemKit& kit) { return kit.makePicture(true); }));
    QBoxLayout* middle = row({{picture, 1}, {facts_, 1}});
    fill(this, row({makeSettingsCard(document, index, middle, explore)}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    document.watch(this, [&document, middle] {
        const std::size_t count = document.runs().size();
        const bool isWide = kitOf(*document.problem()).showsWholeSearch;
        middle->setStretch(0, count > mostCardsInARow ? 5 : !isWide ? 9 : count > 2 ? 13 : 28);
        middle->setStretch(1, 10);
    });
}

} // namespace searchlab
