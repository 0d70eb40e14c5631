#include "core/engine/vocabulary.hpp"
#include "core/io/lesson/course.hpp"
#include "core/io/problem_reader.hpp"
#include "core/python/script_problem.hpp"
#include "core/teaching/print/trace.hpp"
#include "tests/ui/answerer.hpp"
#include "tests/ui/driver.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/callout.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTemporaryDir>

using namespace searchlab;
using namespace searchlab::testing;

/// Clicks, drags and keys at random, without waiting for the window. SEARCHLAB_GESTURES and SEARCHLAB_SEED
/// make it longer or different.
class RandomUseTest : public QObject {
    Q_OBJECT

    static void closeWhatIsInTheWay() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (widget->isVisible() && dynamic_cast<MainWindow*>(widget) == nullptr) {
                widget->close();
            }
        }
    }

    template <class Widget>
    static Widget* anyVisible(const QWidget& window, Random& random) {
        QList<Widget*> all = window.findChildren<Widget*>();
        all.removeIf([&](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window;
        });
        return all.isEmpty() ? nullptr : random.pick(all);
    }

    static void pointAnywhere(Driver& app, Random& random) {
        const auto anywhere = [&](const QWidget& widget) {
            return QPoint(random.between(0, widget.width()), random.between(0, widget.height()));
        };
        QWidget& area = *app.window.centralWidget();
        const QPoint spot = anywhere(area);
        const QPointer<QWidget> target = area.childAt(spot);
        if (target.isNull()) {
            return;
        }
        const Qt::MouseButton button = random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPoint from = target->mapFrom(&area, spot);
        const QPoint to = random.below(2) == 0 ? from : anywhere(*target);
        app.hover(*target, from);
        if (!target.isNull()) {
            QTest::mousePress(target, button, {}, from);
        }
        if (!target.isNull()) {
            app.hover(*target, to, button);
        }
        if (!target.isNull()) {
            QTest::mouseRelease(target, button, {}, to);
        }
    }

    static void pressAnyKey(Driver& app, Random& random) {
        static const QList<QKeyCombination> keys{Qt::Key_Right,
                                                 Qt::Key_Right,
                                                 Qt::Key_Left,
                                                 Qt::Key_Space,
                                                 Qt::Key_Home,
                                                 Qt::Key_End,
                                                 Qt::Key_Up,
                                                 Qt::Key_Down,
                                                 Qt::Key_Tab,
                                                 Qt::Key_Return,
                                                 Qt::Key_Escape,
                                                 Qt::Key_Delete,
                                                 Qt::Key_A,
                                                 Qt::Key_3,
                                                 Qt::Key_Plus,
                                                 Qt::Key_F11,
                                                 Qt::SHIFT | Qt::Key_Right,
                                                 Qt::SHIFT | Qt::Key_Left,
                                                 Qt::CTRL | Qt::Key_Z,
                                                 Qt::CTRL | Qt::Key_Y,
                                                 Qt::CTRL | Qt::Key_C,
                                                 Qt::CTRL | Qt::Key_V,
                                                 Qt::CTRL | Qt::Key_G,
                                                 Qt::CTRL | Qt::Key_PageDown,
                                                 Qt::CTRL | Qt::Key_1,
                                                 Qt::CTRL | Qt::Key_1,
                                                 Qt::CTRL | Qt::Key_2,
                                                 Qt::CTRL | Qt::Key_3,
                                                 Qt::CTRL | Qt::Key_4,
                                                 Qt::CTRL | Qt::Key_5};
        const QKeyCombination key = random.pick(keys);
        QWidget* focus = app.window.focusWidget();
        QTest::keyClick(focus != nullptr ? focus : &app.window, key.key(), key.keyboardModifiers());
    }

    static void makeAnyGesture(Driver& app, Random& random, const std::vector<Lesson>& lessons) {
        const std::uint64_t kind = random.below(44);
        if (kind < 14) {
            pressAnyKey(app, random);
        } else if (kind < 26) {
            pointAnywhere(app, random);
        } else if (kind < 34) {
            if (auto* button = anyVisible<QAbstractButton>(app.window, random)) {
                button->click();
            }
        } else if (kind < 39) {
            if (auto* list = anyVisible<QComboBox>(app.window, random);
                list != nullptr && list->count() > 0) {
                list->setCurrentIndex(random.between(0, list->count() - 1));
                emit list->activated(list->currentIndex());
            }
        } else if (kind < 40) {
            app.window.document().editLesson("new scene", [](Lesson& lesson, std::size_t& scene) {
                lesson.scenes.push_back(lesson.scenes[scene]);
                scene = lesson.scenes.size() - 1;
            });
        } else if (kind < 41) {
            if (auto* code = anyVisible<QPlainTextEdit>(app.window, random);
                code != nullptr && !code->isReadOnly()) {
                code->appendPlainText("# typed, and not run");
            }
        } else if (kind < 43) {
            // The More tab is a menu, which no click above gets into.
            const ProblemKit& kit = random.pick(problemKits());
            app.window.document().switchKind(kit.kind, [&kit] { return kit.firstScene(kit.kind); });
        } else {
            app.window.document().open(random.pick(lessons));
        }
    }

    /// What a scene would put on screen, and the code that the editor would hold.
    static QString lookOf(const Scene& scene, ScriptShelf* shelf) {
        QStringList parts{scene.title, scene.notes, pageNames()[static_cast<int>(scene.page)],
                          QString::number(scene.step)};
        const auto addText = [&](const std::optional<Script>& script, ScriptRole role) {
            if (script) {
                const auto* entry =
                    shelf != nullptr ? shelf->find(shelfKindOf(role, *scene.problem), script->name) : nullptr;
                parts << (entry != nullptr ? entry->draft : script->source);
            }
        };
        const auto scripted = asScripted(scene.problem);
        if (scripted) {
            addText(scripted->script(), ScriptRole::Problem);
        } else {
            parts << problemAsJson(*scene.problem);
        }
        for (const RunSpec& run :
             scene.page == Page::Compare ? scene.runs : std::vector{scene.runs[scene.chosenRun]}) {
            // Which heuristic is the usual one shows only once such a problem has loaded.
            parts << (scripted ? rowOf(run.algorithm).name + run.heuristic : headingOf(run, *scene.problem));
            addText(run.script, ScriptRole::Heuristic);
            addText(run.search, ScriptRole::Search);
        }
        if (scene.experiment) {
            parts << depthsText(scene.experiment->depths) << QString::number(scene.experiment->samples)
                  << QString::number(scene.experiment->seed);
        }
        return parts.join('\n');
    }

    static void saveReopenAndCompare(Driver& app, const QString& path, bool hasPresented) {
        if (!app.window.files().saveAs(path)) {
            // The field must have said what is wrong with its text, beside the window's own message.
            VERIFY_CONTAINS(app.shownText(), "cannot be used. Correct it first.");
            QVERIFY(std::ranges::count_if(app.window.findChildren<QLabel*>(), [](const QLabel* label) {
                        return label->isVisible() && dynamic_cast<const Callout*>(label) != nullptr;
                    }) >= 2);
            return;
        }
        QVERIFY(!app.window.windowTitle().contains(".searchlab*"));
        Document& document = app.window.document();
        std::vector<Scene> shown = document.lesson().scenes;
        const Lesson reopened = readLessonFile(path);
        Scene& scene = shown[document.sceneIndex()];
        // Where a clicker has led is not saved.
        const bool isAsPrepared =
            hasPresented && reopened.scenes.at(document.sceneIndex()).step == scene.step;
        scene.page =
            document.isPresenting() && !document.lesson().isBareProblem() ? scene.page : document.page();
        scene.step = isAsPrepared                ? scene.step
                     : app.window.player().job() ? app.window.player().wantedStep()
                                                 : 0;
        QCOMPARE(reopened.title, document.lesson().title);
        QCOMPARE(reopened.scenes.size(), shown.size());
        for (std::size_t index = 0; index < shown.size(); ++index) {
            QCOMPARE(lookOf(reopened.scenes[index], nullptr), lookOf(shown[index], &document.scripts()));
        }
    }

