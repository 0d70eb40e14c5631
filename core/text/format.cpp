#include "core/text/format.hpp"

#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace searchlab {
namespace {

const QLocale& english() {
    static const QLocale locale(QLocale::English, QLocale::UnitedStates);
    return locale;
}

QString joinWith(const QString& ending, QStringList words, qsizetype most) {
    if (words.size() > most) {
        const qsizetype rest = words.size() - most + 1;
        words.resize(most - 1);
        words << trn("%n more", "%n more", rest);
    }
    words = isolated(words);
    if (words.size() < 2) {
        return words.value(0);
    }
    const QString last = words.takeLast();
    return ending.arg(words.join(tr(", ", "between the items of a list")), last);
}

} // namespace

QString formatCount(std::uint64_t count) {
    return english().toString(static_cast<qulonglong>(count));
}

QString formatCost(double cost) {
    return formatRounded(cost, 2);
}

QString formatRounded(double cost, int decimals) {
    if (std::isinf(cost)) {
        return "∞";
    }
    // What adding up leaves behind, as in 0.1 + 0.2. It grows with the sum.
    const double noise = std::max(5e-10, std::abs(cost) * 1e-15);
    double scale = 1;
    for (int exact = 0; exact <= std::max(4, decimals); ++exact) {
        if (std::abs(cost - std::round(cost * scale) / scale) < noise) {
            return english().toString(std::abs(cost) < noise ? 0 : cost, 'f', exact);
        }
        scale *= 10;
    }
    return std::abs(cost) < 0.1 ? QString::number(cost, 'g', decimals)
                                : english().toString(cost, 'f', decimals);
}

QString formatSeconds(double seconds) {
    if (seconds >= 0.9995) {
        return tr("%1 s").arg(english().toString(seconds, 'f', 1));
    }
    const double milliseconds = seconds * 1000;
    if (milliseconds < 0.01) {
        return tr("%1 ms").arg("< 0.01");
    }
    const int decimals = milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0;
    return tr("%1 ms").arg(QString::number(milliseconds, 'f', decimals));
}

QString joinWords(const QStringList& words, qsizetype most) {
    return joinWith(tr("%1 and %2", "the end of a list"), words, most);
}

QString joinAlternatives(const QStringList& words, qsizetype most) {
    return joinWith(tr("%1 or %2", "the end of a list"), words, most);
}

QStringList wrapped(const QString& text, qsizetype width) {
    QStringList lines;
    for (const QString& word : text.split(' ')) {
        if (lines.isEmpty() || lines.last().size() + word.size() >= width) {
            lines << word;
        } else {
            lines.last() += ' ' + word;
        }
    }
    return lines;
}

QString inQuotes(QStringView text) {
    constexpr qsizetype longest = 40;
    return tr("“%1”").arg(text.left(longest).toString() + (text.size() > longest ? "…" : ""));
}

QString capitalized(QString text) {
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

QString ungrouped(QString number) {
    return number.remove(',');
}

} // namespace searchlab
