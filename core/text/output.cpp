#include "core/text/output.hpp"

#include "core/text/console.hpp"
#include "core/text/input_error.hpp"
#include "core/text/text_file.hpp"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace searchlab {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw InputError(tr("Cannot write %1: %2.").arg(path, cause));
}

/// Unbuffered, since QSaveFile::commit() goes on to replace the old file if its flush fails.
void writeAll(QFileDevice& file, const QString& path, QByteArrayView bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        failToWrite(path, file.errorString());
    }
    // A short write has no error: the next one gives the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            failToWrite(path, file.errorString());
        }
        bytes = bytes.sliced(written);
    }
}

/// A network drive or a quota may refuse the bytes only now.
void syncToDisk([[maybe_unused]] const QFileDevice& file, [[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP) {
        failToWrite(path, qt_error_string(errno));
    }
#endif
}

} // namespace

void writeFile(const QString& path, const QByteArray& bytes) {
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile device(path); // a pipe or a device must not be replaced by a file
        writeAll(device, path, bytes);
        return;
    }
    QSaveFile file(path);
    writeAll(file, path, bytes);
    syncToDisk(file, path);
    if (!file.commit()) {
        failToWrite(path, file.errorString());
    }
}

QByteArray bytesOfTextFile(const QString& text, const QString& name) {
    QByteArray bytes = text.toUtf8();
    if (bytes.size() > largestFileBytes) {
        throw InputError(
            tr("Cannot write %1: it would be over the limit of %2 MB, and could not be opened again.")
                .arg(name, QString::number(largestFileBytes >> 20)));
    }
    return bytes;
}

void writeTextFile(const QString& path, const QString& text) {
    writeFile(path, bytesOfTextFile(text, path));
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemFilePath(), error);
    if (error) {
        failToWrite(path, QString::fromStdString(error.message()));
    }
}

void writeStandardOutput(const QString& text) {
    if (!writeText(stdout, text)) {
        const QString cause = QString::fromLocal8Bit(std::strerror(errno));
        throw InputError(tr("Cannot write to standard output: %1.").arg(cause));
    }
}

void writeStandardError(const QString& text) {
    writeText(stderr, text);
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace searchlab