private slots:
    void survivesSavesAndUndoesEverything() {
        const int asked = qEnvironmentVariableIntValue("SEARCHLAB_GESTURES");
        Random random(qEnvironmentVariableIntValue("SEARCHLAB_SEED"));
        const std::vector<Lesson> lessons = builtInLessons();
        Driver app("romania", {.maxSeconds = 1, .maxBytes = 64 * megabyte});
        const QTemporaryDir folder;
        forgetStoredData();
        WorkingCopies copies(app.window.document());
        Autosave autosave(copies, app.window.document().scripts());
        bool hasPresented = false;
        for (int gesture = 0; gesture < (asked > 0 ? asked : 400); ++gesture) {
            makeAnyGesture(app, random, lessons);
            hasPresented = hasPresented || app.window.isPresenting();
            closeWhatIsInTheWay();
            app.window.activateWindow();
            QTest::qWait(1);
            QCOMPARE(autosave.keep(), QString());
            if (gesture % 5 == 0) {
                saveReopenAndCompare(app, folder.filePath(QString("%1.searchlab").arg(gesture)),
                                     hasPresented);
                QVERIFY(!QTest::currentTestFailed());
            }
        }

        app.undoAll();
        app.window.setPresenting(false);
        app.window.document().chooseRun(0);
        app.window.document().setPage(Page::Explore);
        app.window.player().toEnd();
        app.settle();
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 418: 5 expanded");
    }
};

SEARCHLAB_TEST(RandomUseTest);
#include "random_use_test.moc"
