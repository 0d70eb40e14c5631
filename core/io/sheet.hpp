#pragma once

#include "core/io/reading.hpp"

#include <optional>

namespace searchlab {

/// Text read as rows of cells, whatever parts them: commas, semicolons, bars, tabs or spaces.
/// Empty rows are left out, and "END OF INPUT" ends it. The text must outlive the sheet.
class Sheet {
public:
    struct Row {
        qint64 line = 0;
        QStringList cells;         ///< trimmed and unquoted, without the empty ones at the end
        bool isComment = false;    ///< began with #, // or %
        bool followsBreak = false; ///< after an empty row or a comment, or first
    };

    /// Throws an InputError if there are more than `mostRows`.
    /// With a `mark` that is known to part the cells, they are data: only a row that begins "# " is a
    /// comment.
    Sheet(QStringView text, qsizetype mostRows, std::optional<QChar> mark = {});

    qsizetype size() const { return std::ssize(lines_); }
    /// Splits the row anew. Throws an InputError.
    Row row(qsizetype index) const;
    bool isComment(qsizetype index) const { return lines_[index].isComment; }
    bool isPartedBySpaces() const { return parting_ == Parting::Spaces; }

    /// With a decimal point or comma, and perhaps thousands separators; "inf" is infinite. Throws an
    /// InputError for one such as 1,234 if nothing else in the sheet shows which is meant.
    std::optional<double> number(const QString& cell, qint64 line) const;
    static bool looksLikeNumber(QStringView cell);

private:
    enum class Parting { Mark, Spaces, Gaps };

    struct Line {
        QStringView text;
        qint32 number;
        bool isComment;
        bool followsBreak;
    };

    void chooseParting();
    void chooseAmongBlanks(const std::vector<QStringView>& sample);
    QStringList split(QStringView text) const;
    qsizetype endOfCell(QStringView text, qsizetype from) const;
    QChar decimalMark() const;

    std::vector<Line> lines_;
    Parting parting_ = Parting::Mark;
    QChar mark_ = ',';
    bool isData_;
    qsizetype margin_ = 0; ///< empty columns at the left
    mutable std::optional<QChar> decimalMark_;
};

} // namespace searchlab
