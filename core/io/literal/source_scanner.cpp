#include "core/io/literal/source_scanner.hpp"

#include "core/io/reading.hpp"

#include <utility>

namespace searchlab {
namespace {

/// The marks that close a string which `opening` opens; none if it is no quotation mark.
QStringView closingQuotes(QChar opening) {
    switch (opening.unicode()) {
    case u'\'': return u"'";
    case u'"': return u"\"";
    case u'‘':
    case u'’': return u"’‘'";
    case u'“':
    case u'”': return u"”“\"";
    default: return {};
    }
}

bool isWordLetter(QChar letter) {
    return letter.isLetterOrNumber() || letter.isMark() || letter == '_';
}

} // namespace

SourceScanner::SourceScanner(QStringView text, qint32 firstLine) : text_(text), line_(firstLine) {
    next_ = scan();
    next_.startsLine = true;
}

SourceScanner::Token SourceScanner::take() {
    return std::exchange(next_, scan());
}

bool SourceScanner::skip(QStringView what) {
    const bool isThere = next_.is(what);
    if (isThere) {
        take();
    }
    return isThere;
}

/// Returns whether a line has ended.
bool SourceScanner::skipBlanks() {
    bool hasLineEnded = false;
    while (at_ < text_.size()) {
        // After an operand, two slashes are Python's division.
        const bool isComment = peek() == '#' || text_.sliced(at_).startsWith(u"```") ||
                               (peek() == '/' && peek(1) == '/' &&
                                (hasLineEnded || next_.written.isEmpty() || next_.isAmong(u",;{[")));
        const bool isJoined = peek() == '\\' && peek(1) == '\n';
        if (isComment) {
            const qsizetype end = text_.indexOf('\n', at_);
            at_ = end < 0 ? text_.size() : end;
        } else if (peek() == '\n' || isJoined) {
            at_ += isJoined ? 2 : 1;
            lineStart_ = at_;
            ++line_;
            hasLineEnded = hasLineEnded || !isJoined;
        } else if (peek().isSpace() || peek() == u'\x1a') {
            ++at_;
        } else {
            break;
        }
    }
    return hasLineEnded;
}

SourceScanner::Token SourceScanner::scan() {
    const qsizetype before = at_;
    Token token;
    token.startsLine = skipBlanks();
    token.followsSpace = at_ > before;
    token.line = line_;
    token.offset = at_;
    token.column = at_ - lineStart_;
    if (at_ == text_.size()) {
        return token;
    }
    if (peek().isDigit() || (peek() == '.' && peek(1).isDigit())) {
        scanNumber(token);
    } else if (isWordLetter(peek())) {
        scanWord(token);
    } else if (!closingQuotes(peek()).isEmpty()) {
        scanString(token, false);
    } else {
        scanMark(token);
    }
    token.written = text_.sliced(token.offset, at_ - token.offset);
    return token;
}

void SourceScanner::scanNumber(Token& token) {
    const qsizetype base = peek() == '0' ? QStringView(u"box").indexOf(peek(1).toLower()) : -1;
    const auto isExponentSign = [&] {
        return base < 0 && (peek() == '-' || peek() == '+') && peek(-1).toLower() == 'e';
    };
    while (isWordLetter(peek()) || peek() == '.' || isExponentSign()) {
        ++at_;
    }
    const QString digits = text_.sliced(token.offset, at_ - token.offset).toString().remove('_');
    bool isNumber = false;
    token.number =
        base < 0 ? digits.toDouble(&isNumber)
                 : static_cast<double>(digits.sliced(2).toULongLong(&isNumber, base == 0 ? 2 : 8 * base));
    token.kind = isNumber ? Token::Kind::Number : Token::Kind::Word;
}

void SourceScanner::scanWord(Token& token) {
    while (isWordLetter(peek())) {
        ++at_;
    }
    token.kind = Token::Kind::Word;
    if (at_ - token.offset > 2 || (peek() != '\'' && peek() != '"')) {
        return;
    }
    static const QStringList prefixes{"r", "u", "b", "f", "rb", "br", "rf", "fr"};
    const QString prefix = text_.sliced(token.offset, at_ - token.offset).toString().toLower();
    if (prefixes.contains(prefix)) {
        scanString(token, prefix.contains('r'));
        if (prefix.contains('f') && token.text.contains('{')) {
            token.kind = Token::Kind::Mark; // what it says depends on code
        }
    }
}

void SourceScanner::scanString(Token& token, bool isRaw) {
    const QChar opening = peek();
    const QStringView closing = closingQuotes(opening);
    const auto isTripled = [&] { return peek() == opening && peek(1) == opening && peek(2) == opening; };
    const bool isLong = isTripled();
    at_ += isLong ? 3 : 1;
    while (at_ < text_.size() && (isLong || peek() != '\n')) {
        if (isLong ? isTripled() : closing.contains(peek())) {
            at_ += isLong ? 3 : 1;
            token.kind = Token::Kind::Text;
            return;
        }
        scanLetter(token.text, isRaw);
    }
    if (isLong) {
        throw errorAtLine(token.line, tr("These triple quotes are never closed."));
    }
    // An apostrophe in a remark beside the data does no harm.
    token.kind = Token::Kind::Mark;
}

void SourceScanner::scanLetter(QString& string, bool isRaw) {
    const qsizetype length = peek() == '\\' && at_ + 1 < text_.size() ? 2 : 1;
    line_ += peek(length - 1) == '\n' ? 1 : 0;
    if (length == 2 && !isRaw) {
        string += scanEscape();
    } else {
        string += text_.sliced(at_, length);
        at_ += length;
    }
}

QString SourceScanner::scanEscape() {
    const QChar letter = peek(1);
    const qsizetype width = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    at_ += 2;
    bool isCode = false;
    const char32_t code = text_.mid(at_, width).toUInt(&isCode, 16);
    if (isCode && code <= QChar::LastValidCodePoint && at_ + width <= text_.size()) {
        at_ += width;
        // JSON writes a rare character as two halves.
        return QChar::requiresSurrogates(code) ? QString::fromUcs4(&code, 1)
                                               : QString(QChar(static_cast<char16_t>(code)));
    }
    if (const qsizetype known = QStringView(u"ntrbf\\/'\"").indexOf(letter); known >= 0) {
        return QStringView(u"\n\t\r\b\f\\/'\"")[known];
    }
    return letter == '\n' ? QString() : QString('\\') + letter;
}

void SourceScanner::scanMark(Token& token) {
    token.kind = Token::Kind::Mark;
    at_ += peek(1) == '=' && QStringView(u"=!<>+-*/%&|^:").contains(peek()) ? 2 : 1;
}

} // namespace searchlab
