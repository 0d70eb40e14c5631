#include "core/python/python_process.hpp"
#include "core/python/sandbox.hpp"
#include "core/teaching/grading/grading.hpp"
#include "core/teaching/homework/homework.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "core/wording/narrator.hpp"
#include "ui/controls/work_meter.hpp"
#include "ui/document/failure.hpp"
#include "ui/export/captions.hpp"
#include "ui/shell/assess/assess_menu.hpp"
#include "ui/shell/assess/class_view.hpp"
#include "ui/shell/assess/path_field.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QDialog>
#include <QDir>

namespace searchlab {
namespace {

class MarkingDialog : public QDialog {
public:
    MarkingDialog(MainWindow& window, Coursework work)
        : QDialog(&window), work_(work), problem_(window.document().problem()),
          limits_(window.document().limits()),
          folder_(new PathField(work == Coursework::Answers ? tr("Folder of the homework")
                                                            : tr("Folder of submissions"),
                                PathField::Kind::Folder)),
          meter_(new WorkMeter(marking_, [this] { stop(); }, [this] { start(); })) {
        setWindowTitle(QStringList{tr("Mark answers"), tr("Mark heuristics"),
                                   tr("Mark searches")}[static_cast<int>(work)]);
        auto* mark = new Button(tr("Mark"), Look::Primary);
        auto* close = new Button(tr("Close"));
        QBoxLayout* inputs = row(
            {captionLabel(work == Coursework::Answers ? tr("Homework") : tr("Submissions")), {folder_, 1}});
        addSubject(*inputs);
        inputs->addWidget(mark);
        setLayout(
            column({inputs, {class_, 1}, {welcome_, 1}, row({{status_, 3}, {meter_, 2}, save_, close})}));
        for (Button* other : {save_, close}) {
            other->setAutoDefault(false);
        }
        mark->setDefault(true);
        welcome_->setAlignment(Qt::AlignCenter);
        welcome_->setWordWrap(true);
        welcome_->setText(invitation());
        class_->hide();
        save_->setEnabled(false);
        meter_->refresh(false);
        resize(window.size() * 0.95);

        mark->onClick([this] { start(); });
        save_->onClick([this] { save(); });
        close->onClick([this] { reject(); });
        connect(&marking_, &BackgroundWork::failed, this,
                [this](const QString& message) { say(message, true); });
    }

private:
    QString invitation() const {
        if (work_ == Coursework::Answers) {
            return tr("Choose the folder that “Hand out to a class” wrote, and the table of "
                      "answers.\nWithout a table, "
                      "the folder’s own answers.csv is marked.");
        }
        return tr("Choose a folder with a file or a folder for each student, as your learning system’s zip "
                  "unpacks.") +
               '\n' +
               (work_ == Coursework::Heuristics
                    ? tr("Each heuristic is audited on the problem on show. %1").arg(describeSpace(*problem_))
                    : tr("Each search is tried on hundreds of small graphs."));
    }

    void addSubject(QBoxLayout& inputs) {
        if (work_ == Coursework::Answers) {
            answers_ = new PathField(tr("Table of answers"), PathField::Kind::Table);
            answers_->field().setPlaceholderText(tr("answers.csv in that folder"));
            inputs.addLayout(row({captionLabel(tr("Answers")), {answers_, 1}}), 1);
            return;
        }
        const QString name = work_ == Coursework::Heuristics ? tr("Should equal") : tr("Should be");
        subject_ = new Chooser(name);
        QStringList titles;
        if (work_ == Coursework::Heuristics) {
            titles << tr("No particular one");
            std::ranges::transform(problem_->heuristics(), std::back_inserter(titles),
                                   &HeuristicEntry::title);
        }
        for (const AlgorithmRow& each :
             work_ == Coursework::Searches ? algorithms() : std::vector<AlgorithmRow>()) {
            if (canBeTraced(each.value)) {
                titles << each.title;
                traceable_.push_back(each.value);
            }
        }
        subject_->setChoices(titles, std::max<qsizetype>(0, titles.indexOf(rowOf(Algorithm::AStar).title)));
        function_ = new QLineEdit;
        function_->setAccessibleName(tr("Function"));
        function_->setPlaceholderText(tr("the likeliest"));
        function_->setFixedWidth(theme().px(130));
        inputs.addLayout(row({captionLabel(tr("Function")), function_, captionLabel(name), subject_}));
    }

