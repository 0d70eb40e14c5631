#include "ui/shell/files/file_session.hpp"

#include "core/io/lesson/link.hpp"
#include "core/io/problem_reader.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/shell/files/open_fields.hpp"
#include "ui/shell/files/window_memory.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/platform.hpp"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QRegularExpression>

namespace searchlab {
namespace {

QString latestFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QString() : QFileInfo(recent.first()).path();
}

FileType lessonFileType() {
    return {tr("Lessons"), "searchlab"};
}

/// A problem that is opened while a lesson of one's own is being built is meant for that lesson.
bool goesIntoScene(const Opened& opened, const Lesson& shown) {
    return !opened.isLesson && !shown.isBareProblem() && shown.builtInName.isEmpty();
}

} // namespace

FileSession::FileSession(MainWindow& window) : window_(window), copies_(window.document()) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(&copies_, &WorkingCopies::changed, &window, &MainWindow::updateTitle);
    connect(&reading_, &BackgroundWork::failed, &window, &MainWindow::complain);
    connect(&reading_, &BackgroundWork::progressed, &window, &MainWindow::inform);
}

void FileSession::persist() {
    restoreLayout(window_);
    autosave_.emplace(copies_, window_.document().scripts());
    connect(&*autosave_, &Autosave::failed, &window_, &MainWindow::complain);
    QTimer::singleShot(0, this, [this] {
        noteRecent(copies_.current()->path);
        afterDialogs(window_, [this] { offerRecovery(); });
    });
}

void FileSession::offerRecovery() {
    Autosave& autosave = autosave_.value();
    const std::vector<WorkingCopy> found = autosave.recovery().claimLeftovers();
    const auto discard = [&autosave] {
        autosave.recovery().deleteLeftovers();
        autosave.keep();
    };
    const auto recover = [=, this, &autosave] {
        for (const WorkingCopy& copy : found) {
            window_.document().open(copy.lesson);
            *copies_.current() = copy;
        }
        window_.updateTitle();
        // A browser swaps the copies in one go, and may have no room for both.
        if (isInBrowser || autosave.keep().isEmpty()) {
            discard();
        }
    };
    QStringList names;
    std::ranges::transform(found, std::back_inserter(names), &WorkingCopy::name);
    autosave.keep();
    if (found.empty()) {
        discard();
    } else {
        ask(window_, tr("Search Lab ended with unsaved changes to %1. Recover them?").arg(joinWords(names)),
            {{tr("&Recover"), recover}, {tr("&Discard"), discard}, {tr("Later")}});
    }
}

void FileSession::noteRecent(const QString& path) {
    if (autosave_ && !path.isEmpty()) {
        window_.attempt([&] { addRecentFile(path); }, tr("The list of recent files was not updated."));
    }
}

void FileSession::forgetRecentFiles() {
    window_.attempt(clearRecentFiles, tr("The list of recent files was not cleared."));
}

QString FileSession::caption() {
    const WorkingCopyPtr copy = copies_.current();
    const QString name = QFileInfo(copy->path).fileName();
    return !copy->isUnsaved() && copies_.unsavedScripts().empty() ? name
           : name.isEmpty()                                       ? tr("Unsaved")
                                                                  : name + '*';
}

void FileSession::chooseAndOpen() {
    askForFile(window_,
               {tr("Open a lesson or a problem"), {{tr("All files")}, lessonFileType()}, latestFolder()},
               [this](const FileToOpen& file) { open(file); });
}

void FileSession::chooseAndRead(const QString& title, const std::function<void(const Lesson&)>& use) {
    const auto deliver = [this, use](const Opened& opened) {
        afterDialogs(window_, [this, use, opened] {
            use(opened.lesson);
            window_.inform(opened.lesson.warnings.join('\n'));
        });
    };
    askForFile(window_, {title, {{tr("All files")}, lessonFileType()}, latestFolder()},
               [this, deliver](const FileToOpen& file) {
                   const auto work = [file](const Task&) {
                       const QString text = textOfFile(file.bytes(), file.place());
                       return readingAt(file.place(), [&] { return openFileText(text, file.path); });
                   };
                   reading_.start(work, deliver);
               });
}

void FileSession::open(const FileToOpen& file) {
    startReading([file, current = window_.document().problem()](const Task& task) {
        return read(file, current, task);
    });
}

void FileSession::follow(const QString& link) {
    startReading([link](const Task&) { return Incoming{.opened = openLink(link)}; });
}

bool FileSession::keepForLater() {
    return autosave_ && autosave_->keep().isEmpty();
}

