#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/pages/heuristics/bar_pair.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

class Button;
class FittedLabel;
class StateStrip;
class StateWidget;
struct ProblemKit;
class Switcher;

/// One state at a time that bears on the verdict, with what is claimed of it and the moves that prove it.
class EvidenceCard : public Card {
public:
    explicit EvidenceCard(const std::function<void(const State&)>& openInExplore);

    /// There is no plot or map to pick states from.
    void standAlone() { isBesidePicture_ = false; }

    QWidgetList controls() const { return {tabRow_, buttons_}; }
    void present(const Survey& survey, ProblemPtr problem);
    /// Adds a tab for states that the user picked; `count` is how many there are in all.
    void showPicked(std::vector<std::size_t> states, std::uint64_t count);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Kind { Fault, Counterexample, WidestGap, BrokenMove, Detour, Picked };

    struct Exhibit {
        State state; ///< empty if there is none to show
        QString claim;
        QString remark;
        std::vector<State> strip;
        std::optional<std::size_t> index; ///< of the state, in the census
        BarPair::Bars bars;
    };

    QString titleOf(Kind kind) const;
    Exhibit exhibitOf(Kind kind) const;
    Exhibit exhibitOfState(std::size_t state, const QString& claim, const QString& remark) const;
    Exhibit exhibitOfPicked() const;
    void useKit(const ProblemKit& kit);
    void pick(std::size_t index);
    void refresh();
    void fitParts();

    Survey survey_;
    ProblemPtr problem_;
    const ProblemKit* kit_ = nullptr;
    std::vector<Kind> kinds_;
    Kind kind_ = Kind::Counterexample;
    std::vector<std::size_t> picked_;
    std::uint64_t pickedCount_ = 0;
    std::size_t pickedIndex_ = 0;
    State shown_;
    bool hasBars_ = false;

    Switcher* tabs_;
    QBoxLayout* body_;
    StateWidget* picture_ = nullptr; ///< null where states are only text
    FittedLabel* claim_;
    FittedLabel* remark_;
    BarPair* bars_;
    StateStrip* strip_;
    Button* open_;
    QWidget* tabRow_ = nullptr;
    QWidget* buttons_ = nullptr;
    QWidget* pager_;
    bool isBesidePicture_ = true;
};

} // namespace searchlab
