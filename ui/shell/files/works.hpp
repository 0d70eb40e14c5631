#pragma once

#include "ui/document/document.hpp"

class QLineEdit;

namespace searchlab {

/// Empty if there is no such file. Times and sizes are too coarse, and change when nothing else has.
QByteArray fingerprintOf(const QString& path);

/// Apart from the page, step and run that each scene is looked at with.
bool hasSameContent(const Lesson& a, const Lesson& b);

/// One thing that has been opened in the window.
struct Work {
    /// As it would be saved, with the Python that has been typed but not run.
    Lesson lesson;
    /// As it was opened or last saved; nothing for recovered work.
    std::optional<Lesson> kept;
    QString path;             ///< of its lesson file, if it has one
    QByteArray fingerprint;   ///< of that file, when it was last read or written here
    bool isDiscarded = false; ///< until Undo or a tab brings it back

    /// Whether closing would lose something. Trying another city or algorithm in front of a class is no
    /// work, unless it changes a file of the user's own, and stepping never is.
    bool isUnsaved() const;
    /// Whether saving would replace what another window or program has written.
    bool hasChangedOnDisk() const;
    /// Throws an InputError, and is then as it was.
    void saveAs(const QString& file);
    /// "week3.searchlab", or "the graph".
    QString name() const;
};

/// The one place that knows what is unsaved. It follows a document, and remembers each work that it has
/// held, so that an edited graph which a tab or a lesson has pushed aside is not forgotten.
class Works : public QObject {
    Q_OBJECT

public:
    /// `window` holds the text fields.
    Works(Document& document, QWidget& window);

    /// Enters what has been typed into fields, as Enter would. Returns one that refused its text, if any.
    QLineEdit* commitFields();

    /// As it is on screen.
    Work& current();
    std::vector<Work*> unsaved();
    /// Those with changes that their files lack. A script without a file is kept as a draft instead.
    std::vector<const ScriptShelf::Entry*> unsavedScripts() const;
    /// Gives up every work that is unsaved.
    void discardAll();

signals:
    void changed();

private:
    Lesson withDrafts(Lesson lesson) const;
    void follow();

    Document& document_;
    QWidget& window_;
    std::map<std::uint64_t, Work> all_;
    std::uint64_t shown_ = 0;
};

} // namespace searchlab