    void say(const QString& text, bool isFault) {
        status_->setText(text);
        status_->setColour(isFault ? &Theme::current : &Theme::ink);
        meter_->refresh(false);
    }

    void stop() {
        marking_.cancel();
        say(tr("Stopped."), false);
    }

    void start() {
        if (folder_->path().isEmpty()) {
            say(tr("Choose a folder first."), true);
        } else if (work_ == Coursework::Answers) {
            marking_.start([folder = folder_->path()](const Task&) { return readHomework(folder); },
                           [this](const Problems& problems) { askAboutCodeIn(problems); });
            say({}, false);
        } else {
            findSandbox();
        }
    }

    using Problems = std::map<QString, Scene>;

    void askAboutCodeIn(const Problems& problems) {
        if (codeInHomework(problems).empty()) {
            markAnswers(problems);
            return;
        }
        say({}, false);
        ask(*this,
            tr("The problems of this homework have Python in them, which runs with your rights. Run it only "
               "if you made the homework yourself."),
            {{tr("Cancel")}, {tr("Run it"), [this, problems] { markAnswers(problems); }}}, 0);
    }

    void markAnswers(const Problems& stored) {
        const QString path =
            answers_->path().isEmpty() ? QDir(folder_->path()).filePath("answers.csv") : answers_->path();
        run([stored, path, limits = limits_](const Task& task) {
            const Problems problems = withCodeAllowed(stored, task);
            const QByteArray table = readFile(path);
            return readingAt(path, [&] { return gradeAnswers(problems, table, limits, task); });
        });
    }

    void findSandbox() {
        using Found = std::pair<std::shared_ptr<const Sandbox>, QString>;
        marking_.start(
            [](const Task&) {
                PythonProcess::program();
                Found found;
                found.second = failureOf([&] { found.first = Sandbox::find(); });
                return found;
            },
            [this](const Found& found) {
                say({}, false);
                if (found.first) {
                    markCode(found.first);
                } else {
                    ask(*this, warningWithoutSandbox(found.second),
                        {{tr("Cancel")}, {tr("Run them all the same"), [this] { markCode(nullptr); }}}, 0);
                }
            });
        say({}, false);
    }

    void markCode(const std::shared_ptr<const Sandbox>& sandbox) {
        const CodeGrading grading{folder_->path(), function_->text().trimmed(), sandbox};
        const int chosen = subject_->currentIndex();
        if (work_ == Coursework::Searches) {
            run([grading, algorithm = traceable_[chosen]](const Task& task) {
                return gradeSearches({algorithm}, nullptr, grading, task);
            });
            return;
        }
        const auto model = chosen > 0 ? std::optional(problem_->heuristics()[chosen - 1]) : std::nullopt;
        run([grading, model, problem = problem_](const Task& task) {
            return gradeHeuristics(problem, model, grading, task);
        });
    }

    void run(const std::function<Gradebook(const Task&)>& grade) {
        marking_.start(grade, [this](const Gradebook& book) {
            class_->setBook(book);
            welcome_->hide();
            class_->show();
            save_->setEnabled(true);
            say(joinSentences(QStringList{book.summary()} + book.notes), false);
        });
        say({}, false);
    }

    void save() {
        askWhereToSave(*this, {tr("Save the marks"), {{"CSV", "csv"}}, "marks.csv"},
                       [this](const FileToSave& file) {
                           const QString fault = failureOf([&] {
                               file.write((spreadsheetMark + class_->book().table().toCsv()).toUtf8());
                           });
                           say(fault.isEmpty() ? tr("%1 is saved.").arg(file.name) : fault, !fault.isEmpty());
                       });
    }

    Coursework work_;
    ProblemPtr problem_;
    Limits limits_;
    BackgroundWork marking_;
    PathField* folder_;
    WorkMeter* meter_;
    PathField* answers_ = nullptr; ///< or else the next three, for code
    Chooser* subject_ = nullptr;
    QLineEdit* function_ = nullptr;
    std::vector<Algorithm> traceable_;
    ClassView* class_ = new ClassView;
    QLabel* welcome_ = plainLabel();
    FittedLabel* status_ = new FittedLabel(14, 40);
    Button* save_ = new Button(tr("Save the marks…"));
};

} // namespace

void markClass(MainWindow& window, Coursework work) {
    openDialog(new MarkingDialog(window, work));
}

} // namespace searchlab
