#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

/// Scripts rely on everything checked here.
class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void solveGivesEveryField() {
        const Printed printed = cli("solve romania --format json");
        QCOMPARE(printed.exitCode, 0);
        QCOMPARE(printed.errors, "");
        QJsonObject result = printed.json().object();
        QVERIFY(result.take("seconds").isDouble());
        QCOMPARE(result,
                 (QJsonObject{{"status", "solved"},
                              {"cost", 418},
                              {"path", QJsonArray{"Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"}},
                              {"moves", QJsonArray{"Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"}},
                              {"expanded", 5},
                              {"generated", 15},
                              {"frontier", 4},
                              {"max_frontier", 6}}));
    }

    void textAndCsvAreReadable() {
        VERIFY_CONTAINS(cli("solve romania").output, "Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest");
        VERIFY_CONTAINS(cli("solve tiles 1 2 3 4 5 6 7 0 8").output,
                        "start   right\n1 2 3   1 2 3\n4 5 6   4 5 6\n7 _ 8   7 8 _\n");
        VERIFY_CONTAINS(cli("solve romania --format CSV").output, "\nsolved,418,5,15,4,6,");
        VERIFY_CONTAINS(cli("trace romania").output, "Sibiu (393), Timisoara (447), Zerind (449)");
    }

    void exitCodesTellTheOutcome() {
        const Printed unsolvable = cli("solve tiles 213456780 --format json");
        QCOMPARE(unsolvable.exitCode, 1);
        QCOMPARE(unsolvable.json()["status"], "no-solution");
        QVERIFY(unsolvable.json()["cost"].isNull());

        const Printed limited =
            cli("solve romania --algorithm dfs --rules tree --max-expanded 1,000 --format json");
        QCOMPARE(limited.exitCode, 3);
        QCOMPARE(limited.json()["status"], "limit");
        QCOMPARE(limited.json()["expanded"], 1000);
    }

    void badInputLeavesStdoutEmpty() {
        for (const auto& [arguments, cause] : std::vector<std::pair<const char*, const char*>>{
                 {"", "Usage"},
                 {"slove romania", "Did you mean solve?"},
                 {"solve", "needs a problem"},
                 {"solve romania --algoritm bfs", "Did you mean --algorithm?"},
                 {"solve romania --from Arrad", "Did you mean Arad?"},
                 {"compare romania --run bfs --run beam,widht=3", "Did you mean width?"},
                 {"solve romania --algorithm bnb", "“bnb”. The choices are bfs,"},
                 {"solve romania --algorithm dijkstra", "bidirectional and bidirectional-astar."},
                 {"experiment pancakes 2,1,3,4,5,6,7,8,9,10", "few enough states"},
                 {"compare romania --run bfs --run dls:limit=x", "limit must be a number"},
                 {"solve romania --weight -1", "weight must be a number"},
                 {"solve romania --weight nan", "weight must be a number"},
                 {"solve romania --max-memory 0", "max-memory must be a whole number"},
                 {"solve romania --algorithm bfs --heuristic manhatan", "no heuristic"},
                 {"solve romania --format", "Missing value"},
                 {"compare romania", "needs runs"},
                 {"compare romania --run bfs --run ids,duplicates=closed", "Run “ids,duplicates=closed”"},
                 {"scramble romania --depth 3", "Only boards"}}) {
            const Printed printed = cli(arguments);
            QVERIFY2(printed.exitCode == 2 && printed.output.isEmpty(), arguments);
            VERIFY_CONTAINS(printed.errors, cause);
        }
    }

    void traceFollowsTheTextbook() {
        const QJsonArray steps = cli("trace romania --format json").json().array();
        QCOMPARE(steps.size(), 6);
        QCOMPARE(steps[2].toObject(), (QJsonObject{{"step", 3},
                                                   {"state", "Rimnicu Vilcea"},
                                                   {"g", 220},
                                                   {"h", 193},
                                                   {"f", 413},
                                                   {"frontier", 6}}));
        QCOMPARE(steps[3]["state"], "Fagaras");
        QCOMPARE(cli("trace romania --heuristic straight-line-older --format json").json()[3]["state"],
                 "Pitesti");

        const Printed endless = cli("trace romania --algorithm dfs --rules tree --format json");
        QCOMPARE(endless.exitCode, 3);
        QCOMPARE(endless.json().array().size(), 10'000);
    }

    void estimateKeepsFractions() {
        QCOMPARE(cli("estimate twiddle 213456789 --format json").json()["h"], 0.5);
    }

    void compareTakesDefaultsAndFlagsLongAnswers() {
        const QJsonDocument runs =
            cli("compare romania --rules tree --run ucs --run astar,duplicates=closed --format json").json();
        QCOMPARE(runs[0]["run"], "ucs");
        QCOMPARE(runs[0]["expanded"], 51);
        QCOMPARE(runs[1]["frontier"], 4);
        VERIFY_CONTAINS(cli("compare romania --run greedy --run bfs").output, "not shortest: +32");
    }

    void scrambleRepeatsWithItsSeed() {
        const QString command = "scramble tiles 4x4 --depth 22 --seed 5 --format json";
        const QString board = cli(command).json()["state"].toString();
        QCOMPARE(cli(command).json()["state"], board);
        QCOMPARE(cli("solve tiles " + board + " --format json").json()["cost"], 22);
    }

    void helpExamplesRun() {
        for (const char* command : {"solve", "trace", "estimate", "compare", "scramble"}) {
            VERIFY_CONTAINS(cli("--help").output, command);
            QCOMPARE(cli(cli(QString(command) + " --help").output.section("  searchlab-cli ", -1)).exitCode,
                     0);
        }
    }
};

SEARCHLAB_TEST(CommandsTest);

} // namespace searchlab::testing

#include "commands_test.moc"
