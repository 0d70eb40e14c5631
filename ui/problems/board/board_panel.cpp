#include "ui/problems/board/board_panel.hpp"

#include "core/problems/tiles/tile_problem.hpp"
#include "core/problems/tiles/tile_rules.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/board/distance_label.hpp"
#include "ui/problems/default_kit.hpp"
#include "ui/problems/working_label.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QStackedLayout>

namespace searchlab {
namespace {

QString describeRepair(const BoardProblem& board) {
    const State start = board.start();
    const State repaired = board.repairedStart();
    QStringList moved;
    for (std::size_t cell = 0; cell < start.size(); ++cell) {
        if (start[cell] != repaired[cell]) {
            moved << QString::number(start[cell]);
        }
    }
    return (moved.size() == 2 ? tr("Repair: swap %1") : tr("Repair: reorder %1")).arg(joinWords(moved));
}

QString reachableGoalOf(const BoardProblem& board) {
    const auto* tiles = dynamic_cast<const TileProblem*>(&board);
    return tiles != nullptr ? tiles->reachableGoalNames().value(0) : QString();
}

} // namespace

BoardPanel::BoardPanel(Document& document, Player& player)
    : document_(document), title_(titleLabel()), solvability_(new FittedLabel(13, 24, QFont::DemiBold)),
      backToStart_(new Button(tr("Edit the start"), Look::Link)),
      play_(new Button(tr("Play it yourself"), Look::Link)), editor_(new BoardEditor(tr("Start board"))),
      stepBoard_(new BoardView(tr("Board of this step"))), boards_(new QStackedLayout),
      sum_(new WorkingLabel(16, 36)), distance_(new DistanceLabel), hint_(new FittedLabel(13, 16)),
      repair_(new Button(tr("Repair"), Look::Primary)), otherGoal_(new Button(tr("Other goal"), Look::Link)) {
    editor_->setTellsMovesApart(true);
    solvability_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint_->setColour(&Theme::muted);
    repair_->allowSqueezing();
    otherGoal_->allowSqueezing();
    QBoxLayout* advice = row({{hint_, 1}, play_});
    QBoxLayout* content = column({row({title_, {solvability_, 1}, backToStart_}),
                                  {boards_, 1},
                                  sum_,
                                  distance_,
                                  advice,
                                  repair_,
                                  otherGoal_});
    advice->setSpacing(4);
    content->setSpacing(2);
    fill(this, content);
    boards_->addWidget(editor_); // which shows it, so the layout needs its widget first
    boards_->addWidget(stepBoard_);

    backToStart_->onClick([&player] { player.seek(0); });
    play_->onClick([this] { emit playAsked(); });
    connect(editor_, &BoardEditor::moved, this, &BoardPanel::moved);
    connect(editor_, &BoardEditor::edited, this, [this](const State& cells, const QString& name) {
        document_.setProblem(document_.problem()->withStart(cells), name);
    });
    connect(editor_, &BoardEditor::foreseen, this, [this](const State& cells) { distance_->foresee(cells); });
    repair_->onClick([this] {
        const BoardProblemPtr board = asBoard(document_.problem());
        document_.setProblem(board->withStart(board->repairedStart()), tr("repair"));
    });
    otherGoal_->onClick([this] {
        const BoardProblemPtr board = asBoard(document_.problem());
        const State goal = namedTileGoal(reachableGoalOf(*board), board->shape());
        document_.setProblem(board->withBoards(board->start(), goal), tr("change of goal"));
    });
    document.watch(this, [this] {
        const BoardProblemPtr board = asBoard(document_.problem());
        editor_->setBoard(board, board->start(), true);
        distance_->setBoard(board);
        showAdvice(*board);
    });
}

void BoardPanel::showAdvice(const BoardProblem& board) {
    const bool isSolvable = board.canReachGoal(board.start());
    const bool isEditable = !document_.isPresenting();
    const QString otherGoal = isSolvable ? QString() : reachableGoalOf(board);
    solvability_->setColour(isSolvable ? &Theme::goal : &Theme::current);
    sum_->setVisible(isSolvable);
    hint_->setVisible(isSolvable && isEditable);
    repair_->setVisible(!isSolvable && isEditable);
    otherGoal_->setVisible(!otherGoal.isEmpty() && isEditable);
    if (!isSolvable) {
        repair_->setLabel(describeRepair(board));
        otherGoal_->setLabel(tr("Or aim for the %1 goal").arg(otherGoal));
    }
}

void BoardPanel::follow(const Moment& /*before*/) {
    const Moment& now = moment();
    const BoardProblemPtr board = asBoard(now.problem);
    if (!board) {
        return;
    }
    const bool isStepping = now.hasBegun();
    const Working* working = now.working();
    boards_->setCurrentWidget(isStepping || now.isPresenting ? stepBoard_ : editor_);
    stepBoard_->setBoard(board, now.state(), now.animates);
    stepBoard_->setWorking(working);
    editor_->setWorking(isStepping ? nullptr : working);
    backToStart_->setVisible(isStepping && !now.isPresenting);
    play_->setVisible(!isStepping && !now.isPresenting && board->canReachGoal(board->start()));
    solvability_->setText(isStepping                            ? QString()
                          : board->canReachGoal(board->start()) ? tr("solvable")
                                                                : tr("not solvable"));
    sum_->setWorking(working);
    distance_->setVisible(!isStepping && board->shape().cells() <= DistanceLabel::mostCells);

    title_->setText(titleOfState(now));
    hint_->setAlignment(isStepping ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter);
    hint_->setText(isStepping ? tr("Point at a tile to see its home") : tr("Drag to swap"));
}

} // namespace searchlab
