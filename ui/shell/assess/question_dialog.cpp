#include "core/teaching/homework/homework.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narrator.hpp"
#include "ui/document/failure.hpp"
#include "ui/export/exam_exports.hpp"
#include "ui/export/exam_pdf.hpp"
#include "ui/shell/assess/assess_menu.hpp"
#include "ui/shell/assess/paper_view.hpp"
#include "ui/shell/assess/part_editor.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QDialog>
#include <QLineEdit>

namespace searchlab {
namespace {

/// The scene as an exam question, beside the paper that it makes. What is set goes into the scene, as one
/// edit.
class QuestionDialog : public QDialog {
public:
    explicit QuestionDialog(MainWindow& window)
        : QDialog(&window), window_(window), opened_(questionOnShow(window.document())),
          title_(new QLineEdit(opened_.title)) {
        setWindowTitle(tr("Exam question"));
        title_->setAccessibleName(tr("Title of the question"));
        auto* searches = new FittedLabel(14, 40);
        searches->setColour(&Theme::muted);
        searches->setText(tr("It asks about %1. The Compare page sets the searches and their rules.")
                              .arg(joinWords(distinguishRuns(opened_.runs, *opened_.problem))));
        status_->setColour(&Theme::current);
        QBoxLayout* form =
            column({row({captionLabel(tr("Title")), {title_, 1}}), searches, {makeParts(), 1}, status_});
        setLayout(
            column({{row({{form, 1}, {column({row({copy_, stretch(), which_}), {preview_, 1}}), 1}}), 1},
                    makeButtons()}));
        copy_->setCurrent(0);
        which_->setCurrent(0);
        resize(window.size() * 0.95);

        connect(title_, &QLineEdit::textChanged, this, [this] { refresh(); });
        connect(copy_, &Switcher::chosen, this, [this] { refresh(); });
        connect(which_, &Switcher::chosen, this, [this] { refresh(); });
        connect(this, &QDialog::finished, this, [this] { store(); });
        connect(&making_, &BackgroundWork::failed, this, [this](const QString& message) {
            say(message, true);
            preview_->setPaper([] { return Paper(); });
        });
        connect(&window.exports(), &ExportQueue::failed, this,
                [this](const QString& name, const QString& message) {
                    say(tr("Not exported: %1. %2").arg(name, message), true);
                });
        connect(&window.exports(), &ExportQueue::succeeded, this,
                [this](const QString& name) { say(tr("%1 is saved.").arg(name), false); });
        refresh();
    }

private:
    QWidget* makeParts() {
        QBoxLayout* list = column({});
        list->setSpacing(theme().px(10));
        for (const Term<PartKind>& kind : terms<PartKind>()) {
            list->addWidget(
                editors_.emplace_back(new PartEditor(kind.value, opened_, [this] { refresh(); })));
        }
        list->addStretch();
        auto* area = new QScrollArea;
        area->setAccessibleName(tr("Parts"));
        area->setFrameShape(QFrame::NoFrame);
        area->setWidgetResizable(true);
        area->setWidget(group(list));
        return area;
    }

    QLayout* makeButtons() {
        const auto add = [this](const QString& title, Look look, const Callback& action) {
            auto* button = new Button(title, look);
            button->setAutoDefault(false);
            button->onClick(action);
            return outputs_.emplace_back(button);
        };
        QBoxLayout* buttons = row({add(tr("Save paper…"), Look::Plain, [this] { save(Copy::Paper); }),
                                   add(tr("Save key…"), Look::Plain, [this] { save(Copy::Key); }),
                                   add(tr("Hand out to a class…"), Look::Primary,
                                       [this] {
                                           accept();
                                           handOut(window_);
                                       }),
                                   stretch(), add(tr("Close"), Look::Plain, [this] { accept(); })});
        outputs_.pop_back();
        return buttons;
    }

    ExamQuestion question() const {
        ExamQuestion now{title_->text().trimmed(), opened_.problem, opened_.runs};
        for (const PartEditor* editor : editors_) {
            if (const std::optional<QuestionPart> part = editor->part()) {
                now.parts.push_back(*part);
            }
        }
        return now;
    }

    void say(const QString& text, bool isFault) {
        status_->setText(text);
        status_->setColour(isFault ? &Theme::current : &Theme::goal);
    }

    void refresh() {
        const ExamQuestion now = question();
        for (Button* button : outputs_) {
            button->setEnabled(!now.parts.empty());
        }
        making_.start(
            [now, isVariant = which_->current() == 1,
             maxBytes = window_.document().limits().maxBytes](const Task& task) {
                if (now.parts.empty()) {
                    throw InputError(tr("Tick at least one part."));
                }
                return isVariant
                           ? makeHomework(now, {Student{}}, 1, {.maxBytes = maxBytes}, task).handouts[0].exam
                           : makeExam(now, maxBytes, task);
            },
            [this](const Exam& exam) {
                say(joinSentences(exam.warnings), true);
                preview_->setPaper([&] {
                    return paperOf(exam, static_cast<Copy>(copy_->current()), figureOfProblem(exam.drawn));
                });
            });
    }

    void store() {
        const ExamQuestion now = question();
        const ExamQuestion stored = questionOnShow(window_.document());
        const bool hasOtherParts =
            !now.parts.empty() && !std::ranges::is_permutation(now.parts, stored.parts);
        if (hasOtherParts || now.title != stored.title) {
            window_.document().editScene(tr("change of question"), [&](Scene& scene) {
                scene.title = now.title == stored.title ? scene.title : now.title;
                scene.parts = hasOtherParts ? now.parts : scene.parts;
            });
        }
    }

    void save(Copy copy) {
        store();
        which_->setCurrent(0); // the preview shows what is saved
        copy_->setCurrent(static_cast<int>(copy));
        refresh();
        askWhereToSave(*this,
                       {tr("Export"),
                        {{"PDF", "pdf"}, {"LaTeX", "tex"}},
                        copy == Copy::Key ? "key.pdf" : "question.pdf"},
                       [this, copy](const FileToSave& file) {
                           say(failureOf([&] {
                                   window_.exports().add(
                                       {file.name,
                                        exportQuestion(window_.document(), copy, formatOfPath(file.name)),
                                        file.write});
                               }),
                               true);
                       });
    }

    MainWindow& window_;
    ExamQuestion opened_;
    QLineEdit* title_;
    std::vector<PartEditor*> editors_;
    std::vector<Button*> outputs_;
    FittedLabel* status_ = new FittedLabel(14, 40);
    Switcher* copy_ = new Switcher({tr("Paper"), tr("Key")}, Look::Segment);
    Switcher* which_ = new Switcher({tr("Your problem"), tr("A sample variant")}, Look::Segment);
    PaperView* preview_ = new PaperView;
    BackgroundWork making_;
};

} // namespace

void setQuestion(MainWindow& window) {
    openDialog(new QuestionDialog(window));
}

} // namespace searchlab
