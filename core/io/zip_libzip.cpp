#include "core/io/zip.hpp"

#include "core/text/input_error.hpp"
#include "core/text/text_file.hpp"

#include <memory>
#include <zip.h>

namespace searchlab {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// Null if it cannot be opened.
ZipArchive archiveIn(const ZipSource& source, int flags) {
    ZipArchive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive) {
        zip_source_keep(source.get()); // the archive has taken one share of it
    }
    return archive;
}

/// In memory, nothing else can go wrong.
void requireMemory(bool hasWorked) {
    if (!hasWorked) {
        throw std::bad_alloc();
    }
}

} // namespace

QByteArray zipOf(const NamedFiles& files) {
    constexpr zip_uint16_t firstDay = (1 << 5) | 1; // of 1980, where a zip's calendar begins
    const ZipSource buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipArchive archive = archiveIn(buffer, ZIP_TRUNCATE);
    requireMemory(archive != nullptr);
    for (const auto& [path, bytes] : files) {
        const ZipSource content(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                                zip_source_free);
        const zip_int64_t index =
            content ? zip_file_add(archive.get(), path.toUtf8(), content.get(), ZIP_FL_ENC_UTF_8) : -1;
        requireMemory(index >= 0);
        zip_source_keep(content.get());
        requireMemory(zip_file_set_dostime(archive.get(), index, 0, firstDay, 0) == 0);
    }
    requireMemory(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // closing has freed it

    zip_stat_t facts;
    requireMemory(zip_source_stat(buffer.get(), &facts) == 0 && zip_source_open(buffer.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(facts.size), 0);
    requireMemory(zip_source_read(buffer.get(), bytes.data(), facts.size) == bytes.size());
    return bytes;
}

std::optional<QByteArray> fileInZip(const QByteArray& archive, const QString& path) {
    const ZipSource buffer(zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr),
                           zip_source_free);
    const ZipArchive opened = archiveIn(buffer, ZIP_RDONLY);
    zip_stat_t facts{};
    if (opened && zip_stat(opened.get(), path.toUtf8(), 0, &facts) != 0) {
        return std::nullopt;
    }
    if (opened && facts.size <= static_cast<zip_uint64_t>(largestFileBytes)) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(opened.get(), facts.index, 0), zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(facts.size), 0);
        if (file && zip_fread(file.get(), bytes.data(), facts.size) == bytes.size()) {
            return bytes;
        }
    }
    throw InputError(tr("The file is damaged, locked or too large."));
}

} // namespace searchlab
