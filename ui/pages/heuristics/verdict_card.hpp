#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <array>

namespace searchlab {

class FittedLabel;

/// Admissible or not, and consistent or not, each with its count; or why there is no verdict.
class VerdictCard : public Card {
public:
    VerdictCard();

    /// `excuse` stands in for a verdict that has not arrived.
    void present(const Survey& survey, const QString& excuse);

private:
    struct Line {
        FittedLabel* headline;
        FittedLabel* reason;
    };

    std::array<Line, 2> lines_;
};

/// Green, vermilion, or neutral for a sample that found nothing.
QColor Theme::* colourOfVerdict(std::optional<bool> holds);

} // namespace searchlab
