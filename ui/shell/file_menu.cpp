#include "ui/shell/file_menu.hpp"

#include "core/io/problem_reader.hpp"
#include "core/text/tr.hpp"
#include "ui/shell/files/window_memory.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/shell/notes_dialog.hpp"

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

void addSceneActions(QMenu& menu, MainWindow& window) {
    Document& document = window.document();
    menu.addAction(tr("Title and notes…"), &window, [&] { editNotes(window, document); });
    menu.addAction(tr("Add a scene"), &window, [&document] {
        document.editLesson(tr("new scene"), [&](Lesson& lesson, std::size_t& scene) {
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
    QAction* remove = menu.addAction(tr("Remove this scene"), &window, [&document] {
        document.editLesson(tr("removal of a scene"), [](Lesson& lesson, std::size_t& scene) {
            lesson.scenes.erase(lesson.scenes.begin() + static_cast<std::ptrdiff_t>(scene));
            scene = std::min(scene, lesson.scenes.size() - 1);
        });
    });
    document.watch(remove, [&document, remove] { remove->setEnabled(document.lesson().scenes.size() > 1); });
}

} // namespace

void fillFileMenu(QMenu& menu, MainWindow& window) {
    FileSession& files = window.files();
    menu.addAction(tr("Open…"), QKeySequence::Open, &files, [&files] { files.chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open recent"));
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
    addSceneActions(menu, window);
    menu.addSeparator();
    menu.addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

} // namespace searchlab
