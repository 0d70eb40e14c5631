#include "tests/ui/driver.hpp"
#include "ui/controls/sentence_view.hpp"
#include "ui/problems/working_label.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/text_table.hpp"

using namespace searchlab;
using namespace searchlab::testing;

class LegibilityTest : public QObject {
    Q_OBJECT

    static QRect areaOf(const QWidget& widget) {
        return {widget.mapTo(widget.window(), QPoint()), widget.size()};
    }

    static QHash<QWidget*, QRect> controlsOf(const Driver& app) {
        QHash<QWidget*, QRect> areas;
        for (QWidget* widget : app.window.findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->inherits("QAbstractButton") ||
                                        widget->inherits("QComboBox") || widget->inherits("QLineEdit"))) {
                areas[widget] = areaOf(*widget);
            }
        }
        return areas;
    }

    template <class Kind>
    static Kind& onlyVisible(const Driver& app) {
        for (QWidget* widget : app.window.findChildren<QWidget*>()) {
            if (auto* found = dynamic_cast<Kind*>(widget); found != nullptr && found->isVisible()) {
                return *found;
            }
        }
        throw std::runtime_error("There is none in sight");
    }

    /// The smallest rectangle round the pixels of that colour.
    static QRect extentOf(const QColor& colour, QWidget& widget) {
        const QImage picture = widget.grab().toImage();
        QRect extent;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                extent |= picture.pixel(x, y) == colour.rgb() ? QRect(x, y, 1, 1) : QRect();
            }
        }
        return extent;
    }

private slots:
    void namesHaveTheColoursOfTheirRoles() {
        Driver app("romania");
        app.press(Qt::Key_Right, Qt::NoModifier, 4);
        auto& sentence = onlyVisible<SentenceView>(app);
        QCOMPARE(sentence.text(), "Expanded Fagaras: its f = 239 + 176 = 415 was lowest. Added Bucharest. "
                                  "Dropped Sibiu: 338 is no better than 140.");
        const QRect current = extentOf(theme().current, sentence);
        QVERIFY(!current.isEmpty() && current.right() < extentOf(theme().frontier, sentence).left());
        QVERIFY(areaOf(sentence).bottom() + 3 < areaOf(app.find("Play")).top());
    }

    void boardsArePictures() {
        Driver app("tiles 1,2,3,4,5,6,7,8,9,0,10,12,13,14,11,15");
        app.press(Qt::Key_Right);
        constexpr int fourLegibleRows = 4 * 13;
        auto& sentence = onlyVisible<SentenceView>(app);
        VERIFY_CONTAINS(sentence.text(), "the boards made by moving the blank up, left, right or down");
        QVERIFY(extentOf(theme().frontier, sentence).height() >= fourLegibleRows);
        auto& list = app.find<TextTable>("Frontier list");
        QVERIFY(list.rowHeight(0) >= fourLegibleRows);
        QVERIFY(extentOf(theme().frontier, *list.viewport()).left() < 20);
    }

    void aLabelIsElidedRatherThanShrunkTooFar() {
        FittedLabel label(17, 20);
        label.setText("A sentence that is far too long for a narrow label");
        label.resize(1000, 24);
        QCOMPARE(label.fit().text, label.text());
        label.resize(150, 24);
        QCOMPARE(label.fit().font.pixelSize(), 13);
        QVERIFY(label.fit().text.startsWith("A sentence") && label.fit().text.endsWith("…"));
    }

    void aSumThatDoesNotFitKeepsItsResult() {
        const Working working{.value = 20, .sum = "1" + QString(" + 1").repeated(19) + " = 20"};
        WorkingLabel label(16, 20);
        label.resize(1000, 24);
        label.setWorking(&working);
        QVERIFY(label.text().startsWith("h = 1 + 1"));
        label.resize(100, 24);
        label.show();
        QTRY_COMPARE(label.fit().text, "h = 20");
    }

    void aCalloutCoversNoControl() {
        for (const char* words : {"romania", "grid maze 7x7 1", "tiles 3x3"}) {
            Driver app(words);
            app.window.complain(QString("Something is wrong. ").repeated(8));
            for (const QSize size : {QSize(1280, 720), QSize(900, 600)}) {
                app.window.resize(size);
                app.settle();
                const auto isClear = [&] {
                    const QRect callout = areaOf(onlyVisible<Callout>(app));
                    return app.window.rect().contains(callout) &&
                           std::ranges::none_of(controlsOf(app).values(),
                                                [&](const QRect& area) { return area.intersects(callout); });
                };
                QTRY_VERIFY2(isClear(), words);
            }
        }
    }

    void aNoticeMovesNoControl() {
        const auto check = [](const char* words, Qt::Key key, int times, const char* button) {
            Driver app(words);
            const QHash<QWidget*, QRect> before = controlsOf(app);
            app.press(key, Qt::NoModifier, times);
            const QRect offered = areaOf(app.find(button));
            const QHash<QWidget*, QRect> after = controlsOf(app);
            for (const auto& [control, area] : before.asKeyValueRange()) {
                QVERIFY2(after.value(control, area).top() == area.top() && !area.intersects(offered),
                         qPrintable(control->accessibleName()));
            }
        };
        check("romania --algorithm dfs --rules tree", Qt::Key_Right, 4, "Use graph search");
        check("romania --algorithm ids", Qt::Key_End, 1, "Play solution");
        check("grid maze 7x7 1", Qt::Key_End, 1, "Play solution");
    }
};

SEARCHLAB_TEST(LegibilityTest);
#include "legibility_test.moc"
