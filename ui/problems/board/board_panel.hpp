#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/problems/board/board_editor.hpp"
#include "ui/views/search_view.hpp"

class QLabel;
class QStackedLayout;

namespace searchlab {

class Button;
class DistanceLabel;
class FittedLabel;
class WorkingLabel;

/// The large board with its heuristic worked out: the start, to be edited, and once stepping begins the
/// board of this step.
class BoardPanel : public SearchView {
public:
    BoardPanel(Document& document, Player& player);

protected:
    void follow(const Moment& before) override;

private:
    void showSolvability(const BoardProblem& board);

    Document& document_;
    QLabel* title_;
    FittedLabel* solvability_;
    Button* backToStart_;
    BoardEditor* editor_;
    BoardView* stepBoard_;
    QStackedLayout* boards_;
    WorkingLabel* sum_;
    DistanceLabel* distance_;
    FittedLabel* hint_;
    Button* repair_;
    Button* otherGoal_;
};

} // namespace searchlab
