#include "tests/ui/answerer.hpp"

#include "ui/shell/files/settings.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace searchlab::testing {

Answerer::Answerer() : QTimer(qApp) {
    setObjectName("Answerer");
    callOnTimeout(this, &Answerer::answerDialog);
    start(10);
}

bool Answerer::hasDialogToAnswer() {
    const auto* answerer = qApp->findChild<QTimer*>("Answerer");
    return answerer != nullptr && answerer->isActive() && QApplication::activeModalWidget() != nullptr;
}

void Answerer::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        return;
    }
    const QString answer = answers.isEmpty() ? "Cancel" : answers.takeFirst();
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        questions << box->text();
        const QList<QAbstractButton*> buttons = box->buttons();
        const auto chosen =
            std::ranges::find_if(buttons, [&](auto* button) { return button->text().contains(answer); });
        (chosen == buttons.end() ? box->escapeButton() : *chosen)->click();
        return;
    }
    if (answer == "Cancel") {
        dialog->reject();
        return;
    }
    if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        files->setOption(QFileDialog::DontConfirmOverwrite);
        files->focusWidget()->clearFocus();
        files->selectFile(answer);
    } else if (auto* line = qobject_cast<QInputDialog*>(dialog)) {
        questions << line->labelText();
        line->setTextValue(answer);
    } else {
        dialog->findChild<QPlainTextEdit*>()->setPlainText(answer);
    }
    dialog->accept();
}

void forgetStoredData() {
    QSettings().clear();
    QFile::remove(settingsPath());
    QDir(dataFolder()).removeRecursively();
}

} // namespace searchlab::testing
