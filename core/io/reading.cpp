#include "core/io/reading.hpp"

#include "core/text/format.hpp"

#include <QLocale>
#include <QScopedValueRollback>

namespace searchlab {

void Warnings::from(const QString& source, const std::function<void()>& read) {
    if (source.isEmpty()) {
        read();
        return;
    }
    const QScopedValueRollback<QString> rollback(prefix_, prefix_ + source + ": ");
    readingAt(source, read);
}

QStringList Warnings::all() const {
    return untold_ == 0 ? sentences_
                        : sentences_ + QStringList{"And " + countOf(untold_, "more warning") + '.'};
}

QString atLine(qint64 line, const QString& sentence) {
    return "Line " + QString::number(line) + ": " + sentence;
}

InputError errorAtLine(qint64 line, const QString& sentence) {
    return InputError(atLine(line, sentence));
}

QString inQuotes(QStringView text) {
    constexpr qsizetype longest = 40;
    return u'“' + text.left(longest).toString() + (text.size() > longest ? "…”" : "”");
}

QString exactNumber(double number) {
    // Plain digits, since DOT has no exponents.
    return QString::number(number == 0 ? 0 : number, 'f', QLocale::FloatingPointShortest);
}

} // namespace searchlab
