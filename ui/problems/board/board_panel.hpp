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
    Q_OBJECT

public:
    BoardPanel(Document& document, Player& player);

signals:
    void playAsked();
    /// A move has been made on the start board, which begins a game and is no edit.
    void moved(const searchlab::State& cells);

protected:
    void follow(const Moment& before) override;

private:
    void showAdvice(const BoardProblem& board);

    Document& document_;
    QLabel* title_;
    FittedLabel* solvability_;
    Button* backToStart_;
    Button* play_;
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
