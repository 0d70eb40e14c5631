#include "ui/pages/compare/run_card.hpp"

#include "ui/controls/run_controls.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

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

} // namespace

QWidget* makeEdgedCard(QLayout* content, std::size_t run) {
    return new EdgedCard(content, run);
}

QWidget* makeRemoveButton(Document& document, std::size_t index) {
    auto* remove = new Button(Symbol::Close, "Remove this run", Look::Link);
    remove->onClick([&document, index] {
        std::vector<RunSpec> runs = document.runs();
        runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(index));
        document.setRuns(runs, "removal of a run");
    });
    QWidget* holder = group(row({remove}));
    document.watch(remove, [&document, remove] { remove->setVisible(document.runs().size() > 2); });
    return holder;
}

RunCard::RunCard(Document& document, std::size_t index) : facts_(adopt(new RunFacts)) {
    const RunHandle handle = RunHandle::at(document, index);
    QWidget* remove = makeRemoveButton(document, index);
    auto* explore = new Button("Explore", Look::Link);
    explore->setAccessibleName("Explore this run");
    explore->onClick([&document, index] {
        document.chooseRun(index);
        document.setPage(Page::Explore);
    });

    auto* picture = adopt(new KitSlot(document, [](const ProblemKit& kit) { return kit.makePicture(true); }));
    QBoxLayout* middle = row({{picture, 1}, {facts_, 1}});
    QBoxLayout* content =
        column({row({makeAlgorithmChooser(handle, true), {makeHeuristicChooser(handle), 1}, remove}),
                {middle, 1},
                row({makeRulesButton(handle, Look::Link), stretch(), makeWeightField(handle), explore})});
    content->setSpacing(3);
    fill(this, row({makeEdgedCard(content, index)}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    document.watch(this, [&document, middle] {
        const std::size_t count = document.runs().size();
        const bool isMap = document.problem()->isMap();
        middle->setStretch(0, count > 4 ? 5 : !isMap ? 9 : count > 2 ? 13 : 28);
        middle->setStretch(1, 10);
    });
}

} // namespace searchlab
