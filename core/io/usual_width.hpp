#pragma once

#include <QHash>

namespace searchlab {

/// The width of most rows, so that the odd one is blamed wherever it stands. In a tie, the earliest wins.
qsizetype usualWidth(const auto& rows, const auto& widthOf) {
    QHash<qsizetype, qsizetype> counts;
    for (const auto& row : rows) {
        ++counts[widthOf(row)];
    }
    qsizetype usual = -1;
    for (const auto& row : rows) {
        usual = counts.value(widthOf(row)) > counts.value(usual) ? widthOf(row) : usual;
    }
    return usual;
}

} // namespace searchlab
