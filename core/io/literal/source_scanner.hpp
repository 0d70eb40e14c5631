#pragma once

#include <QString>

namespace searchlab {

/// The tokens of Python or JSON, less the comments. Curly quotes, as slides have them, count as plain ones.
class SourceScanner {
public:
    struct Token {
        enum class Kind { End, Number, Text, Word, Mark };

        Kind kind = Kind::End;
        QStringView written;
        QString text; ///< of a string, with its escapes undone
        double number = 0;
        qint32 line = 1;
        qsizetype offset = 0;
        qsizetype column = 0;
        bool startsLine = false;
        bool followsSpace = false;

        bool is(QStringView what) const { return kind != Kind::Text && written == what; }
        /// Whether it is one of these marks of one character.
        bool isAmong(QStringView marks) const {
            return kind == Kind::Mark && written.size() == 1 && marks.contains(written[0]);
        }
    };

    /// The text must outlive the scanner.
    explicit SourceScanner(QStringView text, qint32 firstLine = 1);

    const Token& next() const { return next_; }
    /// Throws an InputError for triple quotes that are never closed.
    Token take();
    bool skip(QStringView what);

private:
    QChar peek(qsizetype ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : QChar();
    }
    Token scan();
    bool skipBlanks();
    void scanNumber(Token& token);
    void scanWord(Token& token);
    void scanString(Token& token, bool isRaw);
    void scanLetter(QString& string, bool isRaw);
    QString scanEscape();
    void scanMark(Token& token);

    QStringView text_;
    qsizetype at_ = 0;
    qsizetype lineStart_ = 0;
    qint32 line_;
    Token next_;
};

} // namespace searchlab
