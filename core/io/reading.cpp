#include "core/io/reading.hpp"

#include <QLocale>
#include <QScopedValueRollback>

namespace searchlab {

void Warnings::from(const QString& source, const std::function<void()>& read) {
    if (source.isEmpty()) {
        read();
        return;
    }
    const QScopedValueRollback<QString> rollback(source_, withSource(source));
    readingAt(source, read);
}

QStringList Warnings::all() const {
    return untold_ == 0
               ? sentences_
               : sentences_ + QStringList{trn("And %n more warning.", "And %n more warnings.", untold_)};
}

QString lineNumbered(qint64 line) {
    return tr("Line %1").arg(line);
}

QString atLine(qint64 line, const QString& sentence) {
    return atPlace(lineNumbered(line), sentence);
}

InputError errorAtLine(qint64 line, const QString& sentence) {
    return InputError(atLine(line, sentence));
}

InputError nestedTooDeep(qint64 line) {
    return errorAtLine(line, tr("This is nested past the limit of %1 levels.").arg(deepestNesting));
}

QString exactNumber(double number) {
    // Plain digits, since DOT has no exponents.
    return QString::number(number == 0 ? 0 : number, 'f', QLocale::FloatingPointShortest);
}

} // namespace searchlab
