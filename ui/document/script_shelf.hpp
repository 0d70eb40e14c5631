#pragma once

#include "core/engine/run_spec.hpp"
#include "ui/widgets/dialogs.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

#include <deque>
#include <mutex>

namespace searchlab {

/// The scripts that the user has written, opened or agreed to, and what they print. A script's text lives
/// here, outside the undo stack: every run that names it follows the shelf.
class ScriptShelf : public QObject {
    Q_OBJECT

public:
    struct Entry {
        bool isUnsaved() const { return draft != saved; }

        QString kind;  ///< of problem; names are unique within one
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
    /// The script with its latest text.
    Script latest(const QString& kind, const Script& script);
    /// Null if there is none. It lasts until a script is removed.
    const Entry* find(const QString& kind, const QString& name) const;
    /// That name, or one like it if it is taken.
    QString freeName(const QString& kind, const QString& name) const;
    /// What a list of heuristics should offer.
    std::vector<Script> choices(const QString& kind) const;

    void setDraft(const Entry& entry, const QString& text);
    void runDraft(const Entry& entry);
    /// The same for all, without a signal: for a caller that is about to ask for the latest texts.
    void adoptDrafts();
    /// Writes the draft, and returns the script in that file. Throws an InputError.
    Script save(const Entry& entry, const FileToSave& target);
    void resolveConflict(const Entry& entry, bool takesFile);
    void remove(const Entry& entry);

    /// Adds text that an earlier start of the app left unsaved. Returns the name that it has here.
    QString restore(const QString& kind, const QString& name, const QString& text);
    /// The oldest first.
    std::vector<const Entry*> unsaved() const;

    /// The last of what scripts have printed.
    const QString& printed() const { return printed_; }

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

    QString printed_;
    QTimer printTimer_;
    std::mutex printMutex_;
    QString newlyPrinted_;
};

} // namespace searchlab
