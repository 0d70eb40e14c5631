#include "ui/problems/board/board_stage.hpp"

#include "ui/problems/board/board_panel.hpp"
#include "ui/problems/board/goal_panel.hpp"
#include "ui/problems/board/working_label.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

class BoardStage : public SearchView {
public:
    BoardStage(Document& document, Player& player) : goal_(makeGoalPanel(document)) {
        auto* boards = new Card(column({{adopt(new BoardPanel(document, player)), 5}, {goal_, 2}}));
        auto* tree = new Card(column({titleLabel("Search tree"), {adopt(new TreeView), 1}}));
        fill(this, row({{boards, 8}, {tree, 17}}));
    }

protected:
    /// The goal is edited together with the start. After that, the board of the step needs its room.
    void follow(const Moment& /*before*/) override { goal_->setVisible(!moment().hasBegun()); }

private:
    QWidget* goal_;
};

class BoardPicture : public SearchView {
public:
    explicit BoardPicture(bool showsWorking) {
        fill(this, column({{board_, 1}, sum_}));
        board_->setShowsShares(showsWorking);
        sum_->setVisible(showsWorking);
    }

protected:
    void follow(const Moment& /*before*/) override {
        if (const BoardProblemPtr problem = asBoard(moment().problem)) {
            const Working* working = moment().working();
            board_->setBoard(problem, moment().state(), moment().animates);
            board_->setWorking(working);
            sum_->setWorking(working);
        }
    }

private:
    BoardView* board_ = new BoardView("Board of this step");
    WorkingLabel* sum_ = new WorkingLabel(22, 40);
};

} // namespace

SearchView* makeBoardStage(Document& document, Player& player) {
    return new BoardStage(document, player);
}

SearchView* makeBoardPicture(bool showsWorking) {
    return new BoardPicture(showsWorking);
}

} // namespace searchlab
