#include "ui/shell/assess/path_field.hpp"

#include "core/text/tr.hpp"
#include "ui/document/document.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layouts.hpp"

#include <QDir>
#include <QHash>

namespace searchlab {
namespace {

QString& lastPathOf(const QString& name) {
    static QHash<QString, QString> paths;
    return paths[name];
}

} // namespace

PathField::PathField(const QString& name, Kind kind) : field_(new QLineEdit(lastPathOf(name))) {
    field_->setAccessibleName(name);
    field_->setProperty(outsideDocument, true);
    auto* choose = new Button(tr("Choose…"));
    choose->setAccessibleName(tr("Choose: %1").arg(name));
    choose->setAutoDefault(false);
    fill(this, row({{field_, 1}, choose}));
    setFocusProxy(field_);
    connect(field_, &QLineEdit::textChanged, this, [name](const QString& text) { lastPathOf(name) = text; });
    choose->onClick([this, name, kind] {
        if (kind == Kind::Folder) {
            askForFolder(*this, {name, {}, path()}, [this](const QString& folder) { setPath(folder); });
        } else {
            askForFile(*this, {name, {{tr("All files"), ""}}, path()},
                       [this](const FileToOpen& file) { setPath(file.path); });
        }
    });
}

QString PathField::path() const {
    const QString typed = field_->text().trimmed();
    return typed.startsWith("~/") ? QDir::homePath() + typed.sliced(1) : typed;
}

} // namespace searchlab
