#include "ui/widgets/dialogs.hpp"

#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/platform.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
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

void askForText(QWidget& owner, const TextRequest& request,
                const std::function<void(const QString&)>& entered, const Callback& cancelled) {
    auto* dialog = new QInputDialog(owner.window());
    dialog->setWindowTitle(request.title);
    dialog->setLabelText(request.question);
    dialog->setOkButtonText(request.reply);
    dialog->setCancelButtonText(tr("Cancel"));
    auto* label = dialog->findChild<QLabel*>();
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* field = dialog->findChild<QLineEdit*>();
    field->setAccessibleName(request.title);
    field->setMaxLength(INT_MAX);
    field->setMinimumWidth(theme().px(440));
    field->setFocus();
    dialog->setTextValue(request.suggestion);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &owner, entered);
    if (cancelled) {
        QObject::connect(dialog, &QDialog::rejected, &owner, cancelled);
    }
    openDialog(dialog);
}

void openDialog(QDialog* dialog) {
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    // In a browser, Qt activates a window before its widgets show, and so passes over the one with the focus.
    QWidget* focus = isInBrowser ? dialog->focusWidget() : nullptr;
    dialog->open();
    if (focus != nullptr) {
        focus->setFocus();
    }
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

const QString& FileToOpen::place() const {
    return path.isEmpty() || isInBrowser ? name : path;
}

FileToSave FileToSave::onDisk(const QString& path) {
    const QFileInfo file(path);
    return {file.fileName(), file.absoluteFilePath(),
            [path](const QByteArray& bytes) { saveForUser(path, bytes); }};
}

} // namespace searchlab
