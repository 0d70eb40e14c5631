#include "ui/problems/board/board_clipboard.hpp"

#include "core/io/problem_reader.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/board/board_view.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

bool isGoalBoard(const QWidget* widget) {
    const auto* board = dynamic_cast<const BoardView*>(widget);
    return board != nullptr && board->isBare();
}

/// A mistyped board is not to be taken for a small graph, so only text with words or walls in it is.
bool isMoreThanABoard(const QString& text) {
    static const QRegularExpression foreign(R"([^\W\d_xXbB]|[#%{<])");
    return text.contains(foreign) &&
           (text.trimmed().contains('\n') || text.contains(':') || text.contains('{'));
}

} // namespace

QString copyBoard(const Problem& problem, const State& shown, const QWidget* focus) {
    const auto& board = dynamic_cast<const BoardProblem&>(problem);
    const State& cells = isGoalBoard(focus) ? board.goal().cells : shown;
    // Without its rows, a rectangle could not be read back.
    return board.shape().rows == board.shape().columns ? board.text(cells) : board.label(cells);
}

ProblemPtr pasteBoard(const Problem& problem, const QString& text, const QWidget* focus) {
    const auto& board = dynamic_cast<const BoardProblem&>(problem);
    const QString refusal = tr("The board could not be pasted.") + ' ';
    BoardProblemPtr pasted;
    try {
        pasted = withTypedStart(board, text);
    } catch (const InputError& error) {
        if (isMoreThanABoard(text)) {
            return nullptr;
        }
        throw InputError(refusal + error.message());
    }
    if (!isGoalBoard(focus)) {
        return pasted;
    }
    if (pasted->shape() != board.shape()) {
        throw InputError(refusal + tr("The goal must be %1, like the start.").arg(board.shape().text()));
    }
    return board.withBoards(board.start(), pasted->start());
}

} // namespace searchlab
