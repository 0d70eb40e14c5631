#pragma once

#include <QStringList>

#include <cstdint>

// Numbers and lists as people read them. The wording is English, so the separators are too.
namespace searchlab {

/// "31,935"
QString formatCount(std::uint64_t count);

/// Exact if four decimals suffice, else rounded to two: "418", "0.25", "14.53", "∞".
/// Costs that are compared take a CostFormat instead.
QString formatCost(double cost);
/// The same, rounded to so many decimals.
QString formatRounded(double cost, int decimals);

/// "0.42 ms", "12 ms", "1.3 s"
QString formatSeconds(double seconds);

/// "1 move", "1,200 moves"
QString countOf(std::uint64_t count, const QString& noun);

/// "A, B and C". Past `most` items, the rest are counted. Right-to-left words keep their places.
QString joinWords(QStringList words, const QString& conjunction = "and", qsizetype most = 12);

QString capitalized(QString text);

/// A written number without its thousands separators: for CSV, and for lists that commas separate.
QString ungrouped(QString number);

} // namespace searchlab
