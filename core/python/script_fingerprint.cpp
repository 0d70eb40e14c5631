#include "core/python/script_fingerprint.hpp"

#include <QDateTime>
#include <QDir>
#include <QHashFunctions>
#include <QRegularExpression>

namespace searchlab {
namespace {

constexpr qint64 longestModuleRead = 1'000'000;

bool isModule(const QFileInfo& file) {
    return file.suffix() == "py";
}

/// A module or a package by a line that imports it, and anything else by its whole name.
bool isNamedIn(const QString& source, const QFileInfo& file) {
    if (!isModule(file) && !file.isDir()) {
        return source.contains(file.fileName());
    }
    const QString name = QRegularExpression::escape(file.completeBaseName());
    return source.contains(file.completeBaseName()) &&
           source.contains(QRegularExpression(R"((\b(from|import)\b.*\b|["']))" + name + R"(\b)",
                                              QRegularExpression::UseUnicodePropertiesOption));
}

/// The file itself, or those that lie directly in the folder.
QFileInfoList filesAt(const QFileInfo& entry) {
    return entry.isDir() ? QDir(entry.filePath()).entryInfoList(QDir::Files, QDir::Name)
                         : QFileInfoList{entry};
}

} // namespace

std::size_t fingerprintOf(const Script& script) {
    std::size_t hash = qHashMulti(0, script.source, script.function, script.form, script.blank);
    if (script.path.isEmpty()) {
        return hash;
    }
    const QFileInfo own(script.path);
    QFileInfoList unnamed =
        own.dir().entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    unnamed.removeIf([&](const QFileInfo& file) { return file.fileName() == own.fileName(); });
    for (QStringList sources{script.source}; !sources.isEmpty();) {
        const QString source = sources.takeLast();
        QFileInfoList named;
        for (const QFileInfo& entry : std::exchange(unnamed, {})) {
            if (isNamedIn(source, entry)) {
                named << filesAt(entry);
            } else {
                unnamed << entry;
            }
        }
        for (const QFileInfo& file : named) {
            hash = qHashMulti(hash, file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch());
            if (QFile module(file.filePath()); isModule(file) && module.open(QFile::ReadOnly)) {
                sources << QString::fromUtf8(module.read(longestModuleRead));
                hash = qHashMulti(hash, sources.last());
            }
        }
    }
    return hash;
}

} // namespace searchlab
