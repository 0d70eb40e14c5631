#include "ui/pages/code/run_picture.hpp"

#include "ui/pages/heuristics/verdict_card.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {

RunPicture::RunPicture(Player& player, bool isWide)
    : player_(player), isWide_(isWide), title_(new FittedLabel(17, 36, QFont::DemiBold)),
      remark_(new FittedLabel(14, 36, QFont::DemiBold)) {
    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(column({row({{title_, 2}, {remark_, 3}})}));
}

void RunPicture::setWords(const QString& title, const QString& remark, std::optional<bool> isRight) {
    title_->setText(title);
    remark_->setText(remark);
    remark_->setColour(colourOfVerdict(isRight));
}

void RunPicture::present(Moment moment) {
    moment.showsContours = false;
    const ProblemKit& kit = kitOf(*moment.problem);
    if (std::exchange(kit_, &kit) != &kit) {
        delete picture_;
        picture_ = isWide_ && !kit.showsWholeSearch ? new TreeView(statePictureOf)
                                                    : kit.makePicture(!moment.problem->isMap());
        picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        dynamic_cast<QBoxLayout&>(*layout()).addWidget(picture_, 1);
        connect(picture_, &SearchView::pointed, &player_, &Player::pointAt);
    }
    picture_->present(moment);
}

} // namespace searchlab
