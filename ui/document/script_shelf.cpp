#include "ui/document/script_shelf.hpp"

#include "core/python/printed.hpp"
#include "core/text/input_error.hpp"
#include "core/text/text_file.hpp"

#include <QFileInfo>

namespace searchlab {
namespace {

constexpr qsizetype mostPrintedKept = 70'000;

Script withFunction(Script script, const QString& function) {
    script.function = function;
    return script;
}

/// The shelf's script, to be called as the other is.
Script calledAs(Script script, const Script& other) {
    script.function = other.function;
    script.form = other.form;
    script.blank = other.blank;
    return script;
}

const ScriptShelf*& shelfThatHearsPrints() {
    static const ScriptShelf* shelf = nullptr;
    return shelf;
}

} // namespace

QString shelfKindOf(ScriptRole role, const Problem& problem) {
    return role == ScriptRole::Search ? "search" : role == ScriptRole::Problem ? "problem" : problem.kind();
}

ScriptShelf::ScriptShelf() {
    // Editors save in several steps, and the file may be empty or missing between them.
    rereadTimer_.setSingleShot(true);
    rereadTimer_.setInterval(100);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &rereadTimer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!rereadTimer_.isActive()) {
            rereadTimer_.start();
        }
    });
    connect(&rereadTimer_, &QTimer::timeout, this, &ScriptShelf::rereadFiles);

    printTimer_.setInterval(100);
    connect(&printTimer_, &QTimer::timeout, this, &ScriptShelf::collectPrinted);
    // An export has a document of its own for a while, which must not take the window's output away.
    if (shelfThatHearsPrints() == nullptr) {
        shelfThatHearsPrints() = this;
        setPrintHandler([this](const QString& script, const QString& text) {
            const std::scoped_lock lock(printMutex_);
            newlyPrinted_[script] += text;
        });
    }
}

ScriptShelf::~ScriptShelf() {
    if (shelfThatHearsPrints() == this) {
        shelfThatHearsPrints() = nullptr;
        setPrintHandler({});
    }
}

const ScriptShelf::Entry* ScriptShelf::find(const QString& kind, const QString& name) const {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.kind == kind && entry.script.name == name; });
    return found == entries_.end() ? nullptr : &*found;
}

ScriptShelf::Entry& ScriptShelf::editable(const Entry& entry) {
    return *std::ranges::find(entries_, &entry, [](const Entry& each) { return &each; });
}

QString ScriptShelf::freeName(const QString& kind, const QString& name) const {
    QString free = name;
    for (int number = 2; find(kind, free) != nullptr; ++number) {
        free = QString("%1_%2.py").arg(QFileInfo(name).completeBaseName(), QString::number(number));
    }
    return free;
}

Script ScriptShelf::add(const QString& kind, const Script& script) {
    const auto isSame = [&](const Entry& entry) {
        return entry.kind == kind && entry.script.path == script.path &&
               (!script.path.isEmpty() || entry.script.source == script.source);
    };
    const Entry* found = find(kind, script.name);
    if (found == nullptr || !isSame(*found)) {
        // Another script has the name; this one may be here already under the name it was given instead.
        const auto renamed = std::ranges::find_if(entries_, isSame);
        const bool isHere = renamed != entries_.end() && (found != nullptr || !script.path.isEmpty());
        if (!isHere) {
            Script named = calledAs(script, {});
            named.name = freeName(kind, script.name);
            entries_.push_back({kind, named, script.source, script.source});
            watchFiles();
            printTimer_.start();
        }
        found = isHere ? &*renamed : &entries_.back();
    }
    if (!found->usedFunctions.contains(script.function)) {
        editable(*found).usedFunctions << script.function;
    }
    return calledAs(found->script, script);
}

Script ScriptShelf::latest(const QString& kind, const Script& script) {
    const Entry* entry = find(kind, script.name);
    if (entry == nullptr) {
        return add(kind, script);
    }
    const bool hasGone =
        defines(script.source, script.function) && !defines(entry->script.source, script.function);
    return withFunction(calledAs(entry->script, script), hasGone ? QString() : script.function);
}

std::vector<Script> ScriptShelf::scriptsOfKind(const QString& kind) const {
    std::vector<Script> scripts;
    for (const Entry& entry : entries_) {
        if (entry.kind == kind) {
            scripts.push_back(entry.script);
        }
    }
    return scripts;
}

std::vector<Script> ScriptShelf::choices(const QString& kind) const {
    std::vector<Script> scripts;
    for (const Entry& entry : entries_) {
        if (entry.kind == kind) {
            QStringList functions = likelyFunctions(entry.script.source);
            std::ranges::copy_if(entry.usedFunctions, std::back_inserter(functions),
                                 [&](const QString& function) {
                                     return !function.isEmpty() && defines(entry.script.source, function);
                                 });
            functions.removeDuplicates();
            for (const QString& function : functions) {
                scripts.push_back(withFunction(entry.script, function));
            }
        }
    }
    return scripts;
}

