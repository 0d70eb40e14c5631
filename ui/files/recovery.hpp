#pragma once

#include "ui/files/works.hpp"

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
    void keep(const std::vector<Work*>& works);

    /// What crashes have left, each with its lesson and path. Other runs are kept from it from now on.
    std::vector<Work> claimLeftovers();
    void deleteLeftovers();

private:
    struct Folder {
        QDir dir;
        std::unique_ptr<QLockFile> lock;

        static std::optional<Folder> claim(const QString& path);
        void remove();
    };

    QDir root_;
    std::optional<Folder> own_;
    std::vector<Folder> leftovers_;
    std::map<const Work*, std::pair<QString, std::uint64_t>> copies_; ///< file name and revision
    int count_ = 0;
};

} // namespace searchlab
