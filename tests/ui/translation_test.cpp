#include "core/engine/vocabulary.hpp"
#include "core/io/lesson/course.hpp"
#include "core/io/problem_reader.hpp"
#include "core/teaching/practice/quiz.hpp"
#include "core/teaching/print/trace.hpp"
#include "core/text/text_file.hpp"
#include "core/text/translation.hpp"
#include "core/wording/fine_steps.hpp"
#include "core/wording/narration.hpp"
#include "tests/support/english.hpp"
#include "tests/ui/driver.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QPaintEngine>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <utility>

namespace searchlab::testing {

/// A canvas that keeps nothing but the text that is painted on it.
class TextCanvas : public QPaintEngine, public QImage {
public:
    TextCanvas() : QPaintEngine(AllFeatures), QImage(1920, 1080, Format_Mono) {}

    QPaintEngine* paintEngine() const override { return const_cast<TextCanvas*>(this); }
    int devType() const override { return QInternal::UnknownDevice; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    void drawTextItem(const QPointF& /*place*/, const QTextItem& item) override { texts << item.text(); }

    QStringList texts;
};

/// Uses the program in the language "pseudo", where any English that is left has missed tr().
class TranslationTest : public QObject {
    Q_OBJECT

    /// Using one of them may delete another.
    template <class Widget>
    static QList<QPointer<Widget>> childrenOf(const QWidget& parent) {
        const QList<Widget*> children = parent.findChildren<Widget*>();
        return {children.begin(), children.end()};
    }

    /// Only its title is ours.
    static bool isFileDialog(const QWidget& widget) { return widget.inherits("QFileDialog"); }

    /// All that is painted, and what is told on demand: tips, names for a screen reader, lists and menus.
    void read(QWidget& window) {
        TextCanvas canvas;
        QPainter painter(&canvas);
        window.render(&painter);
        painter.end();
        painted_ += canvas.texts.size();
        QString code;
        for (const QPlainTextEdit* editor : window.findChildren<QPlainTextEdit*>()) {
            code += editor->toPlainText();
        }
        const auto check = [&](const QString& text) {
            finder_.check(code.contains(text) ? QString() : text);
        };
        for (const QString& text : canvas.texts) {
            check(text);
        }
        for (const QPointer<QMenu>& menu : childrenOf<QMenu>(window)) {
            if (!menu.isNull()) {
                emit menu->aboutToShow();
            }
        }
        for (const QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
            if (isFileDialog(*widget->window())) {
                continue;
            }
            finder_.check(QStringList{widget->windowTitle(), widget->toolTip(), widget->accessibleName(),
                                      widget->accessibleDescription()}
                              .join('\n'));
            for (const QAction* action : widget->actions()) {
                finder_.check(action->text() + '\n' + action->toolTip());
            }
            const auto* list = qobject_cast<const QComboBox*>(widget);
            for (int index = 0; list != nullptr && index < list->count(); ++index) {
                check(list->itemText(index));
                check(list->itemData(index, Qt::ToolTipRole).toString());
            }
        }
    }

    void readAndCloseDialogs(Driver& app) {
        app.settle();
        read(app.window);
        for (const QPointer<QWidget> widget : QApplication::topLevelWidgets()) {
            if (!widget.isNull() && widget != &app.window && widget->isVisible()) {
                if (isFileDialog(*widget)) {
                    finder_.check(widget->windowTitle());
                } else {
                    read(*widget);
                }
                widget->close();
            }
        }
    }

    void usePage(Driver& app) {
        readAndCloseDialogs(app);
        app.window.step(1);
        readAndCloseDialogs(app);
        for (const QPointer<QAbstractButton>& button : childrenOf<QAbstractButton>(app.window.page())) {
            if (!button.isNull() && button->isVisible()) {
                button->click();
                readAndCloseDialogs(app);
            }
        }
        app.window.player().toEnd();
        readAndCloseDialogs(app);
    }

    void readQuestions(const std::shared_ptr<const QuestionSet>& exercise) {
        Quiz quiz(exercise);
        while (!quiz.isOver()) {
            const Question& question = quiz.question();
            finder_.check(question.prompt + '\n' + question.given + '\n' + question.afterword);
            for (const NodeChoice& choice : question.choices) {
                finder_.check(choice.name + '\n' + choice.note + '\n' +
                              exercise->judge(question, choice.state, choice.node).reason);
            }
            if (!question.rows.empty()) {
                finder_.check(quiz.fillIn([](Quiz::Field) { return "9876"; }).text);
            }
            finder_.check(quiz.showAnswer().text);
        }
        finder_.check((quiz.scoresByKind() << quiz.score() << exercise->ending).join('\n'));
    }

