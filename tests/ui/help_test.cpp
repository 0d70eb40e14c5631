#include "core/text/text_file.hpp"
#include "core/wording/glossary.hpp"
#include "tests/ui/driver.hpp"
#include "ui/shell/help/term_tips.hpp"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QTextBrowser>
#include <QToolTip>

namespace searchlab::testing {

class HelpTest : public QObject {
    Q_OBJECT

    static QString termIn(const QString& text, const QString& pointedAt) {
        const GlossaryEntry* entry = glossaryEntryAt(text, text.indexOf(pointedAt));
        return entry != nullptr ? entry->term : QString();
    }

private slots:
    void theLongestWholeSpellingWins() {
        QCOMPARE(termIn("Graph search, reopen", "open"), "reopen");
        QCOMPARE(termIn("a Depth-first search", "Depth"), "depth-first search (DFS)");
        QCOMPARE(termIn("IDA* wins", "A*"), "IDA*");
        QCOMPARE(termIn("g + w × h", "w"), "w");
        QCOMPARE(termIn("Took G with care", "G"), "");
        QCOMPARE(termIn("Took G with care", "w"), "");
        for (const GlossaryEntry& entry : glossary()) {
            for (const QString& spelling : entry.spellings) {
                QCOMPARE(termIn(spelling, spelling), entry.term);
            }
        }
    }

    void aTermExplainsItselfWhereItIsPainted() {
        Driver app;
        const auto labels = app.window.findChildren<QLabel*>();
        QLabel& counters = **std::ranges::find_if(
            labels, [](const QLabel* label) { return label->text().contains("Generated"); });
        QStringList met;
        for (QPoint point(0, counters.height() / 2); point.x() < counters.width(); point.rx() += 5) {
            const GlossaryEntry* entry = termPaintedAt(counters, point);
            if (entry != nullptr && !met.contains(entry->term)) {
                met << entry->term;
                QHelpEvent pointing(QEvent::ToolTip, point, counters.mapToGlobal(point));
                QApplication::sendEvent(&counters, &pointing);
                VERIFY_CONTAINS(QToolTip::text(), entry->meaning);
            }
        }
        QToolTip::hideText();
        QCOMPARE(met, (QStringList{"expanded", "generated", "frontier"}));
    }

    void everyPageOfTheManualOpens() {
        Driver app;
        app.trigger("Glossary");
        const auto& text = app.find<QTextBrowser>("Glossary");
        VERIFY_CONTAINS(text.toPlainText(), "dominates: One heuristic");
        auto& contents = app.find<QListWidget>("Contents");
        for (int row = 0; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            QCOMPARE(text.accessibleName(), contents.item(row)->text());
            QVERIFY(text.toPlainText().size() > 500);
        }
        contents.setCurrentRow(0);
        emit app.find<QTextBrowser>("Guide").anchorClicked(QUrl("shortcuts.md"));
        VERIFY_CONTAINS(app.find<QTextBrowser>("Keys").toPlainText(), "Ctrl+PgDown");
    }

    void everyShortcutIsListed() {
        const Driver app;
        const QString listed = readTextFile(":/docs/shortcuts.md");
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            const QString key = action->shortcut().toString();
            const bool isOfProblem = key.startsWith("Alt+") && key.back().isDigit();
            QVERIFY2(listed.contains(isOfProblem ? "Alt+1 to Alt+9" : key), qPrintable(key));
        }
    }
};

SEARCHLAB_TEST(HelpTest);

} // namespace searchlab::testing

#include "help_test.moc"
