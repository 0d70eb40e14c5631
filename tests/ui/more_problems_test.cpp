#include "core/io/problem_reader.hpp"
#include "tests/ui/work_fixture.hpp"
#include "ui/pages/present/slides_pdf.hpp"

#include <QApplication>
#include <QMenu>
#include <QPushButton>
#include <QXmlStreamReader>

namespace searchlab::testing {

/// The window's files and exports know no problem and no algorithm, so they must work for each.
class MoreProblemsTest : public WorkFixture {
    Q_OBJECT

    static QString problemOf(Driver& app) { return problemAsText(*app.window.document().problem()); }

    static void verifyExports(Driver& app) {
        const OnScreen shown = app.window.onScreen();
        const auto bytesOf = [](const ExportWork& work) { return work({}).encode([] { QTest::qWait(1); }); };
        const auto steps = static_cast<qsizetype>(app.window.player().frame().step);
        for (const auto figure : {exportProblem, exportTree}) {
            QVERIFY(!QImage::fromData(bytesOf(figure(shown, FileFormat::Png))).allGray());
            QCOMPARE(bytesOf(figure(shown, FileFormat::Pdf)).count("/Type /Page\n"), 1);
            VERIFY_CONTAINS(QString(bytesOf(figure(shown, FileFormat::Tex))), "\\node");
            const QByteArray svg = bytesOf(figure(shown, FileFormat::Svg));
            VERIFY_CONTAINS(QString(svg), QString("%1.").arg(steps));
            QXmlStreamReader reader(svg);
            while (!reader.atEnd()) {
                reader.readNext();
            }
            QVERIFY(!reader.hasError());
        }
        VERIFY_CONTAINS(QString(bytesOf(exportTable(shown, FileFormat::Csv, unlimited))),
                        QString("\n%1,").arg(steps));
        QVERIFY(bytesOf(exportChart(shown, *shown.charts().at(0), FileFormat::Csv)).count('\n') > steps);
        QCOMPARE(bytesOf(exportSlides(shown, FileFormat::Pdf)).count("/Type /Page\n"), steps + 1);
    }

private slots:
    void theMoreTabShowsWhichIsOpen() {
        Driver app;
        QString label = "More";
        for (const char* kind : {"jugs", "river", "pancakes", "tree"}) {
            const QString title = problemKindNamed(kind).title;
            app.click(label);
            auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
            const QList<QAction*> actions = menu.actions();
            QCOMPARE(actions.size(), 5);
            menu.setActiveAction(*std::ranges::find(actions, title, &QAction::text));
            QTest::keyClick(&menu, Qt::Key_Return);
            app.settle();
            QCOMPARE(app.window.document().problem()->kind(), kind);
            label = "More: " + title;
            const auto& tab = app.find<QAbstractButton>(label);
            QVERIFY(tab.isChecked() && !app.find<QAbstractButton>("Romania").isChecked());
            QCOMPARE(tab.width(), tab.sizeHint().width());
        }
        app.undoAll();
        QVERIFY(app.find<QAbstractButton>("Romania").isChecked());
        QVERIFY(!app.find<QAbstractButton>("More").isChecked());
    }

    void theLessonsMenuFitsAProjector() {
        const Driver app;
        QVERIFY(app.find<QPushButton>("Lessons").menu()->sizeHint().height() <= 640);
    }

    void savedRecoveredAndExported_data() {
        QTest::addColumn<QString>("words");
        for (const char* words :
             {"jugs 4,3 --goal 2 --algorithm bidirectional", "river 2,2,2 --algorithm dls --limit 6",
              "pancakes 3,1,4,2 --algorithm rbfs", "tree 2,2 --algorithm branch-and-bound",
              "romania --algorithm beam --width 1",
              "romania --from Iasi --to Fagaras --algorithm hill-climbing",
              "tiles 123405786 --algorithm bidirectional-astar"}) {
            QTest::newRow(words) << words;
        }
    }

    void savedRecoveredAndExported() {
        QFETCH(const QString, words);
        QString problem;
        QString moved;
        {
            Driver crashing(words);
            start(crashing);
            problem = problemOf(crashing);
            crashing.press(Qt::Key_End);
            verifyExports(crashing);
            QVERIFY(crashing.window.files().saveAs(lessonPath()));
            Document& document = crashing.window.document();
            const Problem& first = *document.problem();
            document.setProblem(first.withStart(first.successors(first.start(), Order::Forward).at(0).state),
                                {});
            moved = crashing.startText();
            document.undo();
            QCOMPARE(crashing.window.files().caption(), "week3.searchlab");
            document.redo();
            QTRY_VERIFY_WITH_TIMEOUT(!storedText("*.searchlab").isEmpty(), 30'000);
        }
        Driver app;
        user_->answers << "Recover" << "Discard";
        start(app);
        QCOMPARE(app.startText(), moved);
        QVERIFY(app.window.document().run() == runFrom(words));
        app.window.files().open(FileToOpen::onDisk(lessonPath()));
        app.settle();
        QCOMPARE(problemOf(app), problem);
        QVERIFY(app.window.document().run() == runFrom(words));
        QVERIFY(app.window.player().isAtEnd());
    }
};

SEARCHLAB_TEST(MoreProblemsTest);

} // namespace searchlab::testing

#include "more_problems_test.moc"
