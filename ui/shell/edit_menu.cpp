#include "ui/shell/edit_menu.hpp"

#include "core/io/problem_reader.hpp"
#include "core/text/input_error.hpp"
#include "ui/problems/board/board_view.hpp"
#include "ui/shell/main_window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace searchlab {
namespace {

bool goalHasFocus(const MainWindow& window) {
    const auto* board = dynamic_cast<const BoardView*>(window.focusWidget());
    return board != nullptr && board->isGoal();
}

void copyBoard(MainWindow& window) {
    const BoardProblemPtr board = asBoard(window.document().problem());
    const Moment moment = window.player().moment();
    const bool showsAStep = moment.problem == board && window.document().page() == Page::Explore;
    const State cells = goalHasFocus(window) ? board->goal().cells
                        : showsAStep         ? moment.state()
                                             : board->start();
    // Without its rows, a rectangle could not be read back.
    const bool isSquare = board->shape().rows == board->shape().columns;
    QApplication::clipboard()->setText(isSquare ? board->text(cells) : board->label(cells));
}

/// A mistyped board is not to be taken for a small graph, so only text with words or walls in it is.
bool isMoreThanABoard(const QString& text, const BoardProblem& board) {
    static const QRegularExpression foreign(R"([^\W\d_xXbB]|[#%{<])");
    try {
        withTypedStart(board, text);
        return false;
    } catch (const InputError&) {
        return text.contains(foreign) &&
               (text.trimmed().contains('\n') || text.contains(':') || text.contains('{'));
    }
}

void pasteBoard(MainWindow& window) {
    const BoardProblemPtr board = asBoard(window.document().problem());
    try {
        BoardProblemPtr pasted = withTypedStart(*board, QApplication::clipboard()->text());
        if (goalHasFocus(window)) {
            if (pasted->shape() != board->shape()) {
                throw InputError(QString("The goal must be %1, like the start.").arg(board->shape().text()));
            }
            pasted = board->withBoards(board->start(), pasted->start());
        }
        window.document().setProblem(pasted, "paste");
    } catch (const InputError& error) {
        window.complain("The board could not be pasted. " + error.message());
    }
}

void copyProblem(MainWindow& window) {
    if (const ProblemPtr& problem = window.document().problem(); problem->isMap()) {
        QApplication::clipboard()->setText(problemAsText(*problem));
    } else {
        copyBoard(window);
    }
}

void pasteProblem(MainWindow& window) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const QString path = data == nullptr ? QString() : data->urls().value(0).toLocalFile();
    const QString text = QApplication::clipboard()->text();
    const BoardProblemPtr board = asBoard(window.document().problem());
    if (!path.isEmpty()) {
        window.files().open(path);
    } else if (board && !isMoreThanABoard(text, *board)) {
        pasteBoard(window);
    } else {
        window.files().paste(text);
    }
}

void offerNearest(QAction& action, const QString& verb, const std::deque<History::Edit>& edits) {
    action.setEnabled(!edits.empty());
    action.setText(edits.empty() ? verb : verb + ' ' + edits.back().name);
}

} // namespace

void fillEditMenu(QMenu& menu, MainWindow& window) {
    Document& document = window.document();
    QAction* undo = menu.addAction("Undo", Qt::CTRL | Qt::Key_Z, &document, &Document::undo);
    QAction* redo = menu.addAction("Redo", &document, &Document::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    document.watch(&menu, [&document, undo, redo] {
        offerNearest(*undo, "&Undo", document.history().past());
        offerNearest(*redo, "&Redo", document.history().future());
    });
    menu.addSeparator();
    menu.addAction("Copy", QKeySequence::Copy, &window, [&window] { copyProblem(window); });
    menu.addAction("Paste", QKeySequence::Paste, &window, [&window] { pasteProblem(window); });
}

} // namespace searchlab
