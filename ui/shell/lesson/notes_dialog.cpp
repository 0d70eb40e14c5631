#include "ui/shell/lesson/notes_dialog.hpp"

#include "core/io/lesson/stops.hpp"
#include "ui/document/failure.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace searchlab {
namespace {

class NotesDialog : public QDialog {
public:
    NotesDialog(QWidget& window, Document& document)
        : QDialog(&window), document_(document), title_(new QLineEdit(document.lesson().title)),
          sceneTitle_(new QLineEdit(document.scene().title)),
          notes_(new QPlainTextEdit(document.scene().notes)),
          speakerNotes_(new QPlainTextEdit(document.scene().speakerNotes)),
          stops_(new QLineEdit(writeStops(document.scene().stops))) {
        setWindowTitle(tr("Title and notes"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* form = new QFormLayout(this);
        QLabel* stopsLabel = plainLabel(tr("S&tops"));
        stopsLabel->setBuddy(stops_);
        form->addRow(tr("&Lesson"), title_);
        form->addRow(tr("&Scene"), sceneTitle_);
        form->addRow(tr("&Notes"), notes_);
        form->addRow(tr("S&peaker’s notes"), speakerNotes_);
        form->addRow(stopsLabel, row({{stops_, 1}, makeStopPresets()}));
        form->addRow(QString(), fault_);
        form->addRow(buttons);
        notes_->setPlaceholderText(
            tr("For the class, in Markdown: **bold**, *italic*, and lists that begin with -"));
        speakerNotes_->setPlaceholderText(
            tr("For your own screen only. They are saved in the lesson’s file."));
        stops_->setPlaceholderText(tr("Usual: five steps from the one on show, then the end"));
        stops_->setAccessibleName(tr("Stops"));
        fault_->setColour(&Theme::current);
        for (QPlainTextEdit* editor : {notes_, speakerNotes_}) {
            editor->setTabChangesFocus(true);
        }
        sceneTitle_->setFocus();
        resize(theme().px(720), theme().px(460));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void accept() override {
        Stops stops;
        fault_->setText(failureOf([&] { stops = parseStops(stops_->text()); }));
        if (!fault_->text().isEmpty()) {
            stops_->setFocus();
            return;
        }
        if (isChanged()) {
            document_.editLesson(tr("change of notes"), [&](Lesson& lesson, std::size_t& index) {
                Scene& scene = lesson.scenes[index];
                lesson.title = title_->text().trimmed();
                scene.title = sceneTitle_->text().trimmed();
                scene.notes = notes_->toPlainText().trimmed();
                scene.speakerNotes = speakerNotes_->toPlainText().trimmed();
                scene.stops = stops;
            });
        }
        done(Accepted);
    }

    void reject() override {
        if (isChanged()) {
            ask(*this, tr("Keep what you typed?"),
                {{tr("&Keep"), [this] { accept(); }},
                 {tr("&Discard"), [this] { done(Rejected); }},
                 {tr("Go on typing")}});
        } else {
            done(Rejected);
        }
    }

private:
    QWidget* makeStopPresets() {
        auto* button = new Button(tr("Choose"));
        auto* menu = new QMenu(button);
        for (const auto& [title, stops] : {std::pair{tr("The usual ones"), ""},
                                           {tr("Three steps, then the end"), "0-3, end"},
                                           {tr("Five steps, then the end"), "0-5, end"},
                                           {tr("Ten steps, then the end"), "0-10, end"},
                                           {tr("Every step, up to 50"), "0-50"},
                                           {tr("The start, then the end"), "0, end"},
                                           {tr("Only the end"), "end"}}) {
            menu->addAction(title, stops_, [this, text = QString(stops)] { stops_->setText(text); });
        }
        button->setMenu(menu);
        button->setAutoDefault(false);
        button->setAccessibleName(tr("Choose the stops"));
        return button;
    }

    QStringList texts() const {
        return {title_->text(), sceneTitle_->text(), notes_->toPlainText(), speakerNotes_->toPlainText(),
                stops_->text()};
    }

    bool isChanged() const { return texts() != textsAtFirst_; }

    Document& document_;
    QLineEdit* title_;
    QLineEdit* sceneTitle_;
    QPlainTextEdit* notes_;
    QPlainTextEdit* speakerNotes_;
    QLineEdit* stops_;
    FittedLabel* fault_ = new FittedLabel(14, 36);
    QStringList textsAtFirst_ = texts();
};

} // namespace

void editNotes(QWidget& window, Document& document) {
    openDialog(new NotesDialog(window, document));
}

} // namespace searchlab
