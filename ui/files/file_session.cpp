#include "ui/files/file_session.hpp"

#include "core/io/text_file.hpp"
#include "core/text/format.hpp"
#include "ui/files/dialogs.hpp"
#include "ui/files/window_memory.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/window/main_window.hpp"

#include <QDropEvent>
#include <QMimeData>
#include <QStandardPaths>

namespace searchlab {
namespace {

/// As it is on screen: this page, this step, and first the run that Explore shows.
Lesson lessonOnShow(MainWindow& window) {
    const Document& document = window.document();
    Lesson lesson = document.lesson();
    Scene& scene = lesson.scenes[document.sceneIndex()];
    scene.page = document.page();
    scene.step = window.player().job() ? window.player().frame().step : 0;
    if (scene.page != Page::Compare) {
        const auto chosen = scene.runs.begin() + static_cast<std::ptrdiff_t>(document.chosenRun());
        std::rotate(scene.runs.begin(), chosen, chosen + 1);
    }
    return lesson;
}

} // namespace

FileSession::FileSession(MainWindow& window) : window_(window), works_(window.document()) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    copyTimer_.setSingleShot(true);
    copyTimer_.setInterval(1000);
    connect(&copyTimer_, &QTimer::timeout, this, &FileSession::keepCopies);
    connect(&works_, &Works::changed, this, [this] {
        if (recovery_ && !copyTimer_.isActive()) {
            copyTimer_.start();
        }
    });
    connect(&reading_, &BackgroundWork::failed, &window, &MainWindow::complain);
    connect(&reading_, &BackgroundWork::progressed, &window, &MainWindow::inform);
}

void FileSession::persist() {
    restoreLayout(window_);
    recovery_.emplace(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    noteRecent(works_.current().path);
    QTimer::singleShot(0, this, &FileSession::offerRecovery);
}

void FileSession::offerRecovery() {
    const std::vector<Work> found = recovery_->claimLeftovers();
    QStringList names;
    for (const Work& work : found) {
        names << work.name();
    }
    const Choice choice = found.empty() ? Choice::Discard : askToRecover(window_, joinWords(names));
    for (std::size_t index = 0; index < found.size() && choice == Choice::Keep; ++index) {
        window_.document().open(found[index].lesson);
        works_.current().path = found[index].path;
        works_.current().keptRevision.reset();
    }
    keepCopies();
    if (choice != Choice::Cancel && !hasCopyFailed_) {
        recovery_->deleteLeftovers();
    }
    window_.updateTitle();
}

void FileSession::keepCopies() {
    try {
        if (recovery_) {
            recovery_->keep(works_.unsaved());
        }
    } catch (const InputError& error) {
        if (!std::exchange(hasCopyFailed_, true)) {
            window_.complain("Unsaved work could not be copied for recovery after a crash. " +
                             error.message());
        }
    }
}

void FileSession::noteRecent(const QString& path) const {
    if (recovery_ && !path.isEmpty()) {
        addRecentFile(path);
    }
}

QString FileSession::caption() {
    const Work& work = works_.current();
    const QString name = QFileInfo(work.path).fileName();
    return !work.isUnsaved() ? name : name.isEmpty() ? "Unsaved" : name + '*';
}

void FileSession::chooseAndOpen() {
    if (const QString path = askWhatToOpen(window_); !path.isEmpty()) {
        open(path);
    }
}

void FileSession::open(const QString& path) {
    if (path.endsWith(".py", Qt::CaseInsensitive)) {
        try {
            openScript(window_.document(), path);
        } catch (const InputError& error) {
            window_.complain(error.message());
        }
        return;
    }
    reading_.start(
        [path, current = window_.document().problem()](const Task& task) {
            if (QFileInfo(path).size() > 1'000'000) {
                task.report("Reading " + QFileInfo(path).fileName() + "…");
            }
            return openFile(path, current);
        },
        [this, path](const Opened& opened) { show(opened, path); });
}

void FileSession::paste(const QString& text) {
    reading_.start(
        [text, current = window_.document().problem()](const Task&) {
            return readingAt("The pasted text", [&] { return openText(text, current); });
        },
        [this](const Opened& opened) { show(opened, {}); });
}

void FileSession::show(const Opened& opened, const QString& path) {
    Document& document = window_.document();
    Lesson lesson = opened.lesson;
    if (opened.isEstimates) {
        document.editScene("new estimates", [&](Scene& scene) {
            scene.problem = lesson.scenes.front().problem;
            scene.runs[document.chosenRun()].heuristic.clear();
        });
    } else if (settle(works_.current())) {
        if (!opened.isLesson) {
            lesson.scenes.front().page = document.page();
        }
        document.open(lesson);
    } else {
        return;
    }
    noteRecent(path);
    window_.inform(lesson.warnings.join('\n'));
}

bool FileSession::write(Work& work, const QString& path) {
    try {
        saveLessonFile(path, &work == &works_.current() ? lessonOnShow(window_) : work.lesson);
    } catch (const InputError& error) {
        window_.complain("The lesson was not saved, and any older file is as it was. " + error.message());
        return false;
    }
    work.path = QFileInfo(path).absoluteFilePath();
    work.keptRevision = work.revision;
    noteRecent(path);
    keepCopies();
    window_.updateTitle();
    window_.inform({});
    return true;
}

bool FileSession::saveWork(Work& work, bool asksWhere) {
    const QString path = asksWhere || work.path.isEmpty() ? askWhereToSave(window_, work.path) : work.path;
    return !path.isEmpty() && write(work, path);
}

bool FileSession::save() {
    return saveWork(works_.current(), false);
}

bool FileSession::chooseAndSave() {
    return saveWork(works_.current(), true);
}

bool FileSession::saveAs(const QString& path) {
    return write(works_.current(), path);
}

void FileSession::chooseAndExport() {
    if (const QString path = askWhereToExport(window_, window_.document().problem()->kind() == "grid");
        !path.isEmpty()) {
        exportProblem(path);
    }
}

bool FileSession::exportProblem(const QString& path) {
    try {
        writeTextFile(path, problemAsText(*window_.document().problem(),
                                          graphFormatOf(path).value_or(GraphFormat::Csv)));
    } catch (const InputError& error) {
        window_.complain(error.message());
        return false;
    }
    noteRecent(path);
    return true;
}

bool FileSession::settle(Work& work) {
    const Choice choice = work.isUnsaved() ? askToSave(window_, work.name()) : Choice::Discard;
    if (choice == Choice::Discard) {
        work.keptRevision = work.revision;
    }
    return choice == Choice::Discard || (choice == Choice::Keep && saveWork(work, false));
}

bool FileSession::mayClose() {
    // Giving one work up counts only if the window then closes.
    const std::vector<Work*> unsaved = works_.unsaved();
    for (Work* work : unsaved) {
        const Choice choice = askToSave(window_, work->name());
        if (choice == Choice::Cancel || (choice == Choice::Keep && !saveWork(*work, false))) {
            return false;
        }
    }
    for (Work* work : unsaved) {
        work->keptRevision = work->revision;
    }
    if (recovery_) {
        keepCopies();
        storeLayout(window_);
    }
    return true;
}

bool FileSession::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        event->setAccepted(mayClose());
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = dynamic_cast<QDropEvent&>(*event);
    const QString path = drop.mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty() && (drop.mimeData()->hasUrls() || !drop.mimeData()->hasText())) {
        return false;
    }
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop && path.isEmpty()) {
        paste(drop.mimeData()->text());
    } else if (event->type() == QEvent::Drop) {
        open(path);
    }
    return true;
}

} // namespace searchlab
