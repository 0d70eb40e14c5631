#include "core/text/text_file.hpp"

#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"

#include <QFileInfo>

namespace searchlab {

QString decodeText(const QByteArray& bytes) {
    return toUnicode(bytes).remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace('\r', '\n');
}

QByteArray readFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw InputError(tr("%1 is a folder, not a file.").arg(path));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    // A pipe or a device has no size until it is read.
    QByteArray bytes = file.size() > largestFileBytes
                           ? QByteArray()
                           : file.read(file.size() > 0 ? file.size() : largestFileBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > largestFileBytes) {
        throw InputError(
            tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(largestFileBytes >> 20)));
    }
    return bytes;
}

QString textOfFile(const QByteArray& bytes, const QString& name) {
    QString text = readingAt(name, [&] { return decodeText(bytes); });
    if (text.contains(QChar::Null)) {
        throw InputError(tr("%1 is not a text file.").arg(name));
    }
    return text;
}

QString readTextFile(const QString& path) {
    return textOfFile(readFile(path), path);
}

} // namespace searchlab