std::vector<std::pair<Script, Algorithm>> ScriptShelf::searches() const {
    std::vector<std::pair<Script, Algorithm>> all;
    for (const auto& [search, algorithm] : algorithms_) {
        const Entry* entry = find("search", search.first);
        if (entry != nullptr && defines(entry->script.source, search.second)) {
            all.emplace_back(withFunction(entry->script, search.second), algorithm);
        }
    }
    return all;
}

void ScriptShelf::setDraft(const Entry& entry, const QString& text) {
    editable(entry).draft = text;
    emit draftChanged();
}

void ScriptShelf::runDraft(const Entry& entry) {
    editable(entry).script.source = entry.draft;
    announceNewText();
}

void ScriptShelf::adoptDrafts() {
    for (Entry& entry : entries_) {
        entry.script.source = entry.draft;
    }
}

Script ScriptShelf::save(const Entry& entry, const FileToSave& target) {
    rereadFiles(); // the watcher may be late, or blind to a network drive
    if (entry.conflict && QFileInfo(entry.script.path) == QFileInfo(target.path)) {
        throw InputError(
            tr("%1 has changed on disk. In the editor, first choose which text to keep.").arg(target.name));
    }
    const QByteArray bytes = entry.draft.toUtf8();
    target.write(bytes);
    Entry& written = editable(entry);
    const Script file{target.name, textOfFile(bytes, target.name), {}, target.path, true};
    const bool isItsOwnFile =
        file.path == entry.script.path || (entry.script.path.isEmpty() && file.name == entry.script.name);
    if (isItsOwnFile) {
        written.script.path = file.path;
        written.script.source = written.saved = written.draft = file.source;
        written.conflict.reset();
    } else if (entry.script.path.isEmpty()) {
        written.saved = entry.draft;
    }
    const Script saved = isItsOwnFile ? entry.script : add(entry.kind, file);
    rereadFiles();
    announceNewText();
    return saved;
}

void ScriptShelf::resolveConflict(const Entry& entry, bool takesFile) {
    Entry& resolved = editable(entry);
    resolved.saved = std::exchange(resolved.conflict, std::nullopt).value_or(entry.saved);
    if (takesFile) {
        resolved.script.source = resolved.draft = entry.saved;
    }
    announceNewText();
}

void ScriptShelf::remove(const Entry& entry) {
    entries_.erase(std::ranges::find(entries_, &entry, [](const Entry& each) { return &each; }));
    announceNewText();
}

void ScriptShelf::takeFileText(Entry& entry, const QString& text) {
    if (entry.isUnsaved() && entry.draft != text) {
        entry.conflict = text;
    } else {
        entry.script.source = entry.saved = entry.draft = text;
        entry.conflict.reset();
    }
}

void ScriptShelf::rereadFiles() {
    watchFiles();
    bool hasNews = false;
    for (Entry& entry : entries_) {
        try {
            const QString known = entry.conflict.value_or(entry.saved);
            if (const QString text = entry.script.path.isEmpty() ? known : readTextFile(entry.script.path);
                text != known) {
                takeFileText(entry, text);
                hasNews = true;
            }
        } catch (const InputError&) {
            continue; // the text stays as it was until the file is back
        }
    }
    if (hasNews) {
        announceNewText();
    }
}

/// A file that is replaced is no longer watched, so its folder is watched too.
void ScriptShelf::watchFiles() {
    for (const Entry& entry : entries_) {
        if (const QFileInfo file(entry.script.path); file.exists()) {
            watcher_.addPaths({file.filePath(), file.path()});
        }
    }
}

QString ScriptShelf::restore(const QString& kind, const QString& name, const QString& text) {
    entries_.push_back({kind, {.name = freeName(kind, name), .source = text, .isAllowed = true}, text});
    printTimer_.start();
    emit changed();
    return entries_.back().script.name;
}

std::vector<const ScriptShelf::Entry*> ScriptShelf::unsaved() const {
    std::vector<const Entry*> found;
    for (const Entry& entry : entries_) {
        if (entry.isUnsaved()) {
            found.push_back(&entry);
        }
    }
    return found;
}

void ScriptShelf::collectPrinted() {
    std::unique_lock lock(printMutex_);
    const QMap<QString, QString> news = std::exchange(newlyPrinted_, {});
    lock.unlock();
    for (const QString& script : news.keys()) {
        printed_[script] = (printed_[script] + news[script]).right(mostPrintedKept);
    }
    if (!news.isEmpty()) {
        emit printedChanged();
    }
}

void ScriptShelf::announceNewText() {
    collectPrinted();
    printed_.clear();
    emit printedChanged();
    emit changed();
}

} // namespace searchlab
