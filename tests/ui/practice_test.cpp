#include "core/engine/vocabulary.hpp"
#include "core/problems/graph/romania.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "tests/ui/driver.hpp"
#include "ui/problems/map/map_view.hpp"

#include <QLineEdit>
#include <QSpinBox>
#include <QTemporaryDir>

namespace searchlab::testing {

class PracticeTest : public QObject {
    Q_OBJECT

    static void practise(Driver& app, const QString& drill) {
        app.press(Qt::Key_4, Qt::ControlModifier);
        app.click(drill);
    }

    static void clickCity(Driver& app, const QString& city) {
        auto& map = app.find<MapView>("Map");
        app.clickAt(map, map.pixelOf(RomaniaProblem::cityNamed(city)));
    }

    /// Into whatever has the focus, with Enter after each word.
    static void typeOn(Driver& app, const QString& words) {
        for (const QString& word : words.split(' ')) {
            QTest::keyClicks(app.window.focusWidget(), word);
            app.press(Qt::Key_Return);
        }
    }

    static void pickByKeys(Driver& app, const QString& name) {
        for (int tabs = 0; tabs < 9 && !app.find(name).hasFocus(); ++tabs) {
            app.press(Qt::Key_Tab);
        }
        app.press(Qt::Key_Return);
    }

private slots:
    void romaniaIsTracedByMouse() {
        Driver app;
        practise(app, "Next node");
        clickCity(app, "Sibiu");
        clickCity(app, "Fagaras");
        VERIFY_CONTAINS(app.shownText(),
                        "Fagaras has the lower h, but A* takes the lowest g + h: 413 against 415");
        for (const char* city : {"Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"}) {
            app.click(city);
        }
        VERIFY_CONTAINS(app.shownText(), "4 of 5 right at the first try");
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 418");

        const ProblemPtr traced = app.window.document().problem();
        app.click("Try a fresh problem");
        QVERIFY(app.window.document().problem() != traced);
        VERIFY_CONTAINS(app.shownText(), "Question 1 of");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.window.document().problem() == traced);
    }

