#include "ui/problems/graph/inline_field.hpp"

#include "core/io/graph/graph_draft.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QKeyEvent>

namespace searchlab {

InlineField::InlineField(QWidget* picture) : QLineEdit(picture) {
    setAlignment(Qt::AlignCenter);
    setMaxLength(longestName);
    hide();
}

void InlineField::open(const QString& name, QPointF centre, const QString& text,
                       std::function<void(const QString&)> apply) {
    apply_ = std::move(apply);
    opened_ = text;
    setAccessibleName(name);
    setPlaceholderText(name);
    setText(text);
    const QSize room = parentWidget()->size();
    resize(std::min(room.width(), std::max(theme().px(96), qCeil(textWidth(text, font())) + theme().px(40))),
           sizeHint().height());
    move(std::clamp(qRound(centre.x()) - width() / 2, 0, room.width() - width()),
         std::clamp(qRound(centre.y()) - height() / 2, 0, std::max(0, room.height() - height())));
    show();
    selectAll();
    setFocus();
}

void InlineField::dismiss() {
    apply_ = nullptr;
    if (hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
}

void InlineField::commit() {
    const auto apply = std::exchange(apply_, nullptr);
    try {
        if (apply && text() != opened_) {
            apply(text());
        }
        dismiss();
    } catch (const InputError& error) {
        apply_ = apply;
        Callout::say(this, error.message());
    }
}

void InlineField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commit();
    } else {
        QLineEdit::keyPressEvent(event);
    }
    event->accept();
}

void InlineField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (apply_ && event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        commit();
    }
}

} // namespace searchlab
