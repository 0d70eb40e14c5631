#include "core/io/lesson/markdown.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

/// One of these in front keeps an indented line from being code.
constexpr QChar fixedSpace = QChar::Nbsp;

} // namespace

QString markdownOfPlainText(const QString& text) {
    static const auto options =
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression inlineSign(R"([\\`\[]|&(?=#?\w+;)|<(?=\S+>))"
                                               R"(|(?<![\p{L}\p{N}])[*_](?=\S)|\*(?=[^\s\p{P}]))",
                                               options);
    static const QRegularExpression blockSign(R"(^( {0,3}(?:\d+(?=[.)](?:\s|$)))?)((?<=\d)[.)]|[-+*_#>=~]))",
                                              options);
    static const QRegularExpression indent(R"(^ (?= {3}))", options);
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& sign : inlineSign.globalMatch(text)) {
        escaped += text.sliced(done, sign.capturedStart() - done) + '\\';
        done = sign.capturedStart();
    }
    escaped += text.sliced(done);
    return escaped.replace(blockSign, R"(\1\\2)").replace(indent, fixedSpace);
}

std::optional<QString> plainTextOfMarkdown(const QString& markdown) {
    static const QRegularExpression escape(R"(\\([[:punct:]]))");
    static const QRegularExpression indent('^' + QString(fixedSpace) + "(?= {3})",
                                           QRegularExpression::MultilineOption);
    const QString plain = QString(markdown).replace(escape, R"(\1)").replace(indent, " ");
    return markdownOfPlainText(plain) == markdown ? std::optional(plain) : std::nullopt;
}

} // namespace searchlab
