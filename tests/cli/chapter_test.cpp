#include "core/text/output.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTemporaryDir>

namespace searchlab::testing {

/// The textbook's answers for searches with a limit, a width or two ends, and for the classic problems.
class ChapterTest : public QObject {
    Q_OBJECT

    static QStringList columnOf(const QJsonDocument& records, const QString& field) {
        QStringList cells;
        for (const auto& record : records.array()) {
            cells << record.toObject().value(field).toVariant().toString();
        }
        return cells;
    }

    QTemporaryDir folder_;

private slots:
    void costsAreThoseOfTheBook() {
        for (const auto& [words, cost] :
             std::vector<std::pair<QString, int>>{{"romania --algorithm dls", 450},
                                                  {"romania --algorithm depth-limited --limit 3,5", 450},
                                                  {"romania --algorithm rbfs", 418},
                                                  {"romania --algorithm beam --width 1,000", 418},
                                                  {"romania --algorithm Hill_Climbing", 450},
                                                  {"romania --algorithm branch-and-bound", 418},
                                                  {"romania --algorithm branch-and-bound --limit 1,000", 418},
                                                  {"romania --algorithm bidirectional", 418},
                                                  {"romania --algorithm bidirectional-astar", 418},
                                                  {"jugs 5,3 --goal 4", 6},
                                                  {"river 3,3,2", 11},
                                                  {"river 5,5,3", 11},
                                                  {"pancakes 3,1,4,2 --heuristic gap", 4}}) {
            const Printed printed = cli("solve " + words + " --format json");
            QVERIFY2(printed.exitCode == 0 && printed.errors.isEmpty(), qPrintable(words + printed.errors));
            QVERIFY2(printed.json()["cost"] == cost, qPrintable(words + printed.output));
        }
        QCOMPARE(cli("solve tree 10,5 --algorithm ids --format json").json()["generated"], 123'450);
        QCOMPARE(cli("solve tree 10,5 --algorithm bfs --format json").json()["generated"], 111'110);
    }

    void givingUpIsNotTheSameAsNoSolution() {
        for (const auto& [words, status] : std::vector<std::pair<QString, QString>>{
                 {"romania --algorithm dls --limit 2", "gave-up"},
                 {"romania --algorithm hill-climbing --from Timisoara", "gave-up"},
                 {"romania --algorithm branch-and-bound --limit 418", "gave-up"},
                 {"jugs 6,4 --goal 3 --algorithm bfs", "no-solution"},
                 {"river 4,4,2", "no-solution"}}) {
            const Printed printed = cli("solve " + words + " --format json");
            QCOMPARE(printed.exitCode, 1);
            QCOMPARE(printed.json()["status"], status);
            QVERIFY(printed.json()["cost"].isNull());
            QCOMPARE(cli("trace " + words).exitCode, 1);
        }
        const Printed compared =
            cli("compare romania --limit 2 --run dls --run dls,limit=3 --run ucs --format json");
        QCOMPARE(compared.exitCode, 1);
        QCOMPARE(columnOf(compared.json(), "status"), (QStringList{"gave-up", "solved", "solved"}));

        const QString experiment = "experiment tiles 2x3 --depths 4 --samples 3 --run dls,limit=";
        QCOMPARE(cli(experiment + '3').exitCode, 1);
        VERIFY_CONTAINS(cli(experiment + '3').output, "3 searches gave up");
        QCOMPARE(cli(experiment + '4').exitCode, 0);
    }

    void tracesTellWhatMakesEachItself() {
        const QJsonDocument rbfs = cli("trace romania --algorithm rbfs --format json").json();
        QCOMPARE(columnOf(rbfs, "state").join(", "),
                 "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Rimnicu Vilcea, Pitesti, Bucharest");
        QCOMPARE(columnOf(rbfs, "limit").join(' '), " 447 415 417 447 447 447");
        QCOMPARE(rbfs[3]["backed_up"][0], (QJsonObject{{"state", "Rimnicu Vilcea"}, {"f", 417}}));
        QCOMPARE(rbfs[4]["backed_up"][0], (QJsonObject{{"state", "Fagaras"}, {"f", 450}}));

        const QString climb = "trace romania --algorithm hill-climbing --from Timisoara --format json";
        QCOMPARE(columnOf(cli(climb).json(), "state").join(", "), "Timisoara, Lugoj, Mehadia");
        QCOMPARE(cli("trace romania --algorithm beam --format json").json()[0]["cut"], QJsonArray{"Zerind"});

        const QJsonDocument both = cli("trace romania --algorithm bidirectional --format json").json();
        QCOMPARE(columnOf(both, "side").first(2), (QStringList{"forward", "backward"}));
        QCOMPARE(columnOf(both, "best").last(), "418");
        VERIFY_CONTAINS(cli("trace romania --algorithm bidirectional --format csv").output,
                        "step,state,g,h,f,frontier,side,best\n1,Arad,0,0,0,4,forward,\n");
    }

    void aSolutionListsItsMovesBesideItsStates() {
        VERIFY_CONTAINS(cli("solve jugs 5,3 --goal 2").output.simplified(),
                        "start 0,0 fill 5 5,0 pour 5→3 2,3");
    }

    void eachStartOfAListIsAimedAt() {
        const QString starts = folder_.filePath("starts.txt");
        writeFile(starts, "724506831\n123456708\n867254301\n");
        const QString solve = "solve tiles 3x3 --starts " + starts + " --format json --algorithm ";
        QCOMPARE(columnOf(cli(solve + "bidirectional-astar").json(), "cost"), (QStringList{"20", "1", "31"}));
    }

    void senselessValuesAreRefused() {
        for (const auto& [words, cause] : std::vector<std::pair<QString, QString>>{
                 {"solve romania --algorithm beam --width 0", "width must be a whole number from 1"},
                 {"solve romania --algorithm beam --width 1.5", "width must be a whole number"},
                 {"solve romania --algorithm dls --limit -1", "limit must be a number from 0"},
                 {"compare romania --run dls,limit=deep", "Run “dls,limit=deep”: The value of limit"}}) {
            const Printed printed = cli(words);
            QCOMPARE(printed.exitCode, 2);
            QCOMPARE(printed.output, "");
            VERIFY_CONTAINS(printed.errors, cause);
        }
        VERIFY_CONTAINS(cli("solve romania --algorithm ids --limit 2").errors,
                        "limit, so it changes nothing");
    }
};

SEARCHLAB_TEST(ChapterTest);

} // namespace searchlab::testing

#include "chapter_test.moc"
