#pragma once

#include <QStringList>

#include <span>
#include <vector>

// Short lists, such as a state or a problem's sizes, as people type them.
namespace searchlab {

/// The numbers and the words, folded, without whatever parts them: "(3, 3, L)" gives 3, 3 and l.
QStringList wordsOf(const QString& text);

/// Whole numbers, parted by commas, spaces, semicolons, slashes or an x, and perhaps in brackets.
/// Throws an InputError.
std::vector<int> parseNumbers(const QString& text);

/// The same for one number, or `usual` if the text has none.
int parseNumber(const QString& text, int usual);

/// "3,1,4,2"
QString joinNumbers(std::span<const int> numbers, const QString& separator = ",");

} // namespace searchlab
