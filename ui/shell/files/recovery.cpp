#include "ui/shell/files/recovery.hpp"

#include "core/text/input_error.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"

#include <QUuid>

// A copy is N.searchlab. N.searchlab.path beside it names the file that it is a changed version of, and on
// a second line may have the fingerprint which that file had.
namespace searchlab {

std::optional<Recovery::Folder> Recovery::Folder::claim(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + "/lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::optional(Folder{path, std::move(lock)}) : std::nullopt;
}

void Recovery::Folder::remove() {
    lock.reset();
    dir.removeRecursively();
}

Recovery::Recovery(const QString& root) : root_(root) {}

Recovery::~Recovery() {
    // A window that goes with its work neither saved nor given up leaves the copies for the next one.
    if (own_ && copies_.empty()) {
        own_->remove();
    }
}

void Recovery::keep(const std::vector<WorkingCopyPtr>& works) {
    if (!own_ && !works.empty()) {
        const QString path = root_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces));
        makeFolder(path);
        own_ = Folder::claim(path);
        if (!own_) {
            QDir(path).removeRecursively();
            writeFile(path, "?"); // QLockFile does not say why it failed
            QFile::remove(path);
            throw InputError(tr("Cannot write in %1.").arg(root_.path()));
        }
    }
    std::erase_if(copies_, [&](const auto& copy) {
        const bool isOver = std::ranges::find(works, copy.first) == works.end();
        if (isOver) {
            own_->dir.remove(copy.second.name);
            own_->dir.remove(copy.second.name + ".path");
        }
        return isOver;
    });
    for (const WorkingCopyPtr& work : works) {
        Copy& copy = copies_[work];
        if (copy.name.isEmpty()) {
            copy.name = QString("%1.searchlab").arg(++count_, 6, 10, QChar('0'));
        }
        const QString path = own_->dir.filePath(copy.name);
        if (const QString origin = work->path + '\n' + work->fingerprint + '\n'; origin != copy.origin) {
            writeTextFile(path + ".path", origin);
            copy.origin = origin;
        }
        if (!copy.lesson || !hasSameContent(*copy.lesson, work->lesson)) {
            saveLessonFile(path, work->lesson);
            copy.lesson = work->lesson;
        }
    }
}

std::vector<WorkingCopy> Recovery::claimLeftovers() {
    std::vector<WorkingCopy> works;
    for (const QFileInfo& entry :
         root_.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        std::optional<Folder> folder = Folder::claim(entry.filePath());
        if (!folder) {
            continue;
        }
        try {
            std::vector<WorkingCopy> found;
            for (const QFileInfo& file :
                 folder->dir.entryInfoList({"*.searchlab"}, QDir::Files, QDir::Name)) {
                const QString note = file.filePath() + ".path";
                const QStringList origin =
                    QFile::exists(note) ? readTextFile(note).split('\n') : QStringList();
                found.push_back(
                    {readLessonFile(file.filePath()), {}, origin.value(0), origin.value(1).toLatin1()});
            }
            works.insert(works.end(), found.begin(), found.end());
            leftovers_.push_back(std::move(*folder));
        } catch (const InputError&) {
            continue; // perhaps from a newer version, which can still recover it
        }
    }
    return works;
}

void Recovery::deleteLeftovers() {
    for (Folder& folder : leftovers_) {
        folder.remove();
    }
    leftovers_.clear();
}

} // namespace searchlab
