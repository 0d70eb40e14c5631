#pragma once

#include "ui/document/document.hpp"
#include "ui/widgets/dialogs.hpp"

namespace searchlab {

/// Of a file's content. Times and sizes are too coarse, and change when nothing else has.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Apart from the page, step and run that each scene is looked at with.
bool hasSameContent(const Lesson& a, const Lesson& b);

/// One thing that has been opened in the window, with the edits made to it.
struct WorkingCopy {
    /// As it would be saved, with the Python that has been typed but not run.
    Lesson lesson;
    /// As it was opened or last saved; nothing for recovered work.
    std::optional<Lesson> saved;
    QString path;             ///< of its lesson file, if it has one
    QByteArray fingerprint;   ///< of that file, when it was last read or written here
    bool isDiscarded = false; ///< until Undo or a tab brings it back

    /// Whether closing would lose something. Trying another city or algorithm in front of a class is no
    /// work, unless it changes a file of the user's own, and stepping never is.
    bool isUnsaved() const;
    bool isOf(const QString& file) const;
    /// Whether saving would replace what another window or program has written.
    bool hasChangedOnDisk() const;
    /// Throws an InputError, and is then as it was.
    void saveTo(const FileToSave& file);
    /// "week3.searchlab", or "the graph".
    QString name() const;
};

/// Shared, so that it lasts while a question about it is open.
using WorkingCopyPtr = std::shared_ptr<WorkingCopy>;

/// The one place that knows what is unsaved. It follows a document, and remembers each copy that it has
/// held, so that an edited graph which a tab or a lesson has pushed aside is not forgotten.
class WorkingCopies : public QObject {
    Q_OBJECT

public:
    explicit WorkingCopies(Document& document);

    /// As it is on screen.
    WorkingCopyPtr current();
    std::vector<WorkingCopyPtr> unsaved();
    /// Those with changes that their files lack. A script without a file is kept as a draft instead.
    std::vector<const ScriptShelf::Entry*> unsavedScripts() const;

signals:
    void changed();

private:
    Lesson withDrafts(Lesson lesson) const;
    void follow();

    Document& document_;
    std::map<std::uint64_t, WorkingCopyPtr> all_;
    std::uint64_t shownId_ = 0;
};

} // namespace searchlab
