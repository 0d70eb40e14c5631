#pragma once

#include <QStringList>

namespace searchlab {

/// Rows of text under a header, to be written for people or for spreadsheets.
struct Table {
    struct Column {
        QString title;
        bool isNumeric = false;
        QString key; ///< its heading in CSV, which is not translated; the title if empty
    };

    /// Aligned, with numbers to the right.
    QString toText() const;
    /// RFC 4180, with numbers ungrouped and names bare. Text that a spreadsheet would run as a formula gets a
    /// leading apostrophe.
    QString toCsv() const;

    std::vector<Column> columns;
    QList<QStringList> rows;
};

} // namespace searchlab
