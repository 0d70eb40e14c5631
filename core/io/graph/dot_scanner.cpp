#include "core/io/graph/dot_scanner.hpp"

#include "core/io/reading.hpp"

#include <utility>

namespace searchlab {

QStringView DotScanner::advance(qsizetype count) {
    const QStringView passed = rest_.left(count < 0 ? rest_.size() : count);
    line_ += passed.count('\n');
    rest_ = rest_.sliced(passed.size());
    return passed;
}

void DotScanner::skipBlanks() {
    while (!rest_.isEmpty()) {
        if (rest_[0].isSpace()) {
            advance(1);
        } else if (rest_[0] == '#' || rest_.startsWith(u"//")) {
            advance(rest_.indexOf('\n'));
        } else if (rest_.startsWith(u"/*")) {
            const qsizetype end = rest_.indexOf(u"*/", 2);
            if (end < 0) {
                throw errorAtLine(line_, tr("This comment is never closed."));
            }
            advance(end + 2);
        } else {
            return;
        }
    }
}

QString DotScanner::quoted() {
    QString text;
    for (qsizetype at = 1; at < rest_.size(); ++at) {
        if (rest_[at] == '"') {
            advance(at + 1);
            return text;
        }
        if (rest_[at] != '\\' || at + 1 == rest_.size()) {
            text += rest_[at];
        } else if (rest_[++at] == '"') {
            text += '"';
        } else if (rest_[at] != '\n') {
            text += rest_.sliced(at - 1, 2);
        }
    }
    throw errorAtLine(line_, tr("This quotation mark is never closed."));
}

QString DotScanner::html() {
    int depth = 0;
    for (qsizetype at = 0; at < rest_.size(); ++at) {
        if (rest_[at] == '<') {
            ++depth;
        } else if (rest_[at] == '>' && --depth == 0) {
            return advance(at + 1).sliced(1).chopped(1).toString();
        }
    }
    throw errorAtLine(line_, tr("This < is never closed."));
}

qsizetype DotScanner::wordLength() const {
    const auto isWordLetter = [](QChar letter) {
        return letter.isLetterOrNumber() || letter == '_' || letter == '.' ||
               (letter.unicode() > 127 && !letter.isSpace());
    };
    qsizetype length = rest_.size() > 1 && rest_[0] == '-' && (rest_[1].isDigit() || rest_[1] == '.') ? 1 : 0;
    while (length < rest_.size() && isWordLetter(rest_[length])) {
        ++length;
    }
    return length;
}

DotScanner::Token DotScanner::take() {
    skipBlanks();
    Token token{Kind::End, {}, rest_.isEmpty() ? next_.line : line_};
    if (rest_.startsWith('"')) {
        token = {Kind::Quoted, quoted(), token.line};
    } else if (rest_.startsWith('<')) {
        token = {Kind::Html, html(), token.line};
    } else if (const qsizetype length = wordLength(); length > 0) {
        token = {Kind::Word, advance(length).toString(), token.line};
    } else if (!rest_.isEmpty()) {
        const bool isEdge = rest_.startsWith(u"--") || rest_.startsWith(u"->");
        token = {Kind::Symbol, advance(isEdge ? 2 : 1).toString(), token.line};
    }
    return std::exchange(next_, std::move(token));
}

bool DotScanner::skip(QStringView word) {
    const bool isNext = next_.is(word);
    if (isNext) {
        take();
    }
    return isNext;
}

} // namespace searchlab
