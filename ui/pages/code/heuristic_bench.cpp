#include "ui/pages/code/bench.hpp"
#include "ui/pages/heuristics/audit_panel.hpp"
#include "ui/pages/heuristics/evidence_card.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/views/choices.hpp"

namespace searchlab {
namespace {

class HeuristicBench : public Bench {
public:
    explicit HeuristicBench(Document& shown)
        : Bench(shown, ScriptRole::Heuristic), panel_(new AuditPanel(shown, [this] { return isWanted(); })) {
        QWidget* controls =
            group(row({makeSizeChooser(shown), makeProblemControls(shown), {panel_->meter(), 1}}));
        fill(this, column({controls, {makeInvitation(shown, ScriptRole::Heuristic, this), 1}, {panel_, 1}}));
        hideWhilePresenting(shown, *controls);
        panel_->evidence()->standAlone();
        setEditor(panel_->makeEditor());
        panel_->onSurvey([this](const Survey& /*survey*/) { editor()->present(panel_->findings()); });
        shown.watch(this, [this] {
            const bool isInUse = document().run().script.has_value();
            panel_->setVisible(isInUse);
            editor()->present(isInUse ? panel_->findings() : ScriptEditor::Findings{});
        });
    }

    bool isBusy() const override { return panel_->isBusy(); }
    QString error() const override { return isWanted() ? panel_->survey().error : QString(); }
    Exportables exportables() const override { return {{}, {panel_->table()}}; }

private:
    AuditPanel* panel_;
};

} // namespace

Bench* makeHeuristicBench(Document& document, Player& /*player*/) {
    return new HeuristicBench(document);
}

} // namespace searchlab
