#include "ui/shell/edit_menu.hpp"

#include "core/io/lesson/link.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/shell/main_window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QUrl>

namespace searchlab {
namespace {

void copyProblem(MainWindow& window) {
    const ProblemPtr& problem = window.document().problem();
    const Moment moment = window.player().moment();
    const bool showsAStep = moment.problem == problem && window.document().page() == Page::Explore;
    QApplication::clipboard()->setText(
        kitOf(*problem).copy(*problem, showsAStep ? moment.state() : problem->start(), window.focusWidget()));
}

void pasteProblem(MainWindow& window) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const QString path = data == nullptr ? QString() : data->urls().value(0).toLocalFile();
    const QString text = QApplication::clipboard()->text();
    const Problem& problem = *window.document().problem();
    if (!path.isEmpty()) {
        window.files().open(FileToOpen::onDisk(path));
    } else if (const ProblemPtr pasted =
                   isLink(text) ? nullptr : kitOf(problem).paste(problem, text, window.focusWidget())) {
        window.document().setProblem(pasted, tr("paste"));
    } else {
        window.files().paste(text);
    }
}

} // namespace

void fillEditMenu(QMenu& menu, MainWindow& window) {
    Document& document = window.document();
    QAction* undo = menu.addAction(QString(), Qt::CTRL | Qt::Key_Z, &document, &Document::undo);
    QAction* redo = menu.addAction(QString(), &document, &Document::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    document.watch(&menu, [&document, undo, redo] {
        const std::deque<History::Edit>& past = document.history().past();
        const std::deque<History::Edit>& future = document.history().future();
        undo->setEnabled(!past.empty());
        undo->setText(past.empty() ? tr("&Undo") : tr("&Undo %1").arg(past.back().name));
        redo->setEnabled(!future.empty());
        redo->setText(future.empty() ? tr("&Redo") : tr("&Redo %1").arg(future.back().name));
    });
    menu.addSeparator();
    menu.addAction(tr("Copy"), QKeySequence::Copy, &window, [&window] { copyProblem(window); });
    menu.addAction(tr("Paste"), QKeySequence::Paste, &window,
                   [&window] { window.attempt([&] { pasteProblem(window); }); });
}

} // namespace searchlab
