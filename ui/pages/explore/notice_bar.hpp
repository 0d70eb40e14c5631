#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

class Button;
class FittedLabel;

/// Under the stage when there is something to act on: a solution to play back, or a path that has come
/// round in a circle.
class NoticeBar : public SearchView {
public:
    NoticeBar(Document& document, Player& player);

protected:
    void follow(const Moment& before) override;

private:
    Player& player_;
    FittedLabel* text_;
    QWidget* replayKeys_;
    Button* replay_;
    Button* remedy_;
    ProblemPtr warnedOf_; ///< once it has warned, it keeps its place so that the stage does not jump
};

} // namespace searchlab
