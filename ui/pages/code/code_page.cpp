#include "ui/pages/code/code_page.hpp"

#include "core/text/tr.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/switcher.hpp"

#include <QStackedLayout>

namespace searchlab {

CodePage::CodePage(Document& document, Player& player)
    : document_(document), benches_{makeHeuristicBench(document, player), makeSearchBench(document, player),
                                    makeProblemBench(document, player)} {
    auto* tabs = new Switcher({tr("Heuristic"), tr("Search"), tr("Problem")}, Look::Segment);
    auto* name = new FittedLabel(14, 30);
    auto* report = new Button(tr("Lab report"));
    auto* editors = new QStackedLayout;
    auto* results = new QStackedLayout;
    QBoxLayout* tools = row({report});
    QWidget* toolBar = group(tools);
    auto* editorCard = new Card(column({row({tabs, {name, 1}}), {editors, 1}, toolBar}));
    QWidget* resultArea = group(results);
    fill(this, row({{editorCard, 9}, {resultArea, 11}}));
    for (Bench* each : benches_) {
        editors->addWidget(each->editor());
        results->addWidget(each);
        tools->addWidget(each->editor()->tools(), 1);
        connect(each, &PageView::jobChanged, this, &PageView::jobChanged);
    }
    for (QWidget* each : {static_cast<QWidget*>(editorCard), resultArea}) {
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    name->setColour(&Theme::muted);
    report->onClick([this] { emit reportWanted(); });
    hideWhilePresenting(document, *toolBar);
    bindChoice(
        document, Choice::Code, *tabs, [&document] { return static_cast<int>(roleOnShow(document)); },
        [=, this](int role) {
            editors->setCurrentIndex(role);
            results->setCurrentIndex(role);
            for (const Bench* each : benches_) {
                each->editor()->tools()->setVisible(each == &bench());
            }
            name->setText(bench().editor()->scriptName());
        });
}

} // namespace searchlab
