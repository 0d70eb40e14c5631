#include "ui/shell/files/working_copies.hpp"

#include "core/python/script_problem.hpp"
#include "core/text/format.hpp"
#include "core/text/output.hpp"
#include "ui/problems/problem_kit.hpp"

#include <QCryptographicHash>
#include <QFileInfo>

namespace searchlab {
namespace {

bool hasSameWordsAndDrawing(const Scene& a, const Scene& b) {
    return a.title == b.title && a.notes == b.notes && a.speakerNotes == b.speakerNotes &&
           a.stops == b.stops && a.parts == b.parts &&
           a.problem->sharedData().address == b.problem->sharedData().address;
}

/// Agreeing to a script may rename it, and changes nothing that a file needs.
Script anonymous(const Script& script) {
    return {.source = script.source, .function = script.function, .form = script.form, .blank = script.blank};
}

RunSpec withAnonymousScript(RunSpec run) {
    for (std::optional<Script>* script : {&run.script, &run.search}) {
        if (*script) {
            **script = anonymous(**script);
        }
    }
    return run;
}

/// Nor does loading a problem.
bool isSameProblem(const ProblemPtr& a, const ProblemPtr& b) {
    const auto one = asScripted(a);
    const auto other = asScripted(b);
    return a == b || (one && other && anonymous(one->script()) == anonymous(other->script()) &&
                      one->route() == other->route());
}

bool isSameScene(const Scene& a, const Scene& b) {
    return hasSameWordsAndDrawing(a, b) && isSameProblem(a.problem, b.problem) &&
           a.experiment == b.experiment &&
           std::ranges::equal(a.runs, b.runs, {}, withAnonymousScript, withAnonymousScript);
}

QByteArray fingerprintOnDisk(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result().toHex()
               : QByteArray();
}

} // namespace

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

bool hasSameContent(const Lesson& a, const Lesson& b) {
    return a.title == b.title && std::ranges::equal(a.scenes, b.scenes, isSameScene);
}

bool WorkingCopy::isUnsaved() const {
    if (isDiscarded || !saved) {
        return !isDiscarded;
    }
    return path.isEmpty() ? lesson.title != saved->title ||
                                !std::ranges::equal(lesson.scenes, saved->scenes, hasSameWordsAndDrawing)
                          : !hasSameContent(lesson, *saved);
}

bool WorkingCopy::isOf(const QString& file) const {
    return !path.isEmpty() && QFileInfo(path) == QFileInfo(file);
}

bool WorkingCopy::hasChangedOnDisk() const {
    const QByteArray now = fingerprintOnDisk(path);
    return !now.isEmpty() && now != fingerprint;
}

void WorkingCopy::saveTo(const FileToSave& file) {
    const QByteArray bytes = bytesOfTextFile(writeLesson(lesson), file.name);
    file.write(bytes);
    path = file.path;
    fingerprint = fingerprintOf(bytes);
    saved = lesson;
}

QString WorkingCopy::name() const {
    if (!path.isEmpty()) {
        return QFileInfo(path).fileName();
    }
    return lesson.title.isEmpty() ? kitOf(*lesson.scenes.front().problem).untitledName
                                  : inQuotes(lesson.title);
}

WorkingCopies::WorkingCopies(Document& document) : document_(document) {
    connect(&document, &Document::aboutToSwitchCopy, this, [this] { current(); });
    connect(&document.scripts(), &ScriptShelf::draftChanged, this, &WorkingCopies::follow);
    document.watch(this, [this] { follow(); });
    // The lesson that the window began with was read before there was a window.
    if (const QString& path = document.lesson().path; !path.isEmpty()) {
        current()->path = QFileInfo(path).absoluteFilePath();
        current()->fingerprint = fingerprintOnDisk(path);
    }
}

void WorkingCopies::follow() {
    const WorkingCopyPtr copy = current();
    if (std::exchange(shownId_, document_.copyId()) != document_.copyId()) {
        copy->isDiscarded = false;
    }
    std::erase_if(all_, [this](const auto& each) {
        return !each.second->isUnsaved() && !document_.remembers(each.first);
    });
    emit changed();
}

WorkingCopyPtr WorkingCopies::current() {
    WorkingCopyPtr& copy = all_[document_.copyId()];
    if (!copy) {
        copy = std::make_shared<WorkingCopy>(WorkingCopy{.saved = document_.lesson()});
    }
    copy->lesson = withDrafts(document_.lessonOnShow());
    return copy;
}

Lesson WorkingCopies::withDrafts(Lesson lesson) const {
    for (Scene& scene : lesson.scenes) {
        const auto drafted = [&](Script script, ScriptRole role) {
            const ScriptShelf::Entry* entry =
                document_.scripts().find(shelfKindOf(role, *scene.problem), script.name);
            script.source = entry != nullptr && script.isAllowed ? entry->draft : script.source;
            return script;
        };
        for (RunSpec& run : scene.runs) {
            run.script =
                run.script ? std::optional(drafted(*run.script, ScriptRole::Heuristic)) : std::nullopt;
            run.search = run.search ? std::optional(drafted(*run.search, ScriptRole::Search)) : std::nullopt;
        }
        if (const auto scripted = asScripted(scene.problem)) {
            if (const Script script = drafted(scripted->script(), ScriptRole::Problem);
                script != scripted->script()) {
                scene.problem = std::make_shared<ScriptProblem>(script);
            }
        }
    }
    return lesson;
}

std::vector<WorkingCopyPtr> WorkingCopies::unsaved() {
    current();
    std::vector<WorkingCopyPtr> found;
    for (const auto& [id, copy] : all_) {
        if (copy->isUnsaved()) {
            found.push_back(copy);
        }
    }
    return found;
}

std::vector<const ScriptShelf::Entry*> WorkingCopies::unsavedScripts() const {
    std::vector<const ScriptShelf::Entry*> entries = document_.scripts().unsaved();
    std::erase_if(entries, [](const auto* entry) { return entry->script.path.isEmpty(); });
    return entries;
}

} // namespace searchlab
