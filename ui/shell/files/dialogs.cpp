#include "ui/shell/files/dialogs.hpp"

#include "ui/shell/files/window_memory.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace searchlab {
namespace {

/// The first answer is the default. Escape cancels.
Choice ask(QWidget& window, const QString& question, const std::vector<std::pair<Choice, QString>>& answers) {
    QMessageBox box(QMessageBox::NoIcon, "Search Lab", question, QMessageBox::NoButton, &window);
    box.setTextFormat(Qt::PlainText);
    QHash<const QAbstractButton*, Choice> choices;
    for (const auto& [choice, title] : answers) {
        QPushButton* button = box.addButton(title, choice == Choice::Cancel ? QMessageBox::RejectRole
                                                   : choices.isEmpty()      ? QMessageBox::AcceptRole
                                                                            : QMessageBox::DestructiveRole);
        if (choices.isEmpty()) {
            box.setDefaultButton(button);
        }
        if (choice == Choice::Cancel) {
            box.setEscapeButton(button);
        }
        choices.insert(button, choice);
    }
    box.exec();
    return choices.value(box.clickedButton(), Choice::Cancel);
}

QString latestFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QString() : QFileInfo(recent.first()).path();
}

/// A name without an ending gets that of the chosen filter, before the dialog asks about overwriting.
QString askWhereToWrite(QWidget& window, const QString& title, const QString& path,
                        const QStringList& filters) {
    QFileDialog dialog(&window, title, path.isEmpty() ? latestFolder() : path, filters.join(";;"));
    const auto takeEnding = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    takeEnding(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeEnding);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

Choice askSaveOrDiscard(QWidget& window, const QString& name) {
    return ask(window, QString("Save the changes to %1?").arg(name),
               {{Choice::Save, "&Save"}, {Choice::Discard, "&Discard"}, {Choice::Cancel, "Cancel"}});
}

Choice askRecoverOrDiscard(QWidget& window, const QString& names) {
    return ask(window, QString("Search Lab ended with unsaved changes to %1. Recover them?").arg(names),
               {{Choice::Recover, "&Recover"}, {Choice::Discard, "&Discard"}, {Choice::Cancel, "Later"}});
}

Choice askCopyOrReplace(QWidget& window, const QString& name) {
    return ask(
        window,
        QString("%1 has changed on disk, in another window or program. Replacing it loses those changes.")
            .arg(name),
        {{Choice::SaveCopy, "Save &as…"}, {Choice::Replace, "&Replace"}, {Choice::Cancel, "Cancel"}});
}

Choice askProblemOrHeuristic(QWidget& window, const QString& name) {
    return ask(window, QString("%1 has both code and the data of a problem. How should it open?").arg(name),
               {{Choice::Problem, "As a &problem"},
                {Choice::Heuristic, "As a &heuristic"},
                {Choice::Cancel, "Cancel"}});
}

bool askToQuitAnyway(QWidget& window, const QString& reason) {
    return ask(window, reason, {{Choice::Cancel, "Cancel"}, {Choice::Quit, "&Quit anyway"}}) == Choice::Quit;
}

QString askWhatToOpen(QWidget& window) {
    return QFileDialog::getOpenFileName(&window, "Open a lesson, board, graph or grid", latestFolder(),
                                        "All files (*);;Lessons (*.searchlab)");
}

QString askWhereToSave(QWidget& window, const QString& path) {
    return askWhereToWrite(window, "Save the lesson", path, {"Lessons (*.searchlab)"});
}

QString askWhereToExport(QWidget& window, bool isGrid) {
    return isGrid ? askWhereToWrite(window, "Save the grid", {}, {"Text (*.txt)"})
                  : askWhereToWrite(window, "Save the graph", {},
                                    {"CSV (*.csv)", "DOT (*.dot)", "GraphML (*.graphml)"});
}

void editNotes(QWidget& window, Document& document) {
    QDialog dialog(&window);
    dialog.setWindowTitle("Title and notes");
    auto* title = new QLineEdit(document.lesson().title);
    auto* sceneTitle = new QLineEdit(document.scene().title);
    auto* notes = new QPlainTextEdit(document.scene().notes);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow("&Lesson", title);
    form->addRow("&Scene", sceneTitle);
    form->addRow("&Notes", notes);
    form->addRow(buttons);
    notes->setTabChangesFocus(true);
    dialog.resize(theme().px(620), theme().px(300));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    Choice choice = Choice::Cancel;
    while (choice == Choice::Cancel) {
        choice = dialog.exec() == QDialog::Accepted ? Choice::Save
                 : title->isModified() || sceneTitle->isModified() || notes->document()->isModified()
                     ? ask(window, "Keep what you typed?",
                           {{Choice::Save, "&Keep"},
                            {Choice::Discard, "&Discard"},
                            {Choice::Cancel, "Go on typing"}})
                     : Choice::Discard;
    }
    if (choice == Choice::Save) {
        document.editLesson("change of notes", [&](Lesson& lesson, std::size_t& scene) {
            lesson.title = title->text().trimmed();
            lesson.scenes[scene].title = sceneTitle->text().trimmed();
            lesson.scenes[scene].notes = notes->toPlainText().trimmed();
        });
    }
}

} // namespace searchlab
