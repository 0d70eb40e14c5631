#pragma once

#include "core/python/script_file.hpp"
#include "ui/widgets/dialogs.hpp"

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

#include <deque>
#include <map>
#include <mutex>

namespace searchlab {

/// Under which kind the shelf keeps a script: a heuristic goes by its problem's.
QString shelfKindOf(ScriptRole role, const Problem& problem);

/// The scripts that the user has written, opened or agreed to, and what they print. A script's text lives
/// here, outside the undo stack: every run that names it follows the shelf.
class ScriptShelf : public QObject {
    Q_OBJECT

public:
    struct Entry {
        bool isUnsaved() const { return draft != saved; }

        QString kind;  ///< see shelfKindOf; names are unique within one
        Script script; ///< as last run, without a function
        QString draft; ///< what the editor holds
        QString saved; ///< the file's text, or what the script began as
        /// The file's text, if it changed while the draft was unsaved.
        std::optional<QString> conflict;
        QStringList usedFunctions;
    };

    ScriptShelf();
    ~ScriptShelf() override;

    /// Returns the script under the name that it has here.
    Script add(const QString& kind, const Script& script);
    /// The script with its latest text, and without its function if that has gone from there.
    Script latest(const QString& kind, const Script& script);
    /// Null if there is none. It lasts until a script is removed.
    const Entry* find(const QString& kind, const QString& name) const;
    /// That name, or one like it if it is taken.
    QString freeName(const QString& kind, const QString& name) const;
    std::vector<Script> scriptsOfKind(const QString& kind) const;
    /// What a list of heuristics should offer.
    std::vector<Script> choices(const QString& kind) const;
    /// The same for a list of algorithms: each search as the algorithm that it last ran as.
    std::vector<std::pair<Script, Algorithm>> searches() const;
    void noteSearch(const Script& search, Algorithm algorithm) {
        algorithms_[{search.name, search.function}] = algorithm;
    }

    void setDraft(const Entry& entry, const QString& text);
    void runDraft(const Entry& entry);
    /// The same for all, without a signal: for a caller that is about to ask for the latest texts.
    void adoptDrafts();
    /// Writes the draft, and returns the script in that file. Throws an InputError.
    Script save(const Entry& entry, const FileToSave& target);
    void resolveConflict(const Entry& entry, bool takesFile);
    void remove(const Entry& entry);

    /// Adds text that is unsaved, as from an earlier start of the app. Returns the name that it has here.
    QString restore(const QString& kind, const QString& name, const QString& text);
    /// The oldest first.
    std::vector<const Entry*> unsaved() const;

    /// The last of what the script of that name has printed.
    QString printed(const QString& name) const { return printed_.value(name); }

signals:
    void changed();
    /// Text has been typed, and not yet run.
    void draftChanged();
    void printedChanged();
    void editorWanted();

private:
    Entry& editable(const Entry& entry);
    void takeFileText(Entry& entry, const QString& text);
    void rereadFiles();
    void watchFiles();
    void collectPrinted();
    void announceNewText();

    std::deque<Entry> entries_;
    QFileSystemWatcher watcher_;
    QTimer rereadTimer_;

    std::map<std::pair<QString, QString>, Algorithm> algorithms_;

    QMap<QString, QString> printed_;
    QTimer printTimer_;
    std::mutex printMutex_;
    QMap<QString, QString> newlyPrinted_;
};

} // namespace searchlab
