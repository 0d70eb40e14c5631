#pragma once

#include "ui/document/script_shelf.hpp"

#include <QDir>

#include <set>

namespace searchlab {

/// Keeps a shelf's unsaved scripts from one start of the app to the next. Each is a file named by its
/// content, so no window can write over the text of another.
class Drafts {
public:
    /// Puts the stored drafts on the shelf.
    Drafts(const QString& folder, ScriptShelf& shelf);

    /// Brings the folder up to date with the shelf. Throws an InputError.
    void keep();
    bool isEmpty() const { return files_.empty(); }

private:
    void restore(const QString& kind, const QString& name, const QString& text, const QString& file);

    QDir folder_;
    ScriptShelf& shelf_;
    /// Those that this window has read or written, and removes once it has their successors.
    std::set<QString> files_;
    /// For a draft as it is on the shelf, the file that it came from under another name.
    std::map<QString, QString> origins_;
    QStringList imported_; ///< from settings of version 1, and not yet noted as such
};

} // namespace searchlab
