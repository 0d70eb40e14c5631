#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/document/document.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/layouts.hpp"

class QStackedLayout;

namespace searchlab {

class AuditPanel;
class DensityPlot;
class FittedLabel;
class RangeStrip;
class ScriptEditor;
class Switcher;

/// The large card of the Heuristics page: the map, the plot or the code.
class AuditStage : public Card {
public:
    AuditStage(Document& document, AuditPanel& panel);

    void present(const Survey& survey);
    QWidget* plot() const;
    bool isBusy() const;

private:
    enum class View { Map, Plot, Code };

    void choose(View view);
    void useKit(const ProblemKit& kit);
    void pick(const State& state);
    void arrange();

    Document& document_;
    AuditPanel& panel_;
    const ProblemKit* kit_ = nullptr;
    std::vector<View> views_;
    View wanted_ = View::Map; ///< the first view stands in for one that is not on offer
    /// The scene's choice, which a script's error overrules, and whether this is a slide.
    std::pair<std::optional<int>, bool> followed_;
    CensusPtr census_;

    Switcher* tabs_;
    FittedLabel* title_;
    QStackedLayout* stack_;
    DensityPlot* plot_;
    AuditView map_; ///< that of the kind on show; without a widget if it has none
    ScriptEditor* editor_;
    RangeStrip* ranges_;
};

} // namespace searchlab
