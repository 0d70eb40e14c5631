#include "ui/shell/files/open_fields.hpp"

#include "ui/document/document.hpp"

#include <QAbstractSpinBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>

namespace searchlab {

/// A field that refuses its text stays modified. A spin box never refuses: it goes back to its value.
const QLineEdit* commitFields(QWidget& window) {
    const QList<QLineEdit*> all = window.findChildren<QLineEdit*>();
    for (const QPointer<QLineEdit>& field : QList<QPointer<QLineEdit>>(all.begin(), all.end())) {
        const auto isOpen = [&] {
            return field && field->isVisible() && field->window() == &window && field->isModified() &&
                   !field->property(outsideDocument).toBool();
        };
        if (!isOpen()) {
            continue;
        }
        if (auto* number = qobject_cast<QAbstractSpinBox*>(field->parent())) {
            number->interpretText();
            continue;
        }
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
        field->setFocus(); // or the key would go on to press a button
        QCoreApplication::sendEvent(field, &enter);
        if (isOpen()) {
            return field;
        }
    }
    return nullptr;
}

} // namespace searchlab
