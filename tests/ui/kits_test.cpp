#include "core/engine/plain_problem.hpp"
#include "core/io/problem_reader.hpp"
#include "tests/ui/driver.hpp"
#include "ui/export/tikz.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/tree/tree_view.hpp"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

using namespace searchlab;
using namespace searchlab::testing;

namespace {

/// A kind that no table lists. Its one shortest solution is 2, 4, 5, 10.
class Doubling final : public PlainProblem<Doubling> {
public:
    Doubling() : PlainProblem({2}) {}

    QString kind() const override { return "doubling"; }
    bool isGoal(StateView state) const override { return state[0] == 10; }
    QString text(StateView state) const override { return "n_" + QString::number(state[0]); }

    std::vector<Transition> moves(StateView state) const override {
        if (state[0] >= 10) {
            return {};
        }
        return {{"add", {state[0] + 1}}, {"double", {2 * state[0]}}};
    }
};

} // namespace

class KitsTest : public QObject {
    Q_OBJECT

    static Lesson doubling() {
        return {.scenes = {{.problem = std::make_shared<Doubling>(), .runs = {{Algorithm::Bfs}}}}};
    }

    static QString stateShown(const Driver& app) {
        return app.find("State of this step").accessibleDescription();
    }

    static void showEnd(Driver& app, Page page) {
        app.window.document().setPage(page);
        app.window.player().toEnd();
        app.settle();
    }

    static QImage drawn(const ProblemPtr& problem, const State& state) {
        const StatePicture picture = statePictureOf(problem);
        QImage image(picture.size.toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        picture.paint(painter, image.rect(), state);
        return image;
    }

private slots:
    void everyKindHasOneKitThatOpens() {
        QCOMPARE(problemKits().size(), problemKinds().size());
        for (const ProblemKit& kit : problemKits()) {
            QCOMPARE(kit.title, problemKindNamed(kit.kind).title);
            QCOMPARE(&kitOf(*kit.firstScene(kit.kind).problem), &kit);
        }
    }

    void aKindWithoutAKitIsSteppedAndPlayedBack() {
        Driver app(doubling());
        QCOMPARE(stateShown(app), "n_2");
        VERIFY_CONTAINS(app.shownText(), "The frontier holds only n_2.");
        showEnd(app, Page::Explore);
        QVERIFY(!app.find<TreeView>("Search tree").picture().isEmpty());
        app.window.player().showMove(2);
        app.settle();
        QCOMPARE(stateShown(app), "n_5");
        VERIFY_CONTAINS(app.shownText(), "Move 2 of 3\nadd");
        VERIFY_CONTAINS(problemTikz(app.window.player().moment(), {}), "{n\\_5}");
        VERIFY_CONTAINS(treeTikz(app.window.player().moment(), {}), "{double}");

        app.type("From", "n_3");
        QCOMPARE(stateShown(app), "n_3");
        app.type("From", "n_99");
        VERIFY_CONTAINS(app.shownText(), "n_99");
        QCOMPARE(app.startText(), "n_3");
    }

    void aKindWithoutAKitIsOnEveryPage() {
        Driver app(doubling());
        app.click("Compare");
        QCOMPARE(app.findAll("State of this step").size(), 2);
        QCOMPARE(stateShown(app), app.startText());
        showEnd(app, Page::Compare);
        VERIFY_CONTAINS(app.find("Counters").accessibleDescription(), "Solved");
        showEnd(app, Page::Heuristics);
        VERIFY_CONTAINS(app.shownText(), "Admissible");
        // Zero is weakest at 6, which is furthest from the goal: doubling it would go past 10.
        QCOMPARE(app.find("States").accessibleDescription(), "n_6, n_7, n_8, n_9, n_10");
        showEnd(app, Page::Practice);
        QCOMPARE(app.window.page().error(), QString());
        showEnd(app, Page::Explore);
        app.window.setPresenting(true);
        app.settle();
        QCOMPARE(app.findAll("State of this step").size(), 1);
    }

    void theFurtherKindsAreSolvedAndAudited_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("moves");
        QTest::newRow("jugs") << "jugs 5,3 --goal 4" << 6;
        QTest::newRow("river") << "river 3,3,2" << 11;
        QTest::newRow("pancakes") << "pancakes 3,1,4,2" << 4;
        QTest::newRow("tree") << "tree 3,4" << 4;
    }

    void theFurtherKindsAreSolvedAndAudited() {
        QFETCH(QString, words);
        QFETCH(int, moves);
        Driver app(words);
        for (const Page page : {Page::Explore, Page::Compare}) {
            showEnd(app, page);
            QVERIFY(!app.window.grab().isNull());
            QVERIFY(app.window.player().moment().solution() != nullptr);
            QCOMPARE(app.window.player().moment().solution()->path.size(), moves + 1U);
        }
        showEnd(app, Page::Heuristics);
        VERIFY_CONTAINS(app.shownText(), "Admissible");
        app.click("Open in Explore");
        QCOMPARE(app.window.document().page(), Page::Explore);
    }

