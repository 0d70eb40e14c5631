#include "ui/pages/compare/run_card.hpp"

#include "ui/pages/compare/run_settings.hpp"
#include "ui/pages/compare/run_story.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

RunCard::RunCard(Document& document, std::size_t index) : story_(adopt(new RunStory)) {
    auto* slot = adopt(
        new KitSlot(document, [this](const ProblemKit& kit) { return picture_ = kit.makePicture(true); }));
    slot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* content = column(
        {row({{new RunSettings(document, index), 1}, makeRunLinks(document, index)}), {slot, 1}, story_});
    content->setSpacing(2);
    fill(this, row({new Card(content)}));
}

void RunCard::presentRun(const Moment& moment, const RunReport& report) {
    story_->setReport(report);
    present(moment);
}

/// A narrow card needs more lines for the same names, and its picture cannot use the height.
void RunCard::resizeEvent(QResizeEvent* /*event*/) {
    const int forPicture = width() * 2 / 3;
    story_->setLineCount(std::clamp((height() - forPicture - theme().px(50)) / theme().px(18), 3, 5));
}

} // namespace searchlab
