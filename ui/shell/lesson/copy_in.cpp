#include "ui/shell/lesson/copy_in.hpp"

#include "core/text/tr.hpp"
#include "ui/document/scene_edits.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/layouts.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace searchlab {
namespace {

std::vector<Scene> tickedScenes(const QListWidget& list, const Lesson& from) {
    std::vector<Scene> scenes;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            scenes.push_back(from.scenes[row]);
        }
    }
    return scenes;
}

} // namespace

void copyIn(MainWindow& window, const Lesson& from) {
    if (from.scenes.size() == 1) {
        Scene only = from.scenes.front();
        only.title = only.title.isEmpty() ? from.title : only.title;
        insertScenes(window.document(), {only});
        return;
    }
    auto* dialog = new QDialog(&window);
    auto* list = new QListWidget;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* copy = buttons->addButton(tr("Copy in"), QDialogButtonBox::AcceptRole);
    dialog->setWindowTitle(tr("Copy scenes in"));
    dialog->setLayout(column({plainLabel(tr("The ticked scenes go in after this one.")), list, buttons}));
    dialog->resize(theme().px(420), theme().px(300));
    list->setAccessibleName(tr("Scenes to copy"));
    list->setSpacing(theme().px(2));
    for (const Scene& scene : from.scenes) {
        (new QListWidgetItem(nameOfScene(scene).simplified(), list))->setCheckState(Qt::Checked);
    }
    QObject::connect(list, &QListWidget::itemChanged, copy,
                     [=] { copy->setEnabled(!tickedScenes(*list, from).empty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &window,
                     [&window, list, from] { insertScenes(window.document(), tickedScenes(*list, from)); });
    openDialog(dialog);
}

void copyInFromFile(MainWindow& window) {
    window.files().chooseAndRead(tr("Copy scenes in from"),
                                 [&window](const Lesson& from) { copyIn(window, from); });
}

} // namespace searchlab
