#include "core/io/zip.hpp"
#include "core/text/input_error.hpp"
#include "core/text/text_file.hpp"

#include <QBuffer>
#include <QtEndian>

#include <private/qzipreader_p.h>
#include <private/qzipwriter_p.h>

// For a kit that has no libzip, as those for Windows and the browser have not. Qt keeps these classes
// private.
namespace searchlab {
namespace {

/// Qt dates each file by the clock. The offsets are those of PKWARE's APPNOTE, section 4.3.
void clearDates(QByteArray& archive, std::size_t fileCount) {
    constexpr quint32 firstDay = ((1 << 5) | 1) << 16; // of 1980, where a zip's calendar begins
    char* const bytes = archive.data();
    char* entry = bytes + qFromLittleEndian<quint32>(bytes + archive.size() - 6);
    for (std::size_t file = 0; file < fileCount; ++file) {
        qToLittleEndian(firstDay, entry + 12);
        qToLittleEndian(firstDay, bytes + qFromLittleEndian<quint32>(entry + 42) + 10);
        entry += 46 + qFromLittleEndian<quint16>(entry + 28) + qFromLittleEndian<quint16>(entry + 30);
    }
}

} // namespace

QByteArray zipOf(const NamedFiles& files) {
    QByteArray archive;
    QBuffer buffer(&archive);
    buffer.open(QIODevice::WriteOnly);
    QZipWriter writer(&buffer);
    for (const auto& [path, bytes] : files) {
        writer.addFile(path, bytes);
    }
    writer.close();
    clearDates(archive, files.size());
    return archive;
}

std::optional<QByteArray> fileInZip(const QByteArray& archive, const QString& path) {
    QBuffer buffer;
    buffer.setData(archive);
    buffer.open(QIODevice::ReadOnly);
    const QZipReader reader(&buffer);
    const QList<QZipReader::FileInfo> files = reader.fileInfoList();
    const auto file = std::ranges::find(files, path, &QZipReader::FileInfo::filePath);
    if (file == files.end() && !files.isEmpty()) {
        return std::nullopt;
    }
    if (file != files.end() && file->size >= 0 && file->size <= largestFileBytes) {
        if (QByteArray bytes = reader.fileData(path); bytes.size() == file->size) {
            return bytes;
        }
    }
    throw InputError(tr("The file is damaged, locked or too large."));
}

} // namespace searchlab
