#include "core/text/encoding.hpp"

#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <QRegularExpression>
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

QStringConverter::Encoding unicodeFormOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

/// Declarations are in ASCII, so they can be found before the encoding is known.
QString declaredEncoding(const QString& text) {
    static const QRegularExpression xml(R"(\A\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+))");
    static const QRegularExpression python(
        R"(\A(?:.*\n)??[ \t]*#.*?\b(?:en|fileen)?coding[:=][ \t]*([\w.-]+))");
    static const QRegularExpression dotOpening(R"((?im)^\s*(?:strict\s+)?(?:di)?graph\b[^{]{0,200}\{)");
    static const QRegularExpression dot(R"(\bcharset"?\s*=\s*"?([\w-]+))");
    for (const QRegularExpression& declaration : {xml, python}) {
        if (const auto match = declaration.match(text.left(1000)); match.hasMatch()) {
            return match.captured(1);
        }
    }
    return text.contains(u"charset") && text.contains(dotOpening) ? dot.match(text).captured(1) : QString();
}

} // namespace

QString toUnicode(const QByteArray& bytes) {
    QStringDecoder unicode(unicodeFormOf(bytes), QStringConverter::Flag::Stateless);
    if (QString text = unicode(bytes); !unicode.hasError()) {
        return text;
    }
    // As in a browser, Latin-1 means Windows-1252. So does a claim to be Unicode, which has just proved
    // false.
    static const QRegularExpression western(
        R"((?i)^(|utf.*|(us-)?ascii|ansi|l(atin)?[-_]?1|iso[-_]?8859[-_]?1|iso-ir-100|(cp|windows)-?1252)$)");
    QString text = fromWindows1252(bytes);
    const QString name = declaredEncoding(text);
    if (name.contains(western)) {
        return text;
    }
    QStringDecoder declared(name.toLatin1().constData());
    if (!declared.isValid()) {
        throw InputError(tr("Its encoding, %1, is not known. Save it as UTF-8.").arg(inQuotes(name)));
    }
    return declared(bytes);
}

} // namespace searchlab
