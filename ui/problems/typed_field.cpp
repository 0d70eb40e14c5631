#include "ui/problems/typed_field.hpp"

#include "core/text/input_error.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QKeyEvent>

namespace searchlab {

TypedField::TypedField(const QString& name, Width width, std::function<void(const QString&)> apply)
    : width_(width), apply_(std::move(apply)) {
    setAccessibleName(name);
    if (width.least == width.usual) {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    connect(this, &QLineEdit::textChanged, this, &QWidget::updateGeometry);
    connect(this, &QLineEdit::editingFinished, this, [this] { commit(); });
}

void TypedField::setValue(const QString& value) {
    value_ = value;
    setText(value);
    setCursorPosition(0);
    Callout::dismiss(this);
}

QSize TypedField::sizeHint() const {
    return {
        std::max(theme().px(width_.usual), fontMetrics().horizontalAdvance(text().left(10)) + theme().px(22)),
        QLineEdit::sizeHint().height()};
}

QSize TypedField::minimumSizeHint() const {
    return {theme().px(width_.least), QLineEdit::sizeHint().height()};
}

void TypedField::commit() {
    const QString former = value_;
    try {
        if (isModified() || text() != value_) {
            setModified(false);
            value_ = text();
            apply_(text());
        }
        Callout::dismiss(this);
    } catch (const InputError& error) {
        value_ = former;
        setModified(true);
        Callout::say(this, error.message());
    }
}

void TypedField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setValue(value_);
        clearFocus();
        return;
    }
    QLineEdit::keyPressEvent(event);
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isModified()) {
        event->accept();
        clearFocus(); // so that the arrow keys step again
    }
}

} // namespace searchlab
