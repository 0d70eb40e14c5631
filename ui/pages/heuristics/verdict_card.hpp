#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <array>

namespace searchlab {

class Button;
class FittedLabel;

/// Admissible or not, and consistent or not, each with its count; or why there is no verdict.
class VerdictCard : public Card {
public:
    /// `useGoal` gets the goal that a script is written for, if the user takes it up.
    explicit VerdictCard(const std::function<void(const State&)>& useGoal);

    /// `excuse` stands in for a verdict that has not arrived.
    void present(const Survey& survey, const QString& excuse);

private:
    struct Line {
        FittedLabel* headline;
        FittedLabel* reason;
    };

    std::array<Line, 2> lines_;
    FittedLabel* notes_; ///< on a script
    Button* ownGoalButton_;
    State ownGoal_;
};

/// How a script was called, what is in doubt, and which built-in heuristic it is like.
QString notesOnScript(const Survey& survey);

/// Green, vermilion, or neutral for a sample that found nothing.
QColor Theme::* colourOfVerdict(std::optional<bool> holds);

} // namespace searchlab
