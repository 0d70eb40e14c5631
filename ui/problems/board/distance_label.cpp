#include "ui/problems/board/distance_label.hpp"

#include "core/analysis/shortest.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

bool isSamePuzzle(const BoardProblemPtr& a, const BoardProblemPtr& b) {
    return a && b && a->start() == b->start() && a->goal().cells == b->goal().cells &&
           a->movesKey() == b->movesKey();
}

} // namespace

DistanceLabel::DistanceLabel(double secondsToTry)
    : FittedLabel(16, 22, QFont::DemiBold), secondsToTry_(secondsToTry), caption_(tr("True distance: %1")) {
    setAccessibleName(tr("True distance"));
    setAlignment(Qt::AlignCenter);
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& message) {
        subject().words = tr("unknown");
        subject().details = message;
        refresh();
    });
}

void DistanceLabel::setBoard(const BoardProblemPtr& board) {
    if (isSamePuzzle(board, current_.board)) {
        return;
    }
    current_ = isSamePuzzle(board, foreseen_.board) ? foreseen_ : Finding{board};
    foreseen_ = {};
    refresh();
}

void DistanceLabel::foresee(const State& cells) {
    // The board may have been replaced by one of another size in mid-gesture.
    const bool fits = current_.board && std::ssize(cells) == current_.board->shape().cells();
    if (fits || foreseen_.board) {
        foreseen_ = {fits ? asBoard(current_.board->withStart(cells)) : nullptr};
        refresh();
    }
}

void DistanceLabel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void DistanceLabel::hideEvent(QHideEvent* /*event*/) {
    work_.cancel();
}

void DistanceLabel::refresh() {
    work_.cancel();
    Finding& shown = subject();
    if (!shown.board || shown.board->shape().cells() > mostCells) {
        clear();
        return;
    }
    const bool isSolvable = shown.board->canReachGoal(shown.board->start());
    if (!isSolvable) {
        shown.words = tr("no solution");
    }
    setText((foreseen_.board ? tr("If dropped here: %1") : caption_)
                .arg(shown.words.isEmpty() ? "…" : shown.words));
    setToolTip(shown.details);
    setColour(!isSolvable ? &Theme::current : shown.words.isEmpty() ? &Theme::muted : &Theme::goal);
    if (shown.words.isEmpty() && isVisible()) {
        // One thread, so that the window and the search on show keep theirs.
        const Limits limits{.maxSeconds = secondsToTry_, .threads = 1};
        work_.start([board = shown.board,
                     limits](const Task& task) { return seekDistance(*board, limits, {task.stop}); },
                    [this](const DistanceFound& found) { record(found); });
    }
}

void DistanceLabel::record(const DistanceFound& found) {
    Finding& shown = subject();
    shown.words = trn("%n move", "%n moves", found.atLeast);
    if (found.result.status != Status::Solved) {
        shown.words = trn("at least %n move", "at least %n moves", found.atLeast);
        shown.details = tr("This board is a hard one: %1 of searching did not settle it.")
                            .arg(formatSeconds(secondsToTry_));
    } else if (!found.result.moves.isEmpty()) {
        shown.details =
            "<p>" + tr("A shortest solution: %1").arg(found.result.moves.join(' ')).toHtmlEscaped() + "</p>";
    }
    shown.moves = found.result.status == Status::Solved ? std::optional(found.atLeast) : std::nullopt;
    refresh();
    if (onFound_) {
        onFound_();
    }
}

} // namespace searchlab
