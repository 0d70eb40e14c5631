#include "ui/shell/files/file_session.hpp"

#include "core/text/format.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/shell/files/dialogs.hpp"
#include "ui/shell/files/window_memory.hpp"
#include "ui/shell/main_window.hpp"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopeGuard>

namespace searchlab {

FileSession::FileSession(MainWindow& window) : window_(window), works_(window.document(), window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(&works_, &Works::changed, &window, &MainWindow::updateTitle);
    connect(&reading_, &BackgroundWork::failed, &window, &MainWindow::complain);
    connect(&reading_, &BackgroundWork::progressed, &window, &MainWindow::inform);
}

void FileSession::persist() {
    restoreLayout(window_);
    autosave_.emplace(works_, window_.document().scripts());
    connect(&*autosave_, &Autosave::failed, &window_, &MainWindow::complain);
    QTimer::singleShot(0, this, [this] {
        noteRecent(works_.current().path);
        offerRecovery();
    });
}

void FileSession::offerRecovery() {
    const std::vector<Work> found = autosave_->recovery().claimLeftovers();
    QStringList names;
    for (const Work& work : found) {
        names << work.name();
    }
    const Choice choice = found.empty() ? Choice::Discard : askRecoverOrDiscard(window_, joinWords(names));
    for (std::size_t index = 0; index < found.size() && choice == Choice::Recover; ++index) {
        window_.document().open(found[index].lesson);
        works_.current() = found[index];
    }
    const bool isCopied = autosave_->keep().isEmpty();
    if (choice == Choice::Discard || (choice == Choice::Recover && isCopied)) {
        autosave_->recovery().deleteLeftovers();
    }
    window_.updateTitle();
}

void FileSession::noteRecent(const QString& path) {
    if (autosave_ && !path.isEmpty()) {
        window_.attempt([&] { addRecentFile(path); }, "The list of recent files was not updated.");
    }
}

void FileSession::forgetRecentFiles() {
    window_.attempt(clearRecentFiles, "The list of recent files was not cleared.");
}

QString FileSession::caption() {
    const Work& work = works_.current();
    const QString name = QFileInfo(work.path).fileName();
    return !work.isUnsaved() && works_.unsavedScripts().empty() ? name
           : name.isEmpty()                                     ? "Unsaved"
                                                                : name + '*';
}

void FileSession::chooseAndOpen() {
    if (const QString path = askWhatToOpen(window_); !path.isEmpty()) {
        open(path);
    }
}

FileSession::Incoming FileSession::read(const QString& path, const ProblemPtr& current, const Task& task) {
    static const QRegularExpression code(R"(\b(def|lambda|import)\b)");
    if (QFileInfo(path).size() > 1'000'000) {
        task.report("Reading " + QFileInfo(path).fileName() + "…");
    }
    Incoming file{.path = path};
    file.hasCode = path.endsWith(".py", Qt::CaseInsensitive) && readTextFile(path).contains(code);
    // Taken first, so that a change while it is read counts as a change since.
    file.fingerprint = QFileInfo(path).size() <= largestFileBytes ? fingerprintOf(path) : QByteArray();
    try {
        file.opened = openFile(path, current);
    } catch (const InputError&) {
        if (!file.hasCode) {
            throw;
        }
    }
    return file;
}

void FileSession::open(const QString& path) {
    reading_.start([path, current = window_.document().problem()](
                       const Task& task) { return read(path, current, task); },
                   [this](const Incoming& file) { takeIn(file); });
}

void FileSession::paste(const QString& text) {
    reading_.start(
        [text, current = window_.document().problem()](const Task&) {
            return readingAt("The pasted text", [&] { return openText(text, current); });
        },
        [this](const Opened& opened) { show({.opened = opened}); });
}

void FileSession::takeIn(const Incoming& file) {
    const Choice choice = !file.hasCode ? Choice::Problem
                          : !file.opened || file.opened->isEstimates
                              ? Choice::Heuristic
                              : askProblemOrHeuristic(window_, QFileInfo(file.path).fileName());
    if (choice == Choice::Problem) {
        show(file);
    } else if (choice == Choice::Heuristic) {
        window_.attempt([&] { openScript(window_.document(), file.path); });
    }
}

void FileSession::show(const Incoming& file) {
    Document& document = window_.document();
    Lesson lesson = file.opened->lesson;
    works_.commitFields();
    if (file.opened->isEstimates) {
        document.editScene("new estimates", [&](Scene& scene) {
            scene.problem = lesson.scenes.front().problem;
            scene.runs[scene.chosenRun].heuristic.clear();
        });
    } else if (!settle(works_.current())) {
        return;
    } else if (!file.opened->isLesson) {
        lesson.scenes.front().page = document.page();
        document.open(lesson);
    } else if (fingerprintOf(file.path) == file.fingerprint) {
        document.open(lesson);
        works_.current().fingerprint = file.fingerprint;
    } else { // settling may have saved this very file
        open(file.path);
        return;
    }
    window_.inform(lesson.warnings.join('\n'));
    noteRecent(file.path);
}

bool FileSession::commitFields() {
    const QLineEdit* field = works_.commitFields();
    if (field != nullptr) {
        window_.complain(
            QString("Nothing was saved, since “%1” cannot be used. Correct it first.").arg(field->text()));
    }
    return field == nullptr;
}

bool FileSession::write(Work& work, QString path) {
    while (!path.isEmpty() && QFileInfo(path) == QFileInfo(work.path) && work.hasChangedOnDisk()) {
        const Choice choice = askCopyOrReplace(window_, work.name());
        if (choice == Choice::Replace) {
            break;
        }
        path = choice == Choice::SaveCopy ? askWhereToSave(window_, path) : QString();
    }
    if (path.isEmpty() || !window_.attempt([&] { work.saveAs(path); },
                                           "The lesson was not saved, and any older file is as it was.")) {
        return false;
    }
    window_.updateTitle();
    window_.inform({});
    noteRecent(path);
    if (autosave_) {
        autosave_->keep();
    }
    return true;
}

bool FileSession::saveWork(Work& work, bool asksWhere) {
    return write(work, asksWhere || work.path.isEmpty() ? askWhereToSave(window_, work.path) : work.path);
}

bool FileSession::save() {
    return commitFields() && saveWork(works_.current(), false);
}

bool FileSession::chooseAndSave() {
    return commitFields() && saveWork(works_.current(), true);
}

bool FileSession::saveAs(const QString& path) {
    return commitFields() && write(works_.current(), path);
}

void FileSession::chooseAndExport() {
    if (!commitFields()) {
        return;
    }
    if (const QString path = askWhereToExport(window_, window_.document().problem()->kind() == "grid");
        !path.isEmpty()) {
        exportProblem(path);
    }
}

bool FileSession::exportProblem(const QString& path) {
    const bool isWritten = window_.attempt([&] {
        const QString text =
            problemAsText(*window_.document().problem(), graphFormatOf(path).value_or(GraphFormat::Csv));
        writeTextFile(path, path.endsWith(".csv", Qt::CaseInsensitive) ? spreadsheetMark + text : text);
    });
    if (isWritten) {
        noteRecent(path);
    }
    return isWritten;
}

bool FileSession::settle(Work& work) {
    if (!work.isUnsaved()) {
        return true;
    }
    const Choice choice = askSaveOrDiscard(window_, work.name());
    work.isDiscarded = choice == Choice::Discard;
    return work.isDiscarded || (choice == Choice::Save && saveWork(work, false));
}

/// Giving something up counts only if the window then closes.
bool FileSession::mayClose() {
    if (const QLineEdit* field = works_.commitFields();
        field != nullptr &&
        !askToQuitAnyway(window_,
                         QString("“%1” cannot be used, and will not be saved.").arg(field->text()))) {
        return false;
    }
    if (window_.exports().isBusy() && !askToQuitAnyway(window_, "An export has not finished.")) {
        return false;
    }
    ScriptShelf& shelf = window_.document().scripts();
    std::vector<std::pair<const ScriptShelf::Entry*, QString>> discardedDrafts;
    auto restoreDrafts = qScopeGuard([&] {
        for (const auto& [entry, draft] : discardedDrafts) {
            shelf.setDraft(*entry, draft);
        }
    });
    const auto isScriptSettled = [&](const ScriptShelf::Entry* entry) {
        const Choice choice = askSaveOrDiscard(window_, entry->script.name);
        if (choice == Choice::Discard) { // at once, or a lesson would be saved with it
            discardedDrafts.emplace_back(entry, entry->draft);
            shelf.setDraft(*entry, entry->saved);
        }
        return choice == Choice::Discard ||
               (choice == Choice::Save && window_.attempt([&] { shelf.save(*entry, entry->script.path); }));
    };
    const auto isWorkSettled = [this](Work* work) {
        const Choice choice = askSaveOrDiscard(window_, work->name());
        return choice == Choice::Discard || (choice == Choice::Save && saveWork(*work, false));
    };
    if (!std::ranges::all_of(works_.unsavedScripts(), isScriptSettled) ||
        !std::ranges::all_of(works_.unsaved(), isWorkSettled)) {
        return false;
    }
    const QString failure = autosave_ ? autosave_->keepDrafts() : QString();
    if (!failure.isEmpty() && !askToQuitAnyway(window_, failure)) {
        return false;
    }
    restoreDrafts.dismiss();
    return true;
}

void FileSession::close() {
    works_.discardAll();
    if (autosave_) {
        autosave_->keep();
        try {
            storeLayout(window_);
        } catch (const InputError& error) { // too small a loss to keep the window open for
            qWarning("The window's size and place were not stored. %s", error.what());
        }
    }
}

bool FileSession::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        event->ignore(); // which stands if asking throws
        if (mayClose()) {
            event->accept();
            close();
        }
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
