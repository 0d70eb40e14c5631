#include "ui/shell/lesson/lesson_menus.hpp"

#include "core/io/lesson/course.hpp"
#include "core/text/tr.hpp"
#include "ui/document/scene_edits.hpp"
#include "ui/shell/lesson/copy_in.hpp"
#include "ui/shell/lesson/notes_dialog.hpp"
#include "ui/shell/main_window.hpp"

#include <QMenu>

namespace searchlab {
namespace {

/// A submenu for each class.
void addCourse(QMenu& menu, const std::function<void(const Lesson&)>& chosen) {
    for (int number = 1; const CourseClass& each : courseClasses()) {
        QMenu* lessons = menu.addMenu(tr("Class %1: %2").arg(number++).arg(each.title));
        for (const QString& name : each.lessons) {
            const Lesson lesson = builtInLesson(name);
            lessons->addAction(lesson.title, lessons, [chosen, lesson] { chosen(lesson); });
        }
    }
}

void addCopyInMenu(QMenu& menu, MainWindow& window) {
    QMenu* sources = menu.addMenu(tr("Copy scenes in from"));
    sources->addAction(tr("A file…"), &window, [&window] { copyInFromFile(window); });
    sources->addSeparator();
    QObject::connect(
        sources, &QMenu::aboutToShow, &window,
        [sources, &window] { addCourse(*sources, [&window](const Lesson& from) { copyIn(window, from); }); },
        Qt::SingleShotConnection);
}

void addStopAction(QMenu& menu, MainWindow& window, const QKeySequence& key) {
    const auto stepOnShow = [&window] {
        return window.player().isAtEnd() ? unlimited : window.player().wantedStep();
    };
    QAction* stop = menu.addAction(tr("Stop at this step"), key, &window, [&window, stepOnShow] {
        window.attempt([&] { toggleStop(window.document(), stepOnShow()); });
    });
    stop->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, stop, [&window, stop, stepOnShow] {
        stop->setChecked(std::ranges::binary_search(window.document().scene().stops, stepOnShow()));
    });
    window.document().watch(stop, [&window, stop] { stop->setEnabled(window.player().job().has_value()); });
}

} // namespace

void addSceneActions(QMenu& menu, MainWindow& window, WithKeys withKeys) {
    Document& document = window.document();
    const auto keyOf = [withKeys](QKeyCombination key) {
        return withKeys == WithKeys::Yes ? QKeySequence(key) : QKeySequence();
    };
    QAction* notes = menu.addAction(tr("Title and notes…"), keyOf(Qt::CTRL | Qt::Key_E), &window,
                                    [&] { editNotes(window, document); });
    // It would put the speaker's notes on the projector.
    document.watch(notes, [&document, notes] { notes->setEnabled(!document.isPresenting()); });
    addStopAction(menu, window, keyOf(Qt::CTRL | Qt::Key_B));
    menu.addSeparator();
    menu.addAction(tr("Add a scene"), keyOf(Qt::CTRL | Qt::Key_M), &window, [&] { addScene(document); });
    menu.addAction(tr("Duplicate this scene"), &window, [&] { duplicateScene(document); });
    addCopyInMenu(menu, window);
    QAction* remove = menu.addAction(tr("Remove this scene"), &window, [&] { removeScene(document); });
    document.watch(remove, [&document, remove] { remove->setEnabled(document.lesson().scenes.size() > 1); });
}

void fillLessonsMenu(QMenu& menu, MainWindow& window) {
    Document& document = window.document();
    addCourse(menu, [&document](const Lesson& lesson) { document.open(lesson); });
    menu.addSeparator();
    menu.addAction(tr("Next scene"), Qt::CTRL | Qt::Key_PageDown, &window, [&] { turnScene(document, 1); });
    menu.addAction(tr("Previous scene"), Qt::CTRL | Qt::Key_PageUp, &window,
                   [&] { turnScene(document, -1); });
}

} // namespace searchlab
