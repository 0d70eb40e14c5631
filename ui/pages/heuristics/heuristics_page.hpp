#pragma once

#include "ui/document/player.hpp"
#include "ui/pages/heuristics/audit_panel.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

class AuditStage;

/// The audit of the chosen run's heuristic, beside its map, its plot or its code.
class HeuristicsPage : public PageView {
public:
    HeuristicsPage(Document& document, Player& player);

    bool isBusy() const override;
    QString error() const override { return survey().error; }
    Exportables exportables() const override;
    const Survey& survey() const { return panel_->survey(); }

private:
    AuditPanel* panel_;
    AuditStage* stage_;
};

} // namespace searchlab
