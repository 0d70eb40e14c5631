#include "ui/pages/heuristics/heuristics_page.hpp"

#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/pages/heuristics/audit_stage.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/views/choices.hpp"

namespace searchlab {

HeuristicsPage::HeuristicsPage(Document& document, Player& /*player*/)
    : panel_(new AuditPanel(document, [&document] { return document.page() == Page::Heuristics; })),
      stage_(new AuditStage(document, *panel_)) {
    auto* write = new Button(tr("Write your own"));
    write->onClick([&document] { writeOwnScript(document); });
    auto* controls = new ControlBar(
        group(row(
            {captionLabel(tr("Heuristic")), makeHeuristicChooser(RunHandle::chosen(document), true), write})),
        group(row({makeSizeChooser(document), makeProblemControls(document), {panel_->meter(), 1}})));
    fill(this, column({controls, {row({{stage_, 11}, {panel_, 9}}), 1}}));
    hideWhilePresenting(document, *controls);
    panel_->onSurvey([this](const Survey& news) { stage_->present(news); });
}

bool HeuristicsPage::isBusy() const {
    return panel_->isBusy() || stage_->isBusy();
}

Exportables HeuristicsPage::exportables() const {
    return {{stage_->plot()}, {panel_->table()}};
}

} // namespace searchlab
