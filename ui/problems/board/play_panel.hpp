#pragma once

#include "ui/document/background_work.hpp"
#include "ui/document/document.hpp"
#include "ui/problems/board/board_editor.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

class Button;
class DistanceLabel;
class FittedLabel;
class WorkingLabel;

/// The puzzle, played by hand from its start, with the moves counted against the true distance. Playing does
/// not change the document.
///
/// The arrows move the blank, and a Twiddle pivot's letter turns it. Backspace or Undo takes a move back.
class PlayPanel : public Card {
    Q_OBJECT

public:
    explicit PlayPanel(Document& document);

    void restart();
    /// Goes on to that board if one move leads there, and otherwise says what a move is.
    void moveTo(const State& cells);

signals:
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void followDocument();
    void takeBack();
    void moveBlank(int rows, int columns);
    bool hasBlank() const { return problem_->lowestNumber() == blankTile; }
    int movesMade() const { return static_cast<int>(trail_.size()) - 1; }

    void showBoard();
    void workOutH();
    void showVerdict();

    Document& document_;
    BoardProblemPtr problem_;
    std::vector<State> trail_; ///< from the start to the board on show

    BoardEditor* board_;
    BoardView* goal_;
    WorkingLabel* sum_;
    FittedLabel* count_;
    DistanceLabel* fromStart_;
    DistanceLabel* fromHere_;
    FittedLabel* verdict_;
    FittedLabel* hint_;
    Button* takeBack_;
    Button* restart_;
    Button* keep_;
    BackgroundWork estimating_{this};
};

} // namespace searchlab