void FileSession::paste(const QString& text) {
    if (isLink(text)) {
        follow(text);
        return;
    }
    static const QRegularExpression definition(R"((?m)^\s*def\s+\w+\s*\()");
    if (text.contains(definition)) {
        open({.name = "pasted.py", .bytes = [text] { return text.toUtf8(); }});
        return;
    }
    startReading([text, current = window_.document().problem()](const Task&) {
        return Incoming{.opened = readingAt(tr("The pasted text"), [&] { return openText(text, current); })};
    });
}

FileSession::Incoming FileSession::read(const FileToOpen& file, const ProblemPtr& current, const Task& task) {
    static const QRegularExpression code(R"(\b(def|lambda|import)\b)");
    const QByteArray bytes = file.bytes();
    if (bytes.size() > 1'000'000) {
        task.report(tr("Reading %1…").arg(file.name));
    }
    const QString text = textOfFile(bytes, file.place());
    Incoming incoming{file, fingerprintOf(bytes)};
    if (file.name.endsWith(".py", Qt::CaseInsensitive) && text.contains(code)) {
        incoming.code = likelyRole(text);
    }
    try {
        incoming.opened = readingAt(file.place(), [&] { return openFileText(text, file.path, current); });
    } catch (const InputError&) {
        if (!incoming.code) {
            throw;
        }
    }
    return incoming;
}

void FileSession::startReading(const std::function<Incoming(const Task&)>& work) {
    reading_.start(work, [this](const Incoming& incoming) {
        afterDialogs(window_, [this, incoming] { openAsProblemOrScript(incoming); });
    });
}

void FileSession::openAsProblemOrScript(const Incoming& incoming) {
    if (!incoming.code) {
        openAsProblem(incoming);
        return;
    }
    const auto runAs = [this, file = incoming.file](ScriptRole role) {
        return [this, file, role] { window_.attempt([&] { openScript(window_.document(), file, role); }); };
    };
    std::vector<Reply> replies{{tr("As a &heuristic"), runAs(ScriptRole::Heuristic)},
                               {tr("As a &search"), runAs(ScriptRole::Search)},
                               {tr("As a problem in P&ython"), runAs(ScriptRole::Problem)},
                               {tr("Cancel")}};
    std::swap(replies[0], replies[static_cast<std::size_t>(*incoming.code)]);
    // Enter gives the first reply, which must run nothing.
    if (incoming.opened && !incoming.opened->isEstimates) {
        replies.insert(replies.begin(), {tr("As a &problem"), [this, incoming] { openAsProblem(incoming); }});
        ask(window_,
            tr("%1 has both code and the data of a problem. How should it open? “As a problem” only reads "
               "the data, and the others run the code, with your rights.")
                .arg(incoming.file.name),
            replies);
    } else {
        std::ranges::rotate(replies, replies.end() - 1);
        ask(window_,
            tr("%1 is Python code, which would run with your rights. As what should it run?")
                .arg(incoming.file.name),
            replies, 0);
    }
}

void FileSession::openAsProblem(const Incoming& incoming) {
    commitFields(window_);
    const WorkingCopyPtr old = copies_.current();
    if (incoming.opened.value().isEstimates || goesIntoScene(*incoming.opened, old->lesson) ||
        !old->isUnsaved()) {
        show(incoming);
        return;
    }
    // What was read is out of date if the save went to this very file.
    const auto saved = [=, this] { old->isOf(incoming.file.path) ? open(incoming.file) : show(incoming); };
    askToSave(old, saved, [=, this] {
        old->isDiscarded = true;
        show(incoming);
    });
}

void FileSession::show(const Incoming& incoming) {
    Document& document = window_.document();
    const Opened& opened = incoming.opened.value();
    Lesson lesson = opened.lesson;
    if (opened.isEstimates) {
        document.editScene(tr("new estimates"), [&](Scene& scene) {
            scene.problem = lesson.scenes.front().problem;
            scene.runs[scene.chosenRun].heuristic.clear();
        });
    } else if (opened.isLesson) {
        document.open(lesson, opened.scene);
        copies_.current()->path = lesson.path; // which a file that holds a link does not give
        copies_.current()->fingerprint = incoming.fingerprint;
        window_.updateTitle();
    } else if (goesIntoScene(opened, document.lesson())) {
        document.takeProblemOf(lesson.scenes.front(), tr("change of problem"));
    } else {
        lesson.scenes.front().page = document.page();
        document.open(lesson);
    }
    window_.inform(lesson.warnings.join('\n'));
    noteRecent(incoming.file.path);
}

bool FileSession::areFieldsUsable() {
    const QLineEdit* field = commitFields(window_);
    if (field != nullptr) {
        window_.complain(
            tr("Nothing was saved, since “%1” cannot be used. Correct it first.").arg(field->text()));
    }
    return field == nullptr;
}

