#include "core/text/names.hpp"

#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

namespace searchlab {
namespace {

/// Letters with a stroke have no decomposition in Unicode.
QChar withoutStroke(QChar letter) {
    const qsizetype index = QStringView(u"łøđħı").indexOf(letter);
    return index < 0 ? letter : QStringView(u"lodhi")[index];
}

/// Removes the digits at the front of `text`, and returns them without leading zeros.
QStringView takeNumber(QStringView& text) {
    qsizetype end = 0;
    while (end < text.size() && text[end].isDigit()) {
        ++end;
    }
    QStringView digits = text.first(end);
    text = text.sliced(end);
    while (digits.startsWith('0')) {
        digits = digits.sliced(1);
    }
    return digits;
}

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= b.size(); ++column) {
            const qsizetype replace = diagonal + (letter == b[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replace, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString foldedName(const QString& name) {
    QString folded;
    for (const QChar letter : name.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (!letter.isMark()) {
            folded += letter == '_' || letter == '-' ? QChar(' ') : withoutStroke(letter);
        }
    }
    return folded.simplified();
}

bool foldedNamePrecedes(const QString& a, const QString& b) {
    QStringView left = a;
    QStringView right = b;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (left.front().isDigit() && right.front().isDigit()) {
            const QStringView x = takeNumber(left);
            const QStringView y = takeNumber(right);
            if (x != y) {
                return x.size() != y.size() ? x.size() < y.size() : x < y;
            }
        } else if (left.front() != right.front()) {
            return left.front() < right.front();
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.isEmpty() && !right.isEmpty();
}

QString nearestName(const QString& name, const QStringList& candidates) {
    const QString wanted = foldedName(name).left(100);
    QString nearest;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const QString& candidate : candidates) {
        const QString folded = foldedName(candidate).left(100);
        // A name that was only begun is nearer than its missing letters suggest.
        const qsizetype slips =
            wanted.size() > 2 && folded.startsWith(wanted) ? 0 : editDistance(wanted, folded);
        if (slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

qsizetype indexOfName(const QString& name, const QStringList& candidates, const QString& unknown) {
    if (const qsizetype exact = candidates.indexOf(name); exact >= 0) {
        return exact;
    }
    const QString wanted = foldedName(name);
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        if (foldedName(candidates[index]) == wanted) {
            return index;
        }
    }
    QString message = unknown.arg(isolated(name.left(60)));
    if (!candidates.isEmpty()) {
        message += ' ' + tr("Did you mean %1?").arg(isolated(nearestName(name, candidates)));
    }
    if (candidates.size() > 1 && candidates.size() <= 12) {
        message += ' ' + tr("The choices are %1.").arg(joinWords(candidates));
    }
    throw InputError(message);
}

} // namespace searchlab
