#include "core/text/format.hpp"
#include "core/text/text_file.hpp"
#include "core/wording/narrator.hpp"
#include "ui/controls/number_fields.hpp"
#include "ui/document/failure.hpp"
#include "ui/export/exam_exports.hpp"
#include "ui/shell/assess/assess_menu.hpp"
#include "ui/shell/assess/path_field.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/platform.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace searchlab {
namespace {

QString describeQuestion(const ExamQuestion& question) {
    QStringList parts;
    for (const QuestionPart& part : question.parts) {
        parts << termOf(part.kind).title;
    }
    return tr("Each student gets a variant of “%1”, on %2. Its parts: %3.")
        .arg(question.title, joinWords(distinguishRuns(question.runs, *question.problem)), parts.join("; "));
}

class HandOutDialog : public QDialog {
public:
    explicit HandOutDialog(MainWindow& window) : QDialog(&window), window_(window) {
        setWindowTitle(tr("Hand out to a class"));
        auto* about = new FittedLabel(14, 58);
        about->setText(describeQuestion(questionOnShow(window.document())));
        seed_->setAccessibleName(tr("Seed"));
        seed_->setToolTip(tr("The same seed gives each student the same variant again."));
        seed_->setRange(0, 999'999);
        seed_->setValue(1);
        roster_->field().setPlaceholderText(tr("A CSV or a workbook, with an ID or a name in each row"));
        folder_->field().setPlaceholderText(tr("It is made if need be"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("Write the homework"), QDialogButtonBox::AcceptRole)->setDefault(true);
        auto* form = new QFormLayout(this);
        form->addRow(about);
        form->addRow(tr("&Roster"), roster_);
        form->addRow(tr("&Folder"), folder_);
        form->setRowVisible(folder_, !isInBrowser);
        form->addRow(tr("&Seed"), seed_);
        form->addRow(status_);
        form->addRow(buttons);
        resize(theme().px(680), sizeHint().height());
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&roster_->field(), &QLineEdit::textChanged, this, [this] { previewRoster(); });
        previewRoster();
    }

    void accept() override {
        const std::vector<Student> roster = students();
        const QString folder = isInBrowser ? QDir::temp().filePath("homework") : folder_->path();
        if (roster.empty()) {
            roster_->setFocus();
        } else if (folder.isEmpty()) {
            say(tr("Name a folder for the homework."), true);
            folder_->setFocus();
        } else {
            window_.exports().add(
                {.name = folder,
                 .work = exportHomework(window_.document(), roster, seed_->value(), folder),
                 .deliver = [&window = window_, folder, count = roster.size()](const QByteArray&) {
                     window.inform(describeHandedOut(count, handOverFolder(folder)));
                 }});
            done(Accepted);
        }
    }

private:
    void say(const QString& text, bool isFault) {
        status_->setText(text);
        status_->setColour(isFault ? &Theme::current : &Theme::muted);
    }

    /// Says whom it found, or why nobody.
    std::vector<Student> students() {
        std::vector<Student> roster;
        Warnings warnings;
        const QString path = roster_->path();
        const QString fault = path.isEmpty()
                                  ? tr("Choose a roster.")
                                  : failureOf([&] { roster = readRoster(readFile(path), warnings); });
        QStringList ids;
        std::ranges::transform(roster, std::back_inserter(ids), &Student::id);
        say(!fault.isEmpty()
                ? fault
                : joinSentences(
                      QStringList{
                          trn("%n student: %1.", "%n students: %1.", roster.size()).arg(joinWords(ids, 3))} +
                      warnings.all()),
            !fault.isEmpty());
        return roster;
    }

    void previewRoster() {
        say({}, false);
        if (QFileInfo(roster_->path()).isFile()) {
            students();
        }
    }

    MainWindow& window_;
    PathField* roster_ = new PathField(tr("Roster"), PathField::Kind::Table);
    PathField* folder_ = new PathField(tr("Folder of the homework"), PathField::Kind::Folder);
    WholeNumberField* seed_ = new WholeNumberField;
    FittedLabel* status_ = new FittedLabel(14, 58);
};

} // namespace

void handOut(MainWindow& window) {
    openDialog(new HandOutDialog(window));
}

} // namespace searchlab
