#include "ui/widgets/dialogs.hpp"

#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace searchlab {
namespace {

QDialog* dialogOver(const QWidget& owner) {
    const QList<QDialog*> dialogs = owner.window()->findChildren<QDialog*>();
    const auto open = std::ranges::find_if(
        dialogs, [](const QDialog* dialog) { return dialog->isVisible() && dialog->isModal(); });
    return open == dialogs.end() ? nullptr : *open;
}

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

void ask(QWidget& owner, const QString& question, const std::vector<Reply>& replies, int escape) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Search Lab"), question, {}, owner.window());
    box->setTextFormat(Qt::PlainText);
    const Reply& onEscape = escape < 0 ? replies.back() : replies[escape];
    QList<QPushButton*> buttons;
    for (const Reply& reply : replies) {
        buttons << box->addButton(reply.title, &reply == &onEscape ? QMessageBox::RejectRole
                                               : buttons.isEmpty() ? QMessageBox::AcceptRole
                                                                   : QMessageBox::DestructiveRole);
    }
    box->setDefaultButton(buttons.first());
    box->setEscapeButton(buttons[&onEscape - replies.data()]);
    QObject::connect(box, &QDialog::finished, &owner, [=] {
        const qsizetype clicked = buttons.indexOf(box->clickedButton());
        if (const Callback& then = (clicked < 0 ? onEscape : replies[clicked]).then) {
            then();
        }
    });
    openDialog(box);
}

void openDialog(QDialog* dialog) {
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

bool hasOpenDialog(const QWidget& owner) {
    return dialogOver(owner) != nullptr;
}

void afterDialogs(QWidget& owner, const Callback& then) {
    if (const QDialog* dialog = dialogOver(owner)) {
        // Queued, since the answer may open the next dialog.
        QObject::connect(
            dialog, &QDialog::finished, &owner, [&owner, then] { afterDialogs(owner, then); },
            Qt::QueuedConnection);
    } else {
        then();
    }
}

FileToOpen FileToOpen::onDisk(const QString& path) {
    const QFileInfo file(path);
    return {file.fileName(), file.absoluteFilePath(), [path] { return readFile(path); }};
}

FileToSave FileToSave::onDisk(const QString& path) {
    const QFileInfo file(path);
    return {file.fileName(), file.absoluteFilePath(),
            [path](const QByteArray& bytes) { writeFile(path, bytes); }};
}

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

} // namespace searchlab
