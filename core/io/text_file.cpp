#include "core/io/text_file.hpp"

#include "core/text/input_error.hpp"

#include <QFileInfo>
#include <QStringDecoder>

namespace searchlab {
namespace {

/// Windows-1252 is Latin-1 but for these 32 bytes. Qt 6.4 decodes it only where it was built with ICU.
QString fromWindows1252(const QByteArray& bytes) {
    constexpr QStringView from0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0) {
            letter = from0x80[letter.unicode() - 0x80];
        }
    }
    return text;
}

QStringConverter::Encoding guessEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(guessEncoding(bytes), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        text = fromWindows1252(bytes);
    }
    return text.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace('\r', '\n');
}

QString readTextFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw InputError(path + " is a folder, not a file.");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(QString("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    // A pipe or a device has no size until it is read.
    const QByteArray bytes = file.size() > largestFileBytes
                                 ? QByteArray()
                                 : file.read(file.size() > 0 ? file.size() : largestFileBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > largestFileBytes) {
        throw InputError(QString("%1 is larger than the limit of %2 MB.")
                             .arg(path, QString::number(largestFileBytes >> 20)));
    }
    QString text = decodeText(bytes);
    if (text.contains(QChar::Null)) {
        throw InputError(path + " is not a text file.");
    }
    return text;
}

} // namespace searchlab
