#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/document/document.hpp"
#include "ui/widgets/layouts.hpp"

class QStackedLayout;

namespace searchlab {

class AuditGrid;
class AuditMap;
class DensityPlot;
class EvidenceCard;
class FittedLabel;
class ScriptEditor;
class Switcher;

/// The large card of the Heuristics page: the map, the plot or the code.
class AuditStage : public Card {
public:
    AuditStage(Document& document, EvidenceCard* evidence, std::function<void()> runAgain);

    void present(const Survey& survey);

private:
    enum class View { Map, Plot, Code };

    void arrange();

    Document& document_;
    std::vector<View> views_;
    View wanted_ = View::Map; ///< the first view stands in for one that is not on offer
    CensusPtr census_;

    Switcher* tabs_;
    FittedLabel* title_;
    QStackedLayout* stack_;
    DensityPlot* plot_;
    AuditMap* map_;
    AuditGrid* grid_;
    ScriptEditor* editor_;
};

} // namespace searchlab
