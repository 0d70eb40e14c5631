#pragma once

#include <QLineEdit>

namespace searchlab {

/// The path of a file or a folder, typed or chosen. Until the app ends, it remembers that by its name.
class PathField : public QWidget {
public:
    enum class Kind { Table, Folder };

    PathField(const QString& name, Kind kind);

    QString path() const;
    void setPath(const QString& path) { field_->setText(path); }
    QLineEdit& field() const { return *field_; }

private:
    QLineEdit* field_;
};

} // namespace searchlab
