#include "core/io/lesson/markdown.hpp"
#include "tests/ui/work_fixture.hpp"
#include "ui/widgets/markdown.hpp"

#include <QApplication>
#include <QDesktopServices>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolTip>

namespace searchlab::testing {

class NotesTest : public WorkFixture {
    Q_OBJECT

    static Lesson lessonWithNotes(const QString& notes) {
        return {{}, {{.notes = notes, .problem = problemFrom("romania"), .runs = {{}}}}};
    }

    QList<QUrl> opened_;

public slots:
    void browse(const QUrl& link) { opened_ << link; }

private slots:
    void plainNotesOfVersionOneReadAsTheyDid() {
        const QStringList pieces{"A*",    "*",  "**",   "_",   "`",  "[a](b)", "<b>",  "<http://a.b>",
                                 "&amp;", "\\", "#",    "1.",  "2)", "- ",     "    ", " ",
                                 " ",     "\n", "\n\n", "===", "x",  ">",      "!",    "(",
                                 "~~~",   "+",  "÷",    "“",   ","};
        Random random(11);
        for (int round = 0; round < 4000; ++round) {
            QString plain;
            for (int count = 0; count < 1 + round % 9; ++count) {
                plain += pieces[static_cast<qsizetype>(random.below(pieces.size()))];
            }
            const QString markdown = markdownOfPlainText(plain);
            QTextDocument shown;
            setNotesOf(shown, markdown);
            QVERIFY2(shown.toPlainText().simplified() == plain.simplified(),
                     qPrintable(plain + " as " + markdown + " reads " + shown.toPlainText()));
            QCOMPARE(plainTextOfMarkdown(markdown), plain);
        }
        QCOMPARE(markdownOfPlainText("A* beats IDA*, and 2 * 3 < 7"), "A* beats IDA*, and 2 * 3 < 7");
    }

    void markdownIsShownAndHtmlStaysText() {
        Driver app(lessonWithNotes("**Ask** <b>why</b>\nnow\n\n- one\n- two\nand more"));
        const QTextDocument& shown = *app.find<QTextBrowser>("Notes").document();
        QCOMPARE(shown.toPlainText(), "Ask <b>why</b>\nnow\none\ntwo\nand more");
        QCOMPARE(shown.blockCount(), 3);
        QCOMPARE(shown.begin().begin().fragment().charFormat().fontWeight(), QFont::Bold);
        QVERIFY(shown.lastBlock().textList() != nullptr);
    }

    void noPictureIsLoaded() {
        const QString path = folder_->filePath("red.png");
        QImage red(60, 60, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(path));
        Driver app(lessonWithNotes(QString("![a plot](%1)![b](file://%1) <img src=\"%1\">").arg(path)));
        for (const bool isPresenting : {false, true}) {
            app.window.setPresenting(isPresenting);
            auto& notes = app.find<QTextBrowser>("Notes");
            QVERIFY2(notes.toPlainText().startsWith("[picture: a plot][picture: b] <img"),
                     qPrintable(notes.toPlainText()));
            QVERIFY(!notes.toPlainText().contains(QChar::ObjectReplacementCharacter));
        }
    }

    void aLinksTitleIsNoTip() {
        Driver app(lessonWithNotes("[xyz xyz](https://example.org \"<h1>markup</h1>\")"));
        QWidget& text = *app.find<QTextBrowser>("Notes").viewport();
        QHelpEvent pointing(QEvent::ToolTip, {15, 8}, text.mapToGlobal(QPoint(15, 8)));
        QApplication::sendEvent(&text, &pointing);
        QVERIFY(!QToolTip::text().contains("markup"));
    }

    void noLinkOpensUnasked() {
        for (const char* scheme : {"https", "file"}) {
            QDesktopServices::setUrlHandler(scheme, this, "browse");
        }
        Driver web(lessonWithNotes("[the book](https://example.org/book)"));
        web.clickAt(*web.find<QTextBrowser>("Notes").viewport(), {15, 8});
        VERIFY_CONTAINS(user_->questions.value(0), "https://example.org/book");
        QVERIFY(opened_.isEmpty());
        user_->answers = {"Open"};
        web.clickAt(*web.find<QTextBrowser>("Notes").viewport(), {15, 8});
        QCOMPARE(std::exchange(opened_, {}), QList{QUrl("https://example.org/book")});

        web.window.document().open(lessonWithNotes("[the book](file:///book.sh)"));
        web.clickAt(*web.find<QTextBrowser>("Notes").viewport(), {15, 8});
        VERIFY_CONTAINS(user_->questions.last(), "Only web addresses");
        QVERIFY(opened_.isEmpty());
        for (const char* scheme : {"https", "file"}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }
};

SEARCHLAB_TEST(NotesTest);

} // namespace searchlab::testing

#include "notes_test.moc"
