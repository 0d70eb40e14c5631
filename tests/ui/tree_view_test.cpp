#include "core/playback/timeline.hpp"
#include "tests/ui/driver.hpp"
#include "tests/ui/ink.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/tree/rounds_view.hpp"
#include "ui/views/tree/tree_view.hpp"

namespace searchlab::testing {

class TreeViewTest : public QObject {
    Q_OBJECT

    static void show(SearchView& view, const QString& words, std::uint64_t step) {
        const ProblemPtr problem = problemFrom(words);
        view.present({problem, std::make_shared<Snapshot>(
                                   Timeline::open(problem, runFrom(words), {})->snapshot(step))});
    }

    /// The words that are wholly in sight.
    static QStringList wordsOn(QWidget& view) {
        QStringList words;
        for (const Ink::Text& text : Ink(view).texts) {
            if (QRectF(view.rect()).contains(text.box)) {
                words << text.text;
            }
        }
        return words;
    }

    static bool holds(const TreeView& tree, const QRectF& area) {
        const QRectF onScreen(tree.toScreen(area.topLeft()), tree.toScreen(area.bottomRight()));
        return !area.isNull() && QRectF(tree.rect()).adjusted(-1, -1, 1, 1).contains(onScreen);
    }

private slots:
    /// Russell and Norvig's figure of A* on Romania, after Fagaras.
    void romaniaFillsALargeViewAndShowsWhatWasDropped() {
        TreeView tree(statePictureOf);
        tree.resize(810, 500);
        show(tree, "romania", 4);
        const QStringList words = wordsOn(tree);
        for (const char* word :
             {"0+366=366", "239+176=415", "450+0=450", "338+253=591", "1", "2", "3", "4"}) {
            QVERIFY2(words.contains(word), word);
        }
        QCOMPARE(words.count("Sibiu"), 2);
        QRectF inked;
        for (const Ink::Text& text : Ink(tree).texts) {
            inked |= text.box;
            QVERIFY(text.size >= 15);
        }
        QVERIFY(inked.width() > 0.85 * tree.width() && inked.height() > 0.8 * tree.height());
        QStringList legend;
        std::ranges::transform(tree.legend(), std::back_inserter(legend), &LegendEntry::name);
        QCOMPARE(legend.join("; "),
                 "goal; frontier; expanded, in order; this step; dropped; so far + estimate");
    }

    void theRootIsInSightAtStepFiveOfTheEightPuzzle() {
        Driver app;
        app.click("Sliding tiles");
        app.press(Qt::Key_Right, {}, 5);
        auto& tree = app.find<TreeView>("Search tree");
        tree.resetCamera(); // ends its glide
        QVERIFY(holds(tree, tree.picture().root() | tree.picture().focus()));
        QVERIFY(wordsOn(tree).filter("the root").isEmpty());
    }

    /// The book's board is 26 moves from its goal.
    void aDeepTreeKeepsAStandInForItsRoot() {
        TreeView tree(statePictureOf);
        tree.resize(520, 450);
        show(tree, "tiles 724506831 --goal blank-first", 1'000'000);
        QVERIFY(wordsOn(tree).contains("the root, 26 levels above"));
        QVERIFY(holds(tree, tree.picture().focus()));
    }

    void noPrintIsSmallOrOverprinted() {
        TreeView tree(statePictureOf);
        for (const char* words :
             {"romania --algorithm bidirectional", "romania --algorithm rbfs", "romania --algorithm ids",
              "romania --algorithm beam", "tiles 152403786 --algorithm bfs", "tree 3,3 --algorithm dfs"}) {
            for (const QSize size : {QSize(350, 450), QSize(830, 480)}) {
                for (const std::uint64_t step : {2, 5, 12}) {
                    tree.resize(size);
                    show(tree, words, step);
                    const Ink ink(tree);
                    const bool hasBand = !ink.words().filter("root").isEmpty(); // it covers what is under it
                    for (const Ink::Text& text : ink.texts) {
                        const auto meets = [&](const Ink::Text& other) {
                            return other.box.intersects(text.box);
                        };
                        QVERIFY2(text.size >= 13 && (hasBand || std::ranges::count_if(ink.texts, meets) <= 1),
                                 qPrintable(QString("%1 at %2: %3").arg(words).arg(step).arg(text.text)));
                    }
                }
            }
        }
    }

    void theMeetingLineCrossesNoNode() {
        TreeView tree(statePictureOf);
        tree.resize(2400, 900);
        for (const char* route :
             {"--from Arad", "--from Timisoara --to Fagaras", "--from Oradea --to Craiova"}) {
            show(tree, QString("romania --algorithm bidirectional ") + route, 99);
            const Ink ink(tree);
            // It is the one green stroke that spans both trees.
            const auto span = [](const Ink::Shape& shape) {
                return shape.colour == theme().goal ? shape.box.width() : 0;
            };
            const Ink::Shape& line = *std::ranges::max_element(ink.shapes, {}, span);
            QVERIFY(ink.words().count("they meet") == 2 && span(line) > 0);
            for (const Ink::Text& text : ink.texts) {
                QVERIFY2(!line.area.intersects(text.box), qPrintable(text.text));
            }
        }
    }

    /// Sibiu's children include Arad again, as in the book's figure of tree search.
    void treeSearchKeepsExpandedCitiesExpanded() {
        const ProblemPtr problem = problemFrom("romania");
        const auto timeline = Timeline::open(problem, runFrom("romania --duplicates none"), {});
        const auto markOf = [&](const char* city, std::uint64_t step) -> Mark {
            return timeline->snapshot(step).marks[problem->stateNamed(city)[0]];
        };
        QCOMPARE(markOf("Arad", 1), (Mark{.role = Role::Expanded, .h = 366, .order = 1}));
        QCOMPARE(markOf("Arad", 2), (Mark{.role = Role::Expanded, .h = 366, .order = 1, .waitsAgain = true}));
        QCOMPARE(markOf("Sibiu", 4).role, Role::Expanded);
        QCOMPARE(markOf("Oradea", 4).role, Role::Waiting);
    }

    void everyRoundCanBeBroughtIntoSight() {
        RoundsView view;
        view.resize(660, 104);
        show(view, "tree 1,30 --algorithm ids", 10'000);
        QSet<QString> seen;
        for (int press = 0; press < 31; ++press) {
            for (const QString& word : wordsOn(view).filter("depth")) {
                seen << word;
            }
            QTest::keyClick(&view, Qt::Key_Left, Qt::AltModifier);
        }
        QCOMPARE(seen.size(), 31);
        QVERIFY(wordsOn(view).contains("depth ≤ 0"));
        QTest::mouseClick(&view, Qt::LeftButton, {}, {650, 50});
        QVERIFY(!wordsOn(view).contains("depth ≤ 0"));
    }

    void aLegendWrapsRatherThanShrinks() {
        TreeView tree(statePictureOf);
        show(tree, "romania", 4);
        Legend legend;
        legend.setEntries(tree.legend());
        legend.resize(300, legend.heightForWidth(300));
        QCOMPARE(wordsOn(legend).size(), 7); // six names, and g+h=f
        QVERIFY(
            std::ranges::all_of(Ink(legend).texts, [](const Ink::Text& text) { return text.size >= 13; }));
    }
};

SEARCHLAB_TEST(TreeViewTest);

} // namespace searchlab::testing

#include "tree_view_test.moc"