void FileSession::save() {
    if (areFieldsUsable()) {
        saveInPlace({copies_.current()});
    }
}

void FileSession::saveAs() {
    if (areFieldsUsable()) {
        saveElsewhere({copies_.current()});
    }
}

bool FileSession::saveAs(const QString& path) {
    return areFieldsUsable() && saveTo(FileToSave::onDisk(path), {copies_.current()});
}

void FileSession::askToSave(const WorkingCopyPtr& copy, const Callback& saved, const Callback& discarded,
                            const Callback& stopped) {
    askSaveOrDiscard(
        window_, copy->name(), [=, this] { saveInPlace({copy, saved, stopped}); }, discarded, stopped);
}

void FileSession::saveInPlace(const Saving& saving) {
    if (saving.copy->path.isEmpty()) {
        saveElsewhere(saving);
    } else {
        saveTo(FileToSave::onDisk(saving.copy->path), saving);
    }
}

void FileSession::saveElsewhere(const Saving& saving) {
    const QString& path = saving.copy->path;
    askWhereToSave(
        window_, {tr("Save the lesson"), {lessonFileType()}, path.isEmpty() ? latestFolder() : path},
        [=, this](const FileToSave& file) { saveTo(file, saving); }, saving.stopped);
}

bool FileSession::saveTo(const FileToSave& file, const Saving& saving) {
    if (!saving.copy->isOf(file.path) || !saving.copy->hasChangedOnDisk()) {
        return write(file, saving);
    }
    ask(window_,
        tr("%1 has changed on disk, in another window or program. Replacing it loses those changes.")
            .arg(file.name),
        {{tr("Save &as…"), [=, this] { saveElsewhere(saving); }},
         {tr("&Replace"), [=, this] { write(file, saving); }},
         {tr("Cancel"), saving.stopped}});
    return false;
}

bool FileSession::write(const FileToSave& file, const Saving& saving) {
    copies_.current(); // the search may have played on, or a script reloaded, behind a dialog
    const bool isWritten = window_.attempt([&] { saving.copy->saveTo(file); },
                                           tr("The lesson was not saved, and any older file is as it was."));
    if (isWritten) {
        window_.updateTitle();
        // A page does not learn whether a download was kept.
        window_.inform(
            isInBrowser ? tr("%1 is among your downloads. If you cancelled that, save again.").arg(file.name)
                        : QString());
        noteRecent(file.path);
        if (autosave_) {
            autosave_->keep();
        }
    }
    if (const Callback& next = isWritten ? saving.saved : saving.stopped) {
        next();
    }
    return isWritten;
}

void FileSession::saveProblemAs() {
    if (!areFieldsUsable()) {
        return;
    }
    const ProblemPtr problem = window_.document().problem();
    std::vector<FileType> types;
    for (const QString& suffix : problemKindNamed(problem->kind()).fileTypes) {
        types.push_back({suffix.toUpper(), suffix});
    }
    askWhereToSave(window_, {tr("Save the graph or grid"), types, latestFolder()},
                   [=, this](const FileToSave& file) {
                       window_.attempt([&] {
                           const QString text =
                               problemAsText(*problem, graphFormatOf(file.name).value_or(GraphFormat::Csv));
                           const bool isCsv = file.name.endsWith(".csv", Qt::CaseInsensitive);
                           file.write(bytesOfTextFile(isCsv ? spreadsheetMark + text : text, file.name));
                           noteRecent(file.path);
                       });
                   });
}

void FileSession::finish() {
    for (const WorkingCopyPtr& copy : copies_.unsaved()) {
        copy->isDiscarded = true;
    }
    if (autosave_) {
        autosave_->keep();
        try {
            storeLayout(window_);
        } catch (const InputError& error) { // too small a loss to keep the window open for
            qWarning().noquote() << tr("The window's size and place were not stored.") << error.message();
        }
    }
}

bool FileSession::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        event->ignore(); // which stands if asking throws
        if (!hasOpenDialog(window_) && !quitQuestions_.askNext()) {
            event->accept();
            finish();
        }
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = dynamic_cast<QDropEvent&>(*event);
    const QString path = drop.mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty() && !isLink(drop.mimeData()->text()) &&
        (drop.mimeData()->hasUrls() || !drop.mimeData()->hasText())) {
        return false;
    }
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop && path.isEmpty()) {
        paste(drop.mimeData()->text());
    } else if (event->type() == QEvent::Drop) {
        open(FileToOpen::onDisk(path));
    }
    return true;
}

} // namespace searchlab
