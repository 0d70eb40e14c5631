#include "ui/problems/board/board_ends.hpp"

#include "core/problems/tiles/tile_rules.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/board/board_controls.hpp"
#include "ui/problems/board/board_editor.hpp"
#include "ui/problems/board/distance_label.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"

#include <QMenu>

namespace searchlab {
namespace {

class BoardEnds : public QWidget {
public:
    explicit BoardEnds(Document& document) : document_(document), controls_(makeBoardControls(document)) {
        goal_->setIsBare(true);
        hint_->setColour(&Theme::muted);
        hint_->setText(tr("Drag to edit"));
        distance_->setSizes(13, 50);
        QBoxLayout* heading = row({titleLabel(tr("Start")), {hint_, 1}});
        QBoxLayout* start = column({heading, {start_, 1}});
        QBoxLayout* goal =
            column({row({titleLabel(tr("Goal")), stretch(), namedGoals_}), {goal_, 1}, distance_, repair_});
        start->setSpacing(2);
        heading->setSpacing(10);
        goal->setSpacing(2);
        fill(this, column({{row({{start, 8}, {goal, 5}}), 1}, controls_}));

        connect(start_, &BoardEditor::edited, this, [this](const State& cells, const QString& name) {
            document_.setProblem(board()->withStart(cells), name);
        });
        connect(start_, &BoardEditor::foreseen, this,
                [this](const State& cells) { distance_->foresee(cells); });
        connect(goal_, &BoardEditor::edited, this, [this](const State& cells, const QString& name) {
            document_.setProblem(board()->withBoards(board()->start(), cells), name);
        });
        repair_->setToolTip(tr("Changes the start as little as it takes to make it solvable"));
        repair_->onClick(
            [this] { document_.setProblem(board()->withStart(board()->repairedStart()), tr("repair")); });
        offerNamedGoals();
        document.watch(this, [this] { refresh(); });
    }

private:
    BoardProblemPtr board() const { return asBoard(document_.problem()); }

    void offerNamedGoals() {
        auto* menu = new QMenu(namedGoals_);
        const QStringList titles{tr("Blank last"), tr("Blank first"), tr("Spiral")};
        for (qsizetype index = 0; index < titles.size(); ++index) {
            menu->addAction(titles[index], this, [this, index] {
                const State goal = namedTileGoal(tileGoalNames()[index], board()->shape());
                document_.setProblem(board()->withBoards(board()->start(), goal), tr("change of goal"));
            });
        }
        namedGoals_->setMenu(menu);
        namedGoals_->setAccessibleName(tr("Named goal"));
    }

    void refresh() {
        const bool edits = !document_.isPresenting();
        start_->setBoard(board(), board()->start(), true);
        goal_->setBoard(board(), board()->goal().cells, true);
        distance_->setBoard(board());
        for (BoardEditor* editor : {start_, goal_}) {
            editor->setEnabled(edits);
        }
        hint_->setVisible(edits);
        controls_->setVisible(edits);
        namedGoals_->setVisible(edits && board()->lowestNumber() == blankTile);
        repair_->setVisible(edits && !board()->canReachGoal(board()->start()));
    }

    Document& document_;
    QWidget* controls_;
    BoardEditor* start_ = new BoardEditor(tr("Start board"));
    BoardEditor* goal_ = new BoardEditor(tr("Goal board"));
    FittedLabel* hint_ = new FittedLabel(13, 24);
    Button* namedGoals_ = new Button(tr("Pick"), Look::Link);
    DistanceLabel* distance_ = new DistanceLabel;
    Button* repair_ = new Button(tr("Repair"), Look::Primary);
};

} // namespace

QWidget* makeBoardEnds(Document& document) {
    return new BoardEnds(document);
}

} // namespace searchlab
