#include "tests/ui/driver.hpp"
#include "ui/controls/number_fields.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScopeGuard>

namespace searchlab::testing {

class RunControlsTest : public QObject {
    Q_OBJECT

    static const RunSpec& runOf(Driver& app) { return app.window.document().runs().front(); }
    static Rules rulesOf(Driver& app) { return resolveRules(runOf(app), *app.window.document().problem()); }

    static QMenu& filledRulesMenu(Driver& app) {
        auto& menu = *app.find("Rules").findChild<QMenu*>();
        emit menu.aboutToShow();
        return menu;
    }

    /// Null if the menu does not offer it.
    static QAction* entry(const QMenu& menu, const QString& text) {
        for (QAction* action : menu.findChildren<QAction*>()) {
            if (action->text().contains(text) && action->isVisible()) {
                return action;
            }
        }
        return nullptr;
    }

    static void typeWithoutEnter(QAbstractSpinBox& field, const QString& text) {
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
    }

private slots:
    void settingsSurviveEveryOtherAlgorithm() {
        Driver app("romania --duplicates closed --goal-test generate --weight 2 --heuristic zero");
        const RunSpec before = runOf(app);
        for (const char* algorithm : {"Iterative deepening", "IDA*", "Breadth-first", "A*"}) {
            app.choose("Algorithm", algorithm);
        }
        QCOMPARE(runOf(app), before);
    }

    void aPresetForgetsSuspendedSettings() {
        Driver app("romania --duplicates closed");
        app.choose("Algorithm", "Iterative deepening");
        entry(filledRulesMenu(app), "Python code")->trigger();
        app.choose("Algorithm", "A*");
        QCOMPARE(rulesOf(app).duplicates, Duplicates::Reached);
    }

    void theMenuOffersTheProblemsOwnOrders() {
        Driver graph("romania");
        QVERIFY(entry(filledRulesMenu(graph), "North") == nullptr);
        entry(filledRulesMenu(graph), "last listed")->trigger();
        QCOMPARE(rulesOf(graph).order, Order::ListedReverse);

        Driver maze("grid maze --rules cs188");
        QVERIFY(entry(filledRulesMenu(maze), "last listed") == nullptr);
        QVERIFY(entry(filledRulesMenu(maze), "North")->isChecked());
    }

    void aWeightReadsTheSameInEveryLocale() {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        for (const char* locale : {"en_US", "de_DE", "ar_EG"}) {
            QLocale::setDefault(QLocale(locale));
            Driver app;
            for (const auto& [text, weight] : {std::pair("1.5", 1.5),
                                               {"2,5", 2.5},
                                               {"1,250", 1.25},
                                               {"1,000.5", 1.25},
                                               {"1000", 1000.0}}) {
                app.type("Weight", text);
                QCOMPARE(runOf(app).weight, weight);
            }
        }
    }

    void aTypedWeightCountsOnceTheFocusLeaves() {
        Driver app;
        auto& field = app.find<QAbstractSpinBox>("Weight");
        typeWithoutEnter(field, "1,5");
        QCOMPARE(runOf(app).weight, 1);
        const QMenu& menu = filledRulesMenu(app);
        field.clearFocus();
        QCOMPARE(runOf(app).weight, 1.5);
        QVERIFY(!field.findChild<QLineEdit*>()->isModified());
        entry(menu, "never expand")->trigger();
        QCOMPARE(runOf(app).weight, 1.5);
    }

    void everyAlgorithmIsOfferedWithOnlyItsOwnFields() {
        Driver app;
        app.window.resize(1280, 720);
        for (const AlgorithmRow& row : algorithms()) {
            auto& chooser = app.find<QComboBox>("Algorithm");
            emit chooser.activated(chooser.findText(row.title));
            app.settle();
            QCOMPARE(runOf(app).algorithm, row.value);
            QCOMPARE(app.findAll("Weight").size(), row.takes.weight ? 1 : 0);
            QCOMPARE(app.findAll("Limit").size(), row.takes.limit ? 1 : 0);
            QCOMPARE(app.findAll("Width").size(), row.takes.width ? 1 : 0);
            QCOMPARE(entry(filledRulesMenu(app), "Test for the goal") != nullptr, row.takes.goalTest);
            QVERIFY(app.window.minimumSizeHint().width() <= 1280);
        }
    }

    void theArrowKeysPassOverTheGroupsNames() {
        Driver app("romania --algorithm greedy");
        app.find("Algorithm").setFocus();
        app.press(Qt::Key_Up);
        QCOMPARE(runOf(app).algorithm, Algorithm::Bidirectional);
    }

    void aLimitCanBeTypedAndTakenAway() {
        Driver app("romania --algorithm dls");
        app.type("Limit", "5");
        QCOMPARE(rulesOf(app).limit, 5);
        app.type("Limit", "inf");
        QCOMPARE(app.find<QAbstractSpinBox>("Limit").text(), "limit 3");
        app.type("Limit", "5");
        app.choose("Algorithm", "Branch");
        QCOMPARE(app.find<QAbstractSpinBox>("Limit").text(), "limit ∞");
        app.type("Limit", "420,5");
        QCOMPARE(rulesOf(app).limit, 420.5);
        app.type("Limit", " ");
        QCOMPARE(rulesOf(app).limit, infinity);
        app.choose("Algorithm", "Beam");
        app.type("Width", "4");
        app.type("Width", "0");
        QCOMPARE(rulesOf(app).width, 4U);
    }

    void aFractionIsNoWholeNumber() {
        WholeNumberField field;
        field.setValue(7);
        for (const auto& [text, value] : {std::pair("1.5", 7), {"1,5", 7}, {"15", 15}}) {
            typeWithoutEnter(field, text);
            QTest::keyClick(&field, Qt::Key_Return);
            QCOMPARE(field.value(), value);
        }
    }
};

SEARCHLAB_TEST(RunControlsTest);

} // namespace searchlab::testing

#include "run_controls_test.moc"
