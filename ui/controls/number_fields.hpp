#pragma once

#include <QSpinBox>

// Qt's spin boxes drop the mark that is not the locale's decimal one, so that 1,5 becomes 15. These do not.
// Like the rest of the app, they write numbers in one way everywhere.
namespace searchlab {

/// Takes a point or a comma as the decimal mark.
class DecimalField : public QDoubleSpinBox {
public:
    DecimalField();

    QValidator::State validate(QString& text, int& position) const override;
    QString textFromValue(double value) const override;
};

/// Lets a fraction be typed, and then goes back to the last value that was confirmed.
class WholeNumberField : public QSpinBox {
public:
    WholeNumberField();

    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& /*text*/) const override {}
};

} // namespace searchlab