    void theKeyboardAloneSuffices() {
        Driver app("romania --algorithm ucs --to Zerind");
        app.press(Qt::Key_4, Qt::ControlModifier);
        typeOn(app, "140 119 75");
        VERIFY_CONTAINS(app.shownText(), "g of Timisoara: It is not 119");
        typeOn(app, "118");
        pickByKeys(app, "Zerind");
        VERIFY_CONTAINS(app.shownText(), "1 of 2 right at the first try");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.shownText(), "Fresh problem, from seed");
    }

    void digitsPickBoardsAndATieIsNoMistake() {
        Driver app("tiles 123456708 --algorithm ucs");
        practise(app, "Next node");
        // All three successors have g = 1, and the newest, which is the goal, goes first.
        int ties = 0;
        for (const Qt::Key digit : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            app.press(digit);
            ties += app.shownText().contains("Only the tie rule separates") ? 1 : 0;
            VERIFY_CONTAINS(app.shownText(), "1 of 1 right");
            app.click("Try it again");
        }
        QCOMPARE(ties, 2);
    }

    void hOfABoardIsAsked() {
        Driver app("tiles 724506831 --goal blank-first");
        practise(app, "h alone");
        typeOn(app, "20");
        VERIFY_CONTAINS(app.shownText(), "counts the blank");
        typeOn(app, "18");
        VERIFY_CONTAINS(app.shownText(), "Question 2 of 6");
    }

    void savingLeavesAnAnswerUnmarked() {
        const QTemporaryDir folder;
        Driver app("tiles 724506831 --goal blank-first");
        practise(app, "h alone");
        QTest::keyClicks(app.window.focusWidget(), "20");
        QVERIFY(app.window.files().saveAs(folder.filePath("a.searchlab")));
        QVERIFY(!app.shownText().contains("counts the blank"));
    }

    void nothingGivesTheAnswerAway() {
        Driver app;
        practise(app, "Next node");
        app.click("Sibiu");
        QString everything = app.shownText();
        for (const QWidget* widget : app.window.findChildren<QWidget*>()) {
            if (widget->isVisible()) {
                everything += widget->toolTip() + widget->accessibleName() + widget->accessibleDescription();
            }
        }
        VERIFY_CONTAINS(everything, "g 220 · h 193");
        QVERIFY(!everything.contains("413"));
        QVERIFY(app.find<MapView>("Map").moment().snapshot->frontier.empty());
        app.press(Qt::Key_End);
        app.press(Qt::Key_1, Qt::ControlModifier);
        app.press(Qt::Key_4, Qt::ControlModifier);
        VERIFY_CONTAINS(app.shownText(), "Question 2 of 5");
    }

    void aWrittenOrderIsMarked() {
        Driver app;
        practise(app, "Written order");
        app.type("Order of expansion", "arad, sibu");
        VERIFY_CONTAINS(app.shownText(), "Did you mean Sibiu?");
        app.type("Order of expansion", "arad, sibiu");
        clickCity(app, "Fagaras");
        app.click("Mark");
        VERIFY_CONTAINS(app.shownText(), "would be right for greedy search");
        VERIFY_CONTAINS(app.tableText("Marked steps"), "3. Fagaras should be Rimnicu Vilcea");
        app.choose("Algorithm", "Greedy");
        app.click("Mark");
        VERIFY_CONTAINS(app.shownText(), "that is the order of greedy search");
    }

    void problemsAreMadeToOrderFromASeed() {
        Driver app("tiles 152403786 --heuristic hamming");
        practise(app, "All");
        const auto boardFromSeed = [&app] {
            app.find<QSpinBox>("Seed").setValue(12);
            app.trigger("9 moves from the goal");
            return app.startText();
        };
        const QString board = boardFromSeed();
        QCOMPARE(boardFromSeed(), board);
        QCOMPARE(solve(*app.window.document().problem(), RunSpec{Algorithm::Bfs}).cost, 9);
        for (const Term<GraphFeature>& term : terms<GraphFeature>()) {
            app.trigger(term.title);
            QVERIFY(hasFeature(app.window.document().problem(), term.value));
            VERIFY_CONTAINS(app.shownText(), term.title + ", from seed");
        }
    }

    void everyProblemAndAlgorithmAsksQuestions() {
        for (const char* problem : {"romania", "grid city", "tiles 152403786", "twiddle 423761589",
                                    "river 3,3,2", "pancakes 3,1,4,2"}) {
            Driver app(problem);
            practise(app, "All");
            for (const Term<Algorithm>& term : terms<Algorithm>()) {
                app.choose("Algorithm", term.title);
                app.click("Show answer");
                app.click("Show answer");
                VERIFY_CONTAINS(app.shownText(), "Question 3 of");
            }
        }
    }

    void aClimberIsToldStuckByItsCard() {
        Driver app("romania --from Lugoj --algorithm hill-climbing");
        practise(app, "Next node");
        clickCity(app, "Mehadia");
        app.click("Drobeta");
        VERIFY_CONTAINS(app.shownText(), "242 against 241");
        app.click("Nowhere");
        VERIFY_CONTAINS(app.shownText(), "1 of 2 right at the first try");
    }

    void jugsAreAskedAndMarkedAsText() {
        Driver app("jugs 5,3 --goal 4 --algorithm bfs");
        practise(app, "Next node");
        VERIFY_CONTAINS(app.shownText(), "4 litres in any jug");
        app.click("0,3");
        VERIFY_CONTAINS(app.shownText(), "in the order fill 5, fill 3, empty 5, empty 3");
        app.click("Written order");
        app.type("Order of expansion", "(0, 0) (5, 0) (5, 3)");
        VERIFY_CONTAINS(app.tableText("Marked steps"), "3. 5,3 should be 0,3");
    }

    void aSearchWithoutStepsSaysSo() {
        Driver app("tiles 213456780");
        practise(app, "All");
        VERIFY_CONTAINS(app.shownText(), "There is nothing to ask here");
        app.click("Try a fresh problem");
        VERIFY_CONTAINS(app.shownText(), "What is h for this board?");
    }
};

SEARCHLAB_TEST(PracticeTest);

} // namespace searchlab::testing

#include "practice_test.moc"
