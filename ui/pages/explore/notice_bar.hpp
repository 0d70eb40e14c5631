#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"
#include "ui/widgets/theme/theme.hpp"

namespace searchlab {

class Button;
class FittedLabel;

/// "Best so far, at cost 450", or that there is none yet.
QString describeBest(const Snapshot& snapshot);

/// Under the stage when there is something to act on: a solution to play back, the best one so far, a search
/// that has given up, or a path that has come round in a circle.
class NoticeBar : public SearchView {
public:
    NoticeBar(Document& document, Player& player);

protected:
    void follow(const Moment& before) override;

private:
    /// A change of the run, and what its button says.
    struct Remedy {
        QString label;
        std::function<void(RunSpec&)> apply;
    };

    static Remedy remedyForGivingUp(const Rules& rules);
    void say(const QString& text, QColor Theme::* colour, Remedy remedy = {});
    void warn(const QString& warning);

    Player& player_;
    FittedLabel* text_;
    QWidget* replayKeys_;
    Button* replay_;
    Button* remedyButton_;
    Remedy remedy_;
    ProblemPtr warnedOf_; ///< once it has warned, it keeps its place so that the stage does not jump
};

} // namespace searchlab
