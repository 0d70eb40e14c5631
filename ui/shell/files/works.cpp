#include "ui/shell/files/works.hpp"

#include <QAbstractSpinBox>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>

namespace searchlab {
namespace {

bool hasSameWordsAndDrawing(const Scene& a, const Scene& b) {
    return a.title == b.title && a.notes == b.notes &&
           drawingOf(*a.problem).address == drawingOf(*b.problem).address;
}

/// Agreeing to a script may rename it, and changes nothing that a file needs.
RunSpec withAnonymousScript(RunSpec run) {
    if (run.script) {
        run.script = {.source = run.script->source, .function = run.script->function};
    }
    return run;
}

bool isSameScene(const Scene& a, const Scene& b) {
    return hasSameWordsAndDrawing(a, b) && a.problem == b.problem && a.experiment == b.experiment &&
           std::ranges::equal(a.runs, b.runs, {}, withAnonymousScript, withAnonymousScript);
}

} // namespace

QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result().toHex()
               : QByteArray();
}

bool hasSameContent(const Lesson& a, const Lesson& b) {
    return a.title == b.title && std::ranges::equal(a.scenes, b.scenes, isSameScene);
}

bool Work::isUnsaved() const {
    if (isDiscarded || !kept) {
        return !isDiscarded;
    }
    return path.isEmpty() ? lesson.title != kept->title ||
                                !std::ranges::equal(lesson.scenes, kept->scenes, hasSameWordsAndDrawing)
                          : !hasSameContent(lesson, *kept);
}

bool Work::hasChangedOnDisk() const {
    const QByteArray now = fingerprintOf(path);
    return !now.isEmpty() && now != fingerprint;
}

void Work::saveAs(const QString& file) {
    saveLessonFile(file, lesson);
    path = QFileInfo(file).absoluteFilePath();
    fingerprint = fingerprintOf(path);
    kept = lesson;
}

QString Work::name() const {
    if (!path.isEmpty()) {
        return QFileInfo(path).fileName();
    }
    const QString kind = lesson.scenes.front().problem->kind();
    return !lesson.title.isEmpty()             ? "“" + lesson.title + "”"
           : kind == "graph" || kind == "grid" ? "the " + kind
                                               : "the lesson";
}

Works::Works(Document& document, QWidget& window) : document_(document), window_(window) {
    connect(&document, &Document::leavingWork, this, [this] { current(); });
    connect(&document.scripts(), &ScriptShelf::draftChanged, this, &Works::follow);
    document.watch(this, [this] { follow(); });
}

void Works::follow() {
    Work& work = current();
    if (std::exchange(shown_, document_.work()) != document_.work()) {
        work.isDiscarded = false;
    }
    std::erase_if(all_, [this](const auto& each) {
        return !each.second.isUnsaved() && !document_.remembers(each.first);
    });
    emit changed();
}

Work& Works::current() {
    const auto [entry, isNew] = all_.try_emplace(document_.work());
    Work& work = entry->second;
    if (isNew) {
        work.kept = document_.lesson();
        work.path = work.kept->path.isEmpty() ? QString() : QFileInfo(work.kept->path).absoluteFilePath();
        work.fingerprint = fingerprintOf(work.path);
    }
    work.lesson = withDrafts(document_.lessonOnShow());
    return work;
}

Lesson Works::withDrafts(Lesson lesson) const {
    for (Scene& scene : lesson.scenes) {
        for (RunSpec& run : scene.runs) {
            const ScriptShelf::Entry* entry =
                run.script && run.script->isAllowed
                    ? document_.scripts().find(scene.problem->kind(), run.script->name)
                    : nullptr;
            if (entry != nullptr) {
                run.script->source = entry->draft;
            }
        }
    }
    return lesson;
}

std::vector<Work*> Works::unsaved() {
    current();
    std::vector<Work*> found;
    for (auto& [id, work] : all_) {
        if (work.isUnsaved()) {
            found.push_back(&work);
        }
    }
    return found;
}

std::vector<const ScriptShelf::Entry*> Works::unsavedScripts() const {
    std::vector<const ScriptShelf::Entry*> entries = document_.scripts().unsaved();
    std::erase_if(entries, [](const auto* entry) { return entry->script.path.isEmpty(); });
    return entries;
}

void Works::discardAll() {
    for (Work* work : unsaved()) {
        work->isDiscarded = true;
    }
}

/// A field that refuses its text stays modified. A spin box never refuses: it goes back to its value.
QLineEdit* Works::commitFields() {
    const QList<QLineEdit*> all = window_.findChildren<QLineEdit*>();
    for (const QPointer<QLineEdit>& field : QList<QPointer<QLineEdit>>(all.begin(), all.end())) {
        const auto isOpen = [&] {
            return field && field->isVisible() && field->window() == &window_ && field->isModified() &&
                   !field->property(outsideDocument).toBool();
        };
        if (!isOpen()) {
            continue;
        }
        if (auto* number = qobject_cast<QAbstractSpinBox*>(field->parent())) {
            number->interpretText();
            continue;
        }
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
        field->setFocus(); // or the key would go on to press a button
        QCoreApplication::sendEvent(field, &enter);
        if (isOpen()) {
            return field;
        }
    }
    return nullptr;
}

} // namespace searchlab
