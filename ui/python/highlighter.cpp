#include "ui/python/highlighter.hpp"

#include "ui/widgets/theme/theme.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

const QRegularExpression& pythonToken() {
    static const QRegularExpression token(
        R"re((?<comment>#.*)|(?<long>"""|''')|(?<string>"(\\.|[^"\\])*"?|'(\\.|[^'\\])*'?))re"
        R"re(|(?<name>(?<=\bdef )\w+|(?<=\bclass )\w+)|\b(?<number>\d[\w.]*|True\b|False\b|None\b))re"
        R"re(|\b(?<keyword>and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|global)re"
        R"re(|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)\b)re");
    return token;
}

QTextCharFormat formatOfToken(const QRegularExpressionMatch& token) {
    QTextCharFormat format;
    format.setForeground(token.hasCaptured(u"comment")   ? theme().muted
                         : token.hasCaptured(u"string")  ? theme().goal
                         : token.hasCaptured(u"number")  ? theme().current
                         : token.hasCaptured(u"keyword") ? theme().accent
                                                         : theme().ink);
    if (token.hasCaptured(u"keyword") || token.hasCaptured(u"name")) {
        format.setFontWeight(QFont::Bold);
    }
    return format;
}

} // namespace

// A line's state is the quote of the long string that it leaves open, or 0.
void PythonHighlighter::highlightBlock(const QString& text) {
    setCurrentBlockState(0);
    int position = previousBlockState() > 0 ? markLongString(text, 0, 0, QChar(previousBlockState())) : 0;
    for (auto token = pythonToken().match(text, position); token.hasMatch();
         token = pythonToken().match(text, position)) {
        const auto start = static_cast<int>(token.capturedStart());
        position = static_cast<int>(token.capturedEnd());
        if (token.hasCaptured(u"long")) {
            position = markLongString(text, start, position, text[start]);
        } else {
            setFormat(start, position - start, formatOfToken(token));
        }
    }
}

int PythonHighlighter::markLongString(const QString& text, int start, int body, QChar quote) {
    const qsizetype closing = text.indexOf(QString(3, quote), body);
    const auto end = static_cast<int>(closing < 0 ? text.size() : closing + 3);
    setCurrentBlockState(closing < 0 ? quote.unicode() : 0);
    setFormat(start, end - start, theme().goal);
    return end;
}

} // namespace searchlab
