#include "core/text/output.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/platform.hpp"

#include <QFileDialog>

namespace searchlab {
namespace {

QFileDialog* makeFileDialog(QWidget& owner, const FileRequest& request,
                            const std::function<void(const QString& path)>& chosen) {
    QStringList filters;
    for (const FileType& type : request.types) {
        filters << type.title + (type.suffix.isEmpty() ? " (*)" : " (*." + type.suffix + ')');
    }
    auto* dialog = new QFileDialog(owner.window(), request.title, request.suggestion, filters.join(";;"));
    QObject::connect(dialog, &QDialog::accepted, &owner,
                     [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); });
    return dialog;
}

} // namespace

void askForFile(QWidget& owner, const FileRequest& request,
                const std::function<void(const FileToOpen&)>& chosen) {
    QFileDialog* dialog =
        makeFileDialog(owner, request, [chosen](const QString& path) { chosen(FileToOpen::onDisk(path)); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog);
}

void askForFolder(QWidget& owner, const FileRequest& request,
                  const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(owner, request, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openDialog(dialog);
}

void askWhereToSave(QWidget& owner, const FileRequest& request,
                    const std::function<void(const FileToSave&)>& chosen, const Callback& cancelled) {
    QFileDialog* dialog =
        makeFileDialog(owner, request, [chosen](const QString& path) { chosen(FileToSave::onDisk(path)); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // The dialog adds the ending itself, so that it asks about overwriting the right file.
    dialog->setDefaultSuffix(request.types.front().suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    });
    if (cancelled) {
        QObject::connect(dialog, &QDialog::rejected, &owner, cancelled);
    }
    openDialog(dialog);
}

void saveForUser(const QString& path, const QByteArray& bytes) {
    writeFile(path, bytes);
}

QString handOverFolder(const QString& path) {
    return path;
}

void keepUserFiles() {}

void setFullScreen(QWidget& window, bool isOn) {
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isOn));
}

QString ownSite() {
    return {};
}

} // namespace searchlab
