#include "ui/problems/board/board_stage.hpp"

#include "ui/problems/board/board_panel.hpp"
#include "ui/problems/board/goal_panel.hpp"
#include "ui/problems/board/play_panel.hpp"
#include "ui/problems/default_kit.hpp"

#include <QApplication>

namespace searchlab {
namespace {

class BoardStage : public SearchView {
public:
    BoardStage(Document& document, Player& player)
        : goal_(makeGoalPanel(document)), play_(new PlayPanel(document)) {
        auto* board = adopt(new BoardPanel(document, player));
        search_ = adopt(makeStateBesideTree(new Card(column({{board, 5}, {goal_, 2}}))));
        fill(this, row({search_, play_}));
        play_->hide();

        connect(board, &BoardPanel::playAsked, this, [this] { setPlaying(true); });
        connect(board, &BoardPanel::moved, this, [this](const State& cells) {
            play_->restart();
            setPlaying(true);
            play_->moveTo(cells);
        });
        connect(play_, &PlayPanel::left, this, [this] { setPlaying(false); });
        connect(&document, &Document::sceneOpened, this, [this] { setPlaying(false); });
    }

protected:
    void follow(const Moment& /*before*/) override {
        // The goal is edited together with the start. After that, the board of the step needs its room.
        goal_->setVisible(!moment().hasBegun());
        if (moment().hasBegun() || moment().isPresenting) {
            setPlaying(false);
        }
    }

private:
    void setPlaying(bool isOn) {
        if (isOn == search_->isHidden()) {
            return;
        }
        if (isAncestorOf(QApplication::focusWidget())) {
            setFocus(); // or it would pass to a text field, where the arrows do not step
        }
        search_->setVisible(!isOn);
        play_->setVisible(isOn);
        if (isOn) {
            play_->setFocus();
        }
    }

    QWidget* goal_;
    PlayPanel* play_;
    SearchView* search_ = nullptr;
};

} // namespace

SearchView* makeBoardStage(Document& document, Player& player) {
    return new BoardStage(document, player);
}

} // namespace searchlab
