#include "ui/compare/compare_page.hpp"

#include "core/analysis/lineup.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/playback/race_narration.hpp"
#include "ui/kits/kit_slot.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

ComparePage::ComparePage(Document& document, Player& player) : document_(document), player_(player) {
    auto* addRun = new Button("Add a run");
    auto* everyHeuristic = new Button("Every heuristic");
    everyHeuristic->setToolTip("Runs the first search once with each heuristic");
    auto* controls =
        new ControlBar(makeProblemControls(document), group(row({addRun, everyHeuristic, stretch()})));
    race_ = new RaceView(document, player);
    fill(this, column({controls, {race_, 1}}));

    addRun->onClick([&document] {
        std::vector<RunSpec> runs = document.runs();
        runs.push_back(contrastingRun(runs, *document.problem()));
        document.setRuns(runs, "new run");
    });
    everyHeuristic->onClick([&document] {
        document.setRuns(runsOfEveryHeuristic(document.runs().front(), *document.problem(), mostRuns),
                         "every heuristic");
    });
    document.watch(this, [&document, addRun] { addRun->setEnabled(document.runs().size() < mostRuns); });
}

std::optional<Job> ComparePage::job() const {
    return Job{document_.problem(), document_.runs(), document_.limits(), {.listRows = 1, .treeNodes = 0}};
}

QString ComparePage::sentence() const {
    const Job& running = *player_.job();
    return narrateRace(player_.frame(), distinguishRuns(running.runs, *running.problem), *running.problem);
}

} // namespace searchlab