    void differentStatesLookDifferent() {
        for (const char* words : {"jugs 5,3", "river 3,3,2", "river 9,9,4", "pancakes 3,1,4,2"}) {
            const ProblemPtr problem = problemFrom(words);
            QList<QImage> images{drawn(problem, problem->start())};
            for (const Transition& move : problem->successors(problem->start(), Order::Forward)) {
                QVERIFY2(!images.contains(drawn(problem, move.state)), words);
                images << drawn(problem, move.state);
            }
            QVERIFY(images.size() > 2);
        }
    }

    void sizesAndGoalsAreEditedAndUndone() {
        Driver app("jugs 5,3 --goal 4");
        app.type("Sizes", "8 5 3");
        QCOMPARE(app.find<QLineEdit>("Sizes").text(), "8,5,3");
        QCOMPARE(app.find<QLineEdit>("Goal").text(), "4");
        app.type("From", "8, 0, 0");
        app.type("Goal", "1");
        QCOMPARE(stateShown(app), "8,0,0");
        VERIFY_CONTAINS(app.shownText(), "Goal: 1 litre in any jug");
        QCOMPARE(app.window.document().history().past().size(), 3U);
        app.undoAll();
        QCOMPARE(app.find<QLineEdit>("Sizes").text(), "5,3");
        QCOMPARE(app.find<QLineEdit>("Goal").text(), "4");
    }

    void theTreesGoalStaysWhileItExists() {
        Driver app("tree 2,3");
        app.type("Depth", "4");
        QCOMPARE(app.find<QLineEdit>("Goal").text(), "31");
        app.type("Goal", "20");
        app.type("Branching", "3");
        QCOMPARE(app.find<QLineEdit>("Goal").text(), "20");
        app.type("Depth", "2");
        QCOMPARE(app.find<QLineEdit>("Goal").text(), "13");
    }

    void badValuesAreRefused_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("size") << "jugs 5,3" << "Sizes" << "5,0" << "A jug holds 1 to 999 litres, not 0.";
        QTest::newRow("start") << "jugs 5,3" << "From" << "6,0" << "is no state of these jugs";
        QTest::newRow("two numbers") << "river 3,3,2" << "Seats" << "2,3" << "is more than one number";
        QTest::newRow("stack") << "pancakes 2,1" << "Stack" << "1,2,4" << "3 is missing";
        QTest::newRow("goal") << "tree 2,2" << "Goal" << "8" << "1 to 7";
    }

    void badValuesAreRefused() {
        QFETCH(QString, words);
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, reason);
        Driver app(words);
        const QString before = app.find<QLineEdit>(field).text();
        app.type(field, text);
        VERIFY_CONTAINS(app.shownText(), reason);
        QCOMPARE(app.find<QLineEdit>(field).text(), text);
        QVERIFY(app.window.document().history().past().empty());
        app.press(Qt::Key_Escape);
        QCOMPARE(app.find<QLineEdit>(field).text(), before);
        QVERIFY(!app.shownText().contains(reason));
    }

    void tikzShowsWhatTheAlgorithmKeeps_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("onMap");
        QTest::addColumn<QString>("inTree");
        // Bucharest is the second node taken; Sibiu has the limit 447, as in the book.
        QTest::newRow("backward") << "bidirectional" << 2 << "circle, expanded backward, goal"
                                  << "corners, expanded backward";
        QTest::newRow("limit") << "rbfs" << 4 << "\\draw[route]" << "{limit 447}";
        QTest::newRow("cut") << "beam" << 1 << "circle, dropped" << "corners, dropped";
    }

    void tikzShowsWhatTheAlgorithmKeeps() {
        QFETCH(QString, algorithm);
        QFETCH(int, step);
        QFETCH(QString, onMap);
        QFETCH(QString, inTree);
        Driver app("romania --algorithm " + algorithm);
        app.press(Qt::Key_Right, {}, step);
        VERIFY_CONTAINS(problemTikz(app.window.player().moment(), {}), onMap);
        VERIFY_CONTAINS(treeTikz(app.window.player().moment(), {}), inTree);
    }

    void aProblemIsCopiedWholeAndASubjectPasted() {
        Driver app("jugs 7,2 --goal 3");
        app.trigger("Copy");
        const QString copied = QApplication::clipboard()->text();
        QApplication::clipboard()->setText("9 4");
        app.trigger("Paste");
        QCOMPARE(app.find<QLineEdit>("Sizes").text(), "9,4");
        app.type("Goal", "6");
        QApplication::clipboard()->setText(copied);
        app.trigger("Paste");
        QCOMPARE(app.find<QLineEdit>("Sizes").text(), "7,2");
        QCOMPARE(app.find<QLineEdit>("Goal").text(), "3");
    }
};

SEARCHLAB_TEST(KitsTest);
#include "kits_test.moc"
