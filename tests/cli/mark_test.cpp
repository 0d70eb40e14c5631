#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class MarkTest : public QObject {
    Q_OBJECT

private slots:
    void aRightAnswerPasses() {
        const Printed printed =
            cli(R"(mark romania --answer "arad, sibiu, rimnicu vilcea, fagaras, pitesti" --format json)");
        QCOMPARE(printed.exitCode, 0);
        QCOMPARE(printed.json()["correct"], true);
        QVERIFY(printed.json()["first_wrong_step"].isNull() && printed.json()["expected"].isNull());
    }

    void aWrongAnswerFailsInEveryFormat() {
        const QString command = R"(mark romania --answer "Arad; Sibiu; Fagaras; Bucharest")";
        const Printed printed = cli(command + " --format json");
        QCOMPARE(printed.exitCode, 1);
        QCOMPARE(printed.json()["correct"], false);
        QCOMPARE(printed.json()["first_wrong_step"], 3);
        QCOMPARE(printed.json()["expected"], "Rimnicu Vilcea");
        VERIFY_CONTAINS(printed.json()["explanation"].toString(), "413 against 415");
        QCOMPARE(cli(command + ' ' + printed.json()["right_under"][0].toString()).exitCode, 0);
        VERIFY_CONTAINS(cli(command).output, "Wrong. Step 3 takes Rimnicu Vilcea, not Fagaras.");
        VERIFY_CONTAINS(cli(command + " --format csv").output, "false,3,Rimnicu Vilcea,");
    }

    void whatTracePrintsIsRight() {
        for (const QString search : {"twiddle 423761589", "tiles 152403786 --algorithm idastar",
                                     "grid city --moves 8", "romania --algorithm dfs --rules cs188"}) {
            QStringList states;
            for (const auto& step : cli("trace " + search + " --format json").json().array()) {
                states << step.toObject()["state"].toString();
            }
            QCOMPARE(cli("mark " + search + " --answer \"" + states.join("; ") + '"').exitCode, 0);
        }
    }

    void badInputAndLimitsHaveTheirOwnStatus() {
        const Printed misspelt = cli(R"(mark romania --answer "Arad; Sibu")");
        QCOMPARE(misspelt.exitCode, 2);
        QCOMPARE(misspelt.output, "");
        VERIFY_CONTAINS(misspelt.errors, "Did you mean Sibiu?");
        QCOMPARE(cli("mark romania").exitCode, 2);
        QCOMPARE(cli(R"(mark romania --max-expanded 1 --answer "Arad; Sibiu")").exitCode, 3);
    }
};

SEARCHLAB_TEST(MarkTest);

} // namespace searchlab::testing

#include "mark_test.moc"
