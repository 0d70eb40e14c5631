#pragma once

#include <QSyntaxHighlighter>

namespace searchlab {

/// Colours Python's keywords, numbers, strings and comments in the current theme.
class PythonHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;

private:
    /// Colours a string in triple quotes from `start`, and returns where it ends.
    int markLongString(const QString& text, int start, int body, QChar quote);
};

} // namespace searchlab
