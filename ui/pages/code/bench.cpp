#include "ui/pages/code/bench.hpp"

#include "ui/pages/heuristics/verdict_card.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {

bool Bench::isWanted() const {
    return document_.page() == Page::Code && roleOnShow(document_) == role_ && scriptInUse(document_, role_);
}

ScriptRole roleOnShow(const Document& document) {
    if (const std::optional<int> chosen = document.scene().view.at(Choice::Code)) {
        return static_cast<ScriptRole>(*chosen);
    }
    for (const ScriptRole role : {ScriptRole::Search, ScriptRole::Heuristic, ScriptRole::Problem}) {
        if (scriptInUse(document, role)) {
            return role;
        }
    }
    return ScriptRole::Heuristic;
}

Headline::Headline() : verdict_(new FittedLabel(22, 30, QFont::Bold)), reasons_(new FittedLabel(15, 42)) {
    QBoxLayout* content = column({verdict_, reasons_});
    content->setSpacing(0);
    setLayout(content);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    reasons_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
}

void Headline::present(const QString& verdict, const QString& reasons, std::optional<bool> holds) {
    constexpr qsizetype lettersInLine = 90;
    verdict_->setText(verdict);
    verdict_->setColour(colourOfVerdict(holds));
    reasons_->setText(reasons);
    qsizetype lines = 0;
    for (const QString& paragraph : reasons.split('\n')) {
        lines += paragraph.size() / lettersInLine + 1;
    }
    reasons_->setSizes(15, 20.0 * static_cast<double>(std::clamp<qsizetype>(lines, 2, 6)));
}

} // namespace searchlab
