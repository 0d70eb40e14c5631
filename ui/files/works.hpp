#pragma once

#include "ui/document/document.hpp"

namespace searchlab {

/// One thing that has been opened in the window, as it now stands.
struct Work {
    Lesson lesson;
    Lesson asOpened;
    QString path; ///< of its lesson file, if it has one
    std::uint64_t revision = 0;
    std::optional<std::uint64_t> keptRevision; ///< the one that was opened, saved or given up

    /// Whether closing would lose something. Trying another city or algorithm in front of a class is no
    /// work, unless it changes a file of the user's own.
    bool isUnsaved() const;
    /// "week3.searchlab", or "the graph".
    QString name() const;
};

/// Follows a document, and remembers each work that it has held. An edited graph that a tab or a lesson has
/// since pushed aside is thus not forgotten.
class Works : public QObject {
    Q_OBJECT

public:
    explicit Works(Document& document);

    Work& current() { return all_[document_.stamp().work]; }
    std::vector<Work*> unsaved();

signals:
    void changed();

private:
    Document& document_;
    std::map<std::uint64_t, Work> all_;
};

} // namespace searchlab
