#include "ui/pages/compare/run_actions.hpp"

#include "core/analysis/lineup.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QCheckBox>

namespace searchlab {
namespace {

QWidget* makeTextbookSwitch(Document& document) {
    auto* box = new QCheckBox(tr("Textbook"));
    box->setAccessibleName(tr("Textbook table"));
    box->setToolTip(tr("Completeness, optimality, time and space, beside what each run has counted"));
    box->setFocusPolicy(Qt::TabFocus);
    QWidget* holder = group(row({box}));
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&document](bool isOn) { document.setView(Choice::Textbook, isOn ? 1 : 0); });
    document.watch(box, [&document, box] {
        box->setVisible(!document.scene().experiment);
        box->setChecked(showsTextbook(document));
    });
    return holder;
}

QWidget* makeModeSwitch(Document& document) {
    auto* mode = new Switcher({}, Look::Segment);
    QWidget* holder = group(row({mode}));
    QObject::connect(mode, &Switcher::chosen, mode, [&document](int index) {
        if ((index == 1) != document.scene().experiment.has_value()) {
            document.editScene(tr("change of comparison"), [index](Scene& scene) {
                scene.experiment = index == 1 ? std::optional(usualPlanFor(*scene.problem)) : std::nullopt;
            });
        }
    });
    document.watch(mode, [&document, mode] {
        const Traits traits = document.problem()->traits();
        mode->setTitles(traits.noun == Noun::Boards
                            ? QStringList{tr("One board"), tr("Many boards, by depth")}
                            : QStringList{tr("One start"), tr("Many starts, by depth")});
        mode->setVisible(traits.hasExperiments);
        mode->setCurrent(document.scene().experiment ? 1 : 0);
    });
    return holder;
}

} // namespace

QWidget* makeRunActions(Document& document) {
    auto* addRun = new Button(tr("Add a run"));
    addRun->onClick([&document] {
        std::vector<RunSpec> runs = document.runs();
        runs.push_back(contrastingRun(runs, *document.problem()));
        document.setRuns(runs, tr("new run"));
    });
    document.watch(addRun, [&document, addRun] { addRun->setEnabled(document.runs().size() < mostRuns); });

    auto* everyHeuristic = new Button(tr("Every heuristic"));
    everyHeuristic->setToolTip(
        tr("Runs the first search once with each heuristic that there is room for, beside any of your own"));
    everyHeuristic->onClick([&document] {
        document.setRuns(runsOfEveryHeuristic(document.runs(), *document.problem(), mostRuns),
                         tr("every heuristic"));
    });
    return group(
        row({addRun, everyHeuristic, makeTextbookSwitch(document), stretch(), makeModeSwitch(document)}));
}

bool showsTextbook(const Document& document) {
    return document.scene().view.at(Choice::Textbook,
                                    kitOf(*document.problem()).showsTextbookTable ? 1 : 0) == 1;
}

} // namespace searchlab
