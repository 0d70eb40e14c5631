#include "core/text/numbers.hpp"

#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/tr.hpp"

#include <QRegularExpression>

namespace searchlab {

QStringList wordsOf(const QString& text) {
    static const QRegularExpression word(R"(\d+|\p{L}+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(foldedName(text))) {
        words << match.captured();
    }
    return words;
}

std::vector<int> parseNumbers(const QString& text) {
    static const QRegularExpression separator(R"(([\s,;/()\[\]{}]|(?<=[\d\s])[xX×](?=[\d\s]))+)");
    static const QRegularExpression digits(R"(^\d+$)");
    std::vector<int> numbers;
    for (const QString& part :
         text.normalized(QString::NormalizationForm_KC).split(separator, Qt::SkipEmptyParts)) {
        if (!part.contains(digits)) {
            throw InputError(tr("%1 is not a whole number of 0 or more.").arg(inQuotes(part)));
        }
        bool fits = false;
        numbers.push_back(part.toInt(&fits));
        if (!fits) {
            throw InputError(tr("The number %1 is too large.").arg(part.left(30)));
        }
    }
    return numbers;
}

int parseNumber(const QString& text, int usual) {
    const std::vector<int> numbers = parseNumbers(text);
    if (numbers.size() > 1) {
        throw InputError(tr("%1 is more than one number. Write it without separators.").arg(inQuotes(text)));
    }
    return numbers.empty() ? usual : numbers[0];
}

QString joinNumbers(std::span<const int> numbers, const QString& separator) {
    QStringList parts;
    for (const int number : numbers) {
        parts << QString::number(number);
    }
    return parts.join(separator);
}

} // namespace searchlab
