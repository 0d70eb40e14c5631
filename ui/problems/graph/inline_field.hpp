#pragma once

#include <QLineEdit>

namespace searchlab {

/// A text field that opens over a picture, on the value that it edits. Enter or a click elsewhere keeps
/// the text, and Escape drops it.
class InlineField : public QLineEdit {
public:
    explicit InlineField(QWidget* picture);

    /// If `apply` throws an InputError, the message is shown and the field stays open.
    void open(const QString& name, QPointF centre, const QString& text,
              std::function<void(const QString&)> apply);
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void commit();

    std::function<void(const QString&)> apply_;
    QString opened_;
};

} // namespace searchlab