    void readSearch(const ProblemPtr& problem, const RunSpec& run) {
        const Limits limits{.maxExpanded = 12};
        for (const CodeLine& line : pseudocodeOf(resolveRules(run, *problem))) {
            finder_.check(line.text);
        }
        const auto timeline = Timeline::open(problem, run, limits, {});
        for (std::uint64_t step = 0; timeline->snapshot(step, {}).counters.steps == step; ++step) {
            const Snapshot snapshot = timeline->snapshot(step, {});
            finder_.check(withoutMentions(narrateStep(snapshot, *problem)));
            for (const FineStep& fine : fineStepsOf(snapshot, *problem)) {
                finder_.check(withoutMentions(fine.sentence));
            }
        }
        readQuestions(std::make_shared<QuestionSet>(makeExercise(problem, run, Drill::Everything, limits)));
    }

    QString exported(const QString& words, const QString& name, const QString& language) {
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment() << "SEARCHLAB_LANGUAGE=" + language);
        process.start(SEARCHLAB_APP, QProcess::splitCommand(words) << "--export" << folder_.filePath(name));
        process.waitForFinished(300'000);
        return process.exitCode() == 0 ? readTextFile(folder_.filePath(name)) : "failed in " + language;
    }

    EnglishFinder finder_;
    qsizetype painted_ = 0;
    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        if (!QApplication::arguments().contains("translation_test")) {
            QSKIP("A language is for good, so this needs a process of its own");
        }
        qputenv("SEARCHLAB_LANGUAGE", "pseudo");
        loadTranslation();
    }

    void init() {
        finder_ = {};
        for (const Lesson& lesson : builtInLessons()) {
            finder_.allowPhrase(lesson.title);
        }
        for (const CourseClass& each : courseClasses()) {
            finder_.allowPhrase(each.title);
        }
    }
    void cleanup() { finder_.verifyNone(); }

    void englishIsFound() {
        QCOMPARE(disguised("<b>Took</b> %1, %n &amp; *.csv"), "<b>Ţööķ</b> %1, %n &amp; *.csv");
        QPushButton button("Forgotten");
        read(button);
        QCOMPARE(std::exchange(finder_, {}).findings(), QStringList{"Forgotten in: Forgotten"});
    }

    void everySentenceOfEverySearch() {
        for (const QString& words : problemOfEachKind()) {
            const ProblemPtr problem = problemFrom(words);
            finder_.allow(*problem);
            for (const AlgorithmRow& row : algorithms()) {
                for (const Term<Preset>& preset : terms<Preset>()) {
                    readSearch(problem, {.algorithm = row.value, .preset = preset.value});
                }
            }
        }
        QVERIFY(finder_.textsChecked() > 1000);
    }

    void everyPageOfEveryKind() {
        finder_.allow("getHeuristic heuristic astar None VacuumWorld aima-python"); // names in Python
        for (const QString& words : problemOfEachKind()) {
            for (qsizetype page = 0; page < pageNames().size(); ++page) {
                Driver app(words, {.maxExpanded = 500});
                finder_.allow(*app.window.document().scene().problem);
                app.window.document().setPage(static_cast<Page>(page));
                usePage(app);
            }
        }
        QVERIFY(painted_ > 1000);
    }

    void everyAlgorithmOnScreen() {
        for (const AlgorithmRow& row : algorithms()) {
            Driver app("romania --algorithm " + row.name);
            finder_.allow(*app.window.document().scene().problem);
            for (const bool isPresenting : {false, true}) {
                app.window.setPresenting(isPresenting);
                app.press(Qt::Key_Right, Qt::NoModifier, 2);
                readAndCloseDialogs(app);
            }
        }
    }

    void everyDialogOfTheMenus() {
        Driver app;
        finder_.allow(*app.window.document().scene().problem);
        readAndCloseDialogs(app);
        QStringList texts;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            if (action->text().endsWith("…") && action->isEnabled() && action->isVisible()) {
                texts << action->text();
            }
        }
        QVERIFY(texts.size() > 3);
        for (const QString& text : texts) {
            app.trigger(text);
            readAndCloseDialogs(app);
        }
    }

    void exportsAreTheSameButForTheDisguise() {
        for (const auto& [words, name] : std::vector<std::pair<QString, QString>>{
                 {"romania --algorithm rbfs --step end", "trace.csv"},
                 {"romania --algorithm bidirectional --step end", "trace.tex"},
                 {"jugs 5,3 --step 3 --view tree", "tree.tex"},
                 {"romania --page heuristics", "audit.csv"}}) {
            const QString english = exported(words, name, "en");
            const QString pseudo = exported(words, name, "pseudo");
            // TeX's preamble and the widths of its columns depend on the letters that are used.
            const auto body = [](const QString& text) {
                return text.section(R"(\begin{document})", -1)
                    .remove(QRegularExpression(R"([\d.]+\\linewidth)"));
            };
            QCOMPARE(undisguised(body(pseudo)), body(english));
            QVERIFY2(!name.endsWith(".csv") || pseudo.section('\n', 0, 0) == english.section('\n', 0, 0),
                     qPrintable(pseudo));
        }
    }
};

SEARCHLAB_TEST(TranslationTest);

} // namespace searchlab::testing

#include "translation_test.moc"
