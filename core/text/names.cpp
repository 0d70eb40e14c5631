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

/// Two neighbours that are swapped count as one edit.
qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> above = row;
    std::vector<qsizetype> twoAbove = row;
    for (qsizetype i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

/// Of folded names. One that was only begun is nearer than its missing letters suggest.
qsizetype slipsBetween(const QString& typed, const QString& meant) {
    return typed.size() > 2 && meant.startsWith(typed) ? 0 : editDistance(typed.left(100), meant.left(100));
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
    const QString wanted = foldedName(name);
    QString nearest;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const QString& candidate : candidates) {
        if (const qsizetype slips = slipsBetween(wanted, foldedName(candidate)); slips < fewest) {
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
    // A name that is half wrong is no slip, and the whole list helps more than a guess.
    const QString nearest = nearestName(name, candidates);
    const bool isSlip = 2 * slipsBetween(wanted, foldedName(nearest)) < wanted.size();
    const qsizetype mostListed = isSlip ? 12 : 20;
    const bool areListed = candidates.size() > 1 && candidates.size() <= mostListed;
    if (!candidates.isEmpty() && (isSlip || !areListed)) {
        message += ' ' + tr("Did you mean %1?").arg(isolated(nearest));
    }
    if (areListed) {
        message += ' ' + tr("The choices are %1.").arg(joinWords(candidates, mostListed));
    }
    throw InputError(message);
}

} // namespace searchlab
