#pragma once

#include "ui/shell/files/working_copies.hpp"

#include <QDir>
#include <QLockFile>

namespace searchlab {

/// Copies of unsaved work, in a folder of this run's own that goes when the run ends well. A folder whose
/// lock nobody holds is what a crash has left.
class Recovery {
public:
    explicit Recovery(const QString& root);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery();

    /// Replaces the copies. Throws an InputError.
    void keep(const std::vector<WorkingCopyPtr>& works);

    /// What crashes have left, each with its lesson and path. Other runs are kept from it from now on.
    std::vector<WorkingCopy> claimLeftovers();
    void deleteLeftovers();

private:
    struct Folder {
        QDir dir;
        std::unique_ptr<QLockFile> lock;

        static std::optional<Folder> claim(const QString& path);
        void remove();
    };

    /// Holds only what has been written, so that a failed write is tried again.
    struct Copy {
        QString name;
        QString origin;
        std::optional<Lesson> lesson;
    };

    QDir root_;
    std::optional<Folder> own_;
    std::vector<Folder> leftovers_;
    std::map<WorkingCopyPtr, Copy> copies_;
    int count_ = 0;
};

} // namespace searchlab
