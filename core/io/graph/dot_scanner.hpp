#pragma once

#include <QString>

namespace searchlab {

/// Cuts DOT into words and symbols, and skips its comments.
class DotScanner {
public:
    enum class Kind { End, Symbol, Word, Quoted, Html };

    struct Token {
        Kind kind = Kind::End;
        QString text; ///< of a quoted string, with its backslashes but for those before a quote
        qint64 line = 1;

        bool isName() const { return kind != Kind::End && kind != Kind::Symbol; }
        /// A symbol, or a keyword in any case.
        bool is(QStringView word) const {
            return (kind == Kind::Symbol || kind == Kind::Word) &&
                   text.compare(word, Qt::CaseInsensitive) == 0;
        }
    };

    /// This and `take` throw an InputError for a string or comment that never ends.
    explicit DotScanner(QStringView text) : rest_(text) { take(); }

    const Token& next() const { return next_; }
    Token take();
    bool skip(QStringView word);

private:
    QStringView advance(qsizetype count);
    void skipBlanks();
    QString quoted();
    QString html();
    qsizetype wordLength() const;

    QStringView rest_;
    qint64 line_ = 1;
    Token next_;
};

} // namespace searchlab
