#include "ui/controls/number_fields.hpp"

#include <QLineEdit>

namespace searchlab {
namespace {

/// Any script's digits and decimal mark, as C writes them.
void usePlainNumerals(QString& text) {
    for (QChar& letter : text) {
        if (letter.isDigit()) {
            letter = QChar('0' + letter.digitValue());
        } else if (letter == ',' || letter == u'\u066b') {
            letter = '.';
        }
    }
}

/// The value changes only on Enter or when the focus leaves, and nothing typed is then left unconfirmed.
void confirmWhenFinished(QAbstractSpinBox& field, QLineEdit& editor) {
    field.setKeyboardTracking(false);
    QObject::connect(&field, &QAbstractSpinBox::editingFinished, &editor,
                     [&editor] { editor.setModified(false); });
}

} // namespace

DecimalField::DecimalField() {
    setLocale(QLocale::c());
    confirmWhenFinished(*this, *lineEdit());
}

QValidator::State DecimalField::validate(QString& text, int& position) const {
    usePlainNumerals(text);
    return text.count('.') > 1 ? QValidator::Intermediate : QDoubleSpinBox::validate(text, position);
}

QString DecimalField::textFromValue(double value) const {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

WholeNumberField::WholeNumberField() {
    setLocale(QLocale::c());
    confirmWhenFinished(*this, *lineEdit());
}

QValidator::State WholeNumberField::validate(QString& text, int& position) const {
    usePlainNumerals(text);
    return text.contains('.') ? QValidator::Intermediate : QSpinBox::validate(text, position);
}

} // namespace searchlab
