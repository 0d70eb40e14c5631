#include "ui/shell/notes_dialog.hpp"

#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace searchlab {
namespace {

class NotesDialog : public QDialog {
public:
    NotesDialog(QWidget& window, Document& document)
        : QDialog(&window), document_(document), title_(new QLineEdit(document.lesson().title)),
          sceneTitle_(new QLineEdit(document.scene().title)),
          notes_(new QPlainTextEdit(document.scene().notes)) {
        setWindowTitle(tr("Title and notes"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* form = new QFormLayout(this);
        form->addRow(tr("&Lesson"), title_);
        form->addRow(tr("&Scene"), sceneTitle_);
        form->addRow(tr("&Notes"), notes_);
        form->addRow(buttons);
        notes_->setTabChangesFocus(true);
        resize(theme().px(620), theme().px(300));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void accept() override {
        document_.editLesson(tr("change of notes"), [this](Lesson& lesson, std::size_t& scene) {
            lesson.title = title_->text().trimmed();
            lesson.scenes[scene].title = sceneTitle_->text().trimmed();
            lesson.scenes[scene].notes = notes_->toPlainText().trimmed();
        });
        done(Accepted);
    }

    void reject() override {
        if (title_->isModified() || sceneTitle_->isModified() || notes_->document()->isModified()) {
            ask(*this, tr("Keep what you typed?"),
                {{tr("&Keep"), [this] { accept(); }},
                 {tr("&Discard"), [this] { done(Rejected); }},
                 {tr("Go on typing")}});
        } else {
            done(Rejected);
        }
    }

private:
    Document& document_;
    QLineEdit* title_;
    QLineEdit* sceneTitle_;
    QPlainTextEdit* notes_;
};

} // namespace

void editNotes(QWidget& window, Document& document) {
    openDialog(new NotesDialog(window, document));
}

} // namespace searchlab
