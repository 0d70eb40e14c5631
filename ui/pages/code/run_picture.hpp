#pragma once

#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

class FittedLabel;

/// One run on a card, with a title and a remark. Its problem need not be the document's.
class RunPicture : public Card {
public:
    /// A problem whose picture is only one state gets its search tree if the card `isWide`.
    RunPicture(Player& player, bool isWide);

    void setWords(const QString& title, const QString& remark, std::optional<bool> isRight);
    void present(Moment moment);

private:
    Player& player_;
    bool isWide_;
    FittedLabel* title_;
    FittedLabel* remark_;
    const ProblemKit* kit_ = nullptr;
    SearchView* picture_ = nullptr;
};

} // namespace searchlab
