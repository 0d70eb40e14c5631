#pragma once

#include <QStringList>

#include <cstdint>

// Numbers and lists as people read them. Numbers look the same in every language, as they
// do in files and on the command line.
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

/// "A, B and C". Past `most` items, the rest are counted. Right-to-left words keep their places.
QString joinWords(const QStringList& words, qsizetype most = 12);
/// "A, B or C"
QString joinAlternatives(const QStringList& words, qsizetype most = 12);

/// Broken at single spaces, into lines that are no longer than `width` unless a word is.
QStringList wrapped(const QString& text, qsizetype width);

/// The user's text in quotation marks, cut short if it is long.
QString inQuotes(QStringView text);

/// For a whole sentence or label that opens with a placeholder.
QString capitalized(QString text);

/// A written number without its thousands separators: for CSV, and for lists that commas separate.
QString ungrouped(QString number);

} // namespace searchlab
