#pragma once

#include <QLineEdit>

#include <functional>

namespace searchlab {

/// A field that edits the problem. Text that is refused stays to be corrected, with the reason beside it,
/// until Escape brings the last value back.
class TypedField : public QLineEdit {
public:
    /// In pixels of a 1280x720 window. It grows for a longer text, up to ten letters.
    struct Width {
        int least;
        int usual;
    };

    /// `apply` refuses with an InputError.
    TypedField(const QString& name, Width width, std::function<void(const QString&)> apply);

    void setValue(const QString& value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit();

    Width width_;
    std::function<void(const QString&)> apply_;
    QString value_;
};

} // namespace searchlab
