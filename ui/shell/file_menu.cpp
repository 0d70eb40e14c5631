#include "ui/shell/file_menu.hpp"

#include "ui/shell/files/dialogs.hpp"
#include "ui/shell/files/window_memory.hpp"
#include "ui/shell/main_window.hpp"

#include <QMenu>

namespace searchlab {
namespace {

void listRecentFiles(QMenu& menu, FileSession& files) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        const QString title = file.fileName() + "  –  " + QDir::toNativeSeparators(file.path());
        menu.addAction(QString(title).replace('&', "&&"), &files, [&files, path] { files.open(path); });
    }
    const bool isEmpty = menu.isEmpty();
    menu.addSeparator();
    menu.addAction("Clear the list", &files, [&files] { files.forgetRecentFiles(); })->setEnabled(!isEmpty);
}

void addSceneActions(QMenu& menu, MainWindow& window) {
    Document& document = window.document();
    menu.addAction("Title and notes…", &window, [&] { editNotes(window, document); });
    menu.addAction("Add a scene", &window, [&document] {
        document.editLesson("new scene", [&](Lesson& lesson, std::size_t& scene) {
            Scene next = lesson.scenes[scene];
            next.title.clear();
            next.notes.clear();
            for (RunSpec& run : next.runs) {
                if (run.script && run.script->path.isEmpty()) { // under one name, both would change together
                    run.script->name = document.scripts().freeName(next.problem->kind(), run.script->name);
                }
            }
            lesson.scenes.insert(lesson.scenes.begin() + static_cast<std::ptrdiff_t>(++scene), next);
        });
    });
    QAction* remove = menu.addAction("Remove this scene", &window, [&document] {
        document.editLesson("removal of a scene", [](Lesson& lesson, std::size_t& scene) {
            lesson.scenes.erase(lesson.scenes.begin() + static_cast<std::ptrdiff_t>(scene));
            scene = std::min(scene, lesson.scenes.size() - 1);
        });
    });
    document.watch(remove, [&document, remove] { remove->setEnabled(document.lesson().scenes.size() > 1); });
}

} // namespace

void fillFileMenu(QMenu& menu, MainWindow& window) {
    FileSession& files = window.files();
    menu.addAction("Open…", QKeySequence::Open, &files, [&files] { files.chooseAndOpen(); });
    QMenu* recent = menu.addMenu("Open recent");
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [recent, &files] { listRecentFiles(*recent, files); });
    menu.addSeparator();
    menu.addAction("Save", QKeySequence::Save, &files, [&files] { files.save(); });
    menu.addAction("Save as…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, [&files] { files.chooseAndSave(); });
    QAction* alone = menu.addAction("Save graph or grid as…", &files, [&files] { files.chooseAndExport(); });
    window.document().watch(alone,
                            [&window, alone] { alone->setEnabled(window.document().problem()->isMap()); });
    menu.addSeparator();
    addSceneActions(menu, window);
    menu.addSeparator();
    menu.addAction("Quit", Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

} // namespace searchlab
