#include "ui/shell/file_menu.hpp"

#include "core/io/problem_reader.hpp"
#include "core/text/tr.hpp"
#include "ui/document/scene_edits.hpp"
#include "ui/shell/files/window_memory.hpp"
#include "ui/shell/lesson/lesson_menus.hpp"
#include "ui/shell/link_actions.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/platform.hpp"

#include <QDir>
#include <QMenu>

namespace searchlab {
namespace {

void listRecentFiles(QMenu& menu, FileSession& files) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        const QString title = file.fileName() + "  –  " + QDir::toNativeSeparators(file.path());
        menu.addAction(QString(title).replace('&', "&&"), &files,
                       [&files, path] { files.open(FileToOpen::onDisk(path)); });
    }
    const bool isEmpty = menu.isEmpty();
    menu.addSeparator();
    menu.addAction(tr("Clear the list"), &files, [&files] { files.forgetRecentFiles(); })
        ->setEnabled(!isEmpty);
}

} // namespace

void fillFileMenu(QMenu& menu, MainWindow& window) {
    FileSession& files = window.files();
    menu.addAction(tr("New lesson"), Qt::CTRL | Qt::Key_N, &window,
                   [&window] { newLesson(window.document()); });
    menu.addAction(tr("Open…"), QKeySequence::Open, &files, [&files] { files.chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open recent"));
    recent->menuAction()->setVisible(!isInBrowser); // a page cannot reach a file again by itself
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [recent, &files] { listRecentFiles(*recent, files); });
    menu.addSeparator();
    menu.addAction(tr("Save"), QKeySequence::Save, &files, [&files] { files.save(); });
    menu.addAction(tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, [&files] { files.saveAs(); });
    QAction* alone =
        menu.addAction(tr("Save graph or grid as…"), &files, [&files] { files.saveProblemAs(); });
    window.document().watch(alone, [&window, alone] {
        const auto kind =
            std::ranges::find(problemKinds(), window.document().problem()->kind(), &ProblemKind::name);
        alone->setEnabled(kind != problemKinds().end() && !kind->fileTypes.empty());
    });
    menu.addSeparator();
    addLinkActions(menu, window);
    menu.addSeparator();
    addSceneActions(menu, window);
    menu.addSeparator();
    menu.addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close)->setVisible(!isInBrowser);
}

} // namespace searchlab
