#include "core/io/lesson/link.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/system.hpp"

#include <QTemporaryDir>

namespace searchlab::testing {

class LabTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const QString& name, const QByteArray& text) {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

private slots:
    void aFailedAuditGivesEveryField() {
        const Printed printed =
            cli("audit tiles 3x3 --heuristic linear-conflict-naive --against manhattan --format json");
        QCOMPARE(printed.exitCode, 1);
        const QJsonDocument audit = printed.json();
        QCOMPARE(audit["exhaustive"], true);
        QCOMPARE(audit["states"], 181440);
        QCOMPARE(audit["overestimates"], 51473);
        QCOMPARE(audit["inconsistent_moves"], 89550);
        QCOMPARE(audit["admissible"], false);
        QCOMPARE(audit["consistent"], false);
        QCOMPARE(qRound(audit["mean_h"].toDouble() * 1000), 20333);
        QCOMPARE(audit["counterexample"]["h"], 5);
        QCOMPARE(audit["counterexample"]["distance"], 3);
        QCOMPARE(audit["counterexample"]["path"][0], audit["counterexample"]["state"]);
        QVERIFY(audit["inconsistent_move"]["h_from"].toInt() >
                audit["inconsistent_move"]["h_to"].toInt() + 1);
        QVERIFY(audit["astar_failure"]["cost"].toInt() > audit["astar_failure"]["distance"].toInt());
        QCOMPARE(audit["against"][0]["mean_h"], 14);
        QCOMPARE(audit["against"][0]["states_higher"], 0);
    }

    void aHeuristicIsSetBesideTheOneThatWasAskedFor() {
        const QString path =
            saved("rows.py",
                  "def h(rows, goal): return sum(a != b for i in (0, 1) for a, b in zip(rows[i], goal[i]))");
        const Printed printed = cli("audit tiles 2x3 --same-as hamming --format json --heuristic " + path);
        QCOMPARE(printed.exitCode, 1);
        QCOMPARE(printed.json()["called_with"], "rows");
        QCOMPARE(printed.json()["same"], false);
        QCOMPARE(printed.json()["difference"]["h"], 2); // it counts the blank
        QCOMPARE(printed.json()["difference"]["other"], 1);
        QCOMPARE(
            cli("solve tiles 123/405 --state-form tuple-rows --blank _ --format json --heuristic " + path)
                .json()["called_with"],
            "tuple-rows, blank '_'");
        const QString other = saved(
            "other.py", "def h(b): return sum(t != '_' and t != w for t, w in zip(b, ['_', 1, 2, 3, 4, 5]))");
        const QJsonDocument doubts = cli("estimate tiles 2x3 --format json --heuristic " + other).json();
        QCOMPARE(doubts["also_runs_with"], "list");
        QCOMPARE(doubts["own_goal"], "0 1 2 3 4 5");
        QCOMPARE(cli("audit romania --same-as straight-line --format json").json()["same"], true);
    }

    void aCheckGivesEveryField() {
        const QString wrong =
            " --format json --search " + dataPath("python/wrong_searches.py:astar__goal_tested_early");
        const Printed onRomania = cli("check romania" + wrong);
        QCOMPARE(onRomania.exitCode, 1);
        QCOMPARE(onRomania.json()["correct"], false);
        QCOMPARE(onRomania.json()["first_wrong_step"], 5); // Pitesti is due, at 417
        QCOMPARE(onRomania.json()["cost"], 450);
        QCOMPARE(onRomania.json()["expanded"], 4);
        const QString graph =
            saved("small.csv", cli("check" + wrong).json()["counterexample"].toString().toUtf8());
        QVERIFY(cli("solve graph " + graph + wrong).json()["cost"].toInt() >
                cli("solve graph " + graph + " --format json").json()["cost"].toInt());

        const Printed right = cli("check romania --format json --search " +
                                  dataPath("python/right_searches.py:bfs_tests_late"));
        QCOMPARE(right.exitCode, 0);
        QVERIFY(right.json()["counterexample"].isNull());
        QCOMPARE(right.json()["expanded_range"][1], 11); // the cities within three roads, less Bucharest
        QCOMPARE(cli("compare romania --format json --run astar --run astar,search=" +
                     dataPath("python/wrong_searches.py:astar__goal_tested_early"))
                     .json()[1]["cost"],
                 450);
        QCOMPARE(cli("solve romania --algorithm bfs --format json " + right.json()["rules"][0].toString())
                     .json()["expanded"],
                 right.json()["expanded"]);
    }

    void aProblemInPythonWorksInEveryCommand() {
        const QString problem = " python " + dataPath("python/problems.py:Aima") + " --format json";
        QCOMPARE(cli("solve" + problem).json()["cost"], 12);
        for (const char* command : {"trace", "estimate", "audit", "compare --run bfs --run idastar",
                                    "scramble --depth 2", "experiment --run bfs --depths 1,2 --samples 2"}) {
            QVERIFY2(cli(command + problem).exitCode == 0, command);
        }
        QCOMPARE(cli("mark --any-ties --algorithm dfs --answer \"0,0; 5,0; 9,9\"" + problem).exitCode, 2);
    }

    void aPassedAuditSaysSo() {
        const Printed printed = cli("audit romania --against all");
        QCOMPARE(printed.exitCode, 0);
        VERIFY_CONTAINS(printed.output, "Admissible. It overestimates none of the 20 cities.");
        VERIFY_CONTAINS(printed.output, "Straight-line distance dominates Zero");
        QVERIFY(cli("audit romania --format json").json()["counterexample"].isNull());
        VERIFY_CONTAINS(cli("audit romania --format csv").output, "\nstraight-line,true,20,0,0,true,true,");
    }

    void anExperimentGivesEveryField() {
        const Printed printed =
            cli("experiment twiddle 3x3 --run bfs --run astar --depths 1,3 --samples 8 --format json");
        QCOMPARE(printed.exitCode, 0);
        QCOMPARE(printed.json().array().size(), 4);
        QJsonObject entry = printed.json()[1].toObject();
        QVERIFY(entry.take("mean_seconds").isDouble());
        QCOMPARE(entry, (QJsonObject{{"depth", 1},
                                     {"run", "astar"},
                                     {"samples", 8},
                                     {"solved", 8},
                                     {"limited", 0},
                                     {"mean_expanded", 1},
                                     {"mean_generated", 8},
                                     {"mean_cost", 1},
                                     {"branching_factor", 8},
                                     {"published_generated", QJsonValue()}}));
        const Printed limited =
            cli("experiment tiles 3x3 --run bfs --depths 20 --max-expanded 9 --format json");
        QCOMPARE(limited.exitCode, 3);
        QVERIFY(limited.json()[0]["mean_generated"].isNull());
        QCOMPARE(cli("experiment romania --depths 3").exitCode, 2);
    }

    void aScriptServesEveryCommand() {
        const QString path =
            saved("two.py", "def a(city): print('hello'); return 0\ndef b(city): return 1 / 0\n");
        for (const char* command : {"solve", "trace", "estimate", "audit"}) {
            const Printed printed =
                cli(QString("%1 romania --heuristic %2:a --format json").arg(command, path));
            QCOMPARE(printed.exitCode, 0);
            QVERIFY(!printed.json().isNull());
            VERIFY_CONTAINS(printed.errors, "hello");
        }
        QCOMPARE(cli("compare romania --run ucs --run astar:" + path + ":a,weight=2 --format json")
                     .json()[1]["cost"],
                 418);
        const Printed failed = cli("solve romania --heuristic " + path + ":b");
        QCOMPARE(failed.exitCode, 2);
        QCOMPARE(failed.output, "");
        VERIFY_CONTAINS(failed.errors, "two.py, line 2: b('Arad') raised ZeroDivisionError");
    }

    void aLessonsCodeNeedsTheFlag() {
        const auto solveLessonWith = [this](const RunSpec& run, const QString& flag) {
            const Lesson lesson{{}, {{.problem = problemFrom("romania"), .runs = {run}}}};
            return cli("solve lesson " + saved("lesson.json", writeLesson(lesson).toUtf8()) + flag);
        };
        const RunSpec inside{.script = Script{"a.py", "print(6 * 7)\ndef h(c): return 0"}};
        const Printed refused = solveLessonWith(inside, "");
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, "print(6 * 7)");
        QVERIFY(!refused.errors.contains("42"));
        QCOMPARE(solveLessonWith(inside, " --allow-code --format json").errors, "42\n");

        // Nor can a lesson reach a file on the disk by naming it.
        QCOMPARE(solveLessonWith({.heuristic = saved("beside.py", "def h(c): return 0")}, "").exitCode, 2);
    }

    void noChildOutlivesAKilledProgram() {
        const QString path =
            saved("stuck.py",
                  "import os\ndef h(city):\n os.write(2, b'%d' % os.getpid())\n sum(range(10 ** 15))\n");
        QProcess program;
        program.setReadChannel(QProcess::StandardError);
        program.start(SEARCHLAB_CLI, {"solve", "romania", "--heuristic", path});
        QVERIFY(program.waitForReadyRead());
        const qint64 child = program.readAll().trimmed().toLongLong();
        QVERIFY(isRunning(child));
        program.kill();
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY(!isRunning(child));
    }

    void namesAndPathsMayBeInAnyScript() {
        makeFolder(folder_.filePath("Übung 演習"));
        const QString graph =
            saved("Übung 演習/δρόμοι.csv", "from,to,cost\nTimișoara,東京,3\n東京,Αθήνα,4\n");
        saved("Übung 演習/таблица.py", "NEAR = {'東京': 4}\n");
        const QString script =
            saved("Übung 演習/ευρετική.py",
                  "from таблица import NEAR\ndef h(city):\n print(city)\n return NEAR.get(city, 0)\n");
        const Printed printed =
            cli(QString(R"(solve graph "%1" --from Timișoara --to Αθήνα --heuristic "%2" --format json)")
                    .arg(graph, script));
        QCOMPARE(printed.json()["path"], QJsonArray({"Timișoara", "東京", "Αθήνα"}));
        VERIFY_CONTAINS(printed.errors, "東京\n");
        QVERIFY(!printed.output.contains('\r'));
    }

    void aLinkIsSolvedAtItsScene() {
        const Lesson lesson{
            .scenes = {{.problem = problemFrom("romania"), .runs = {RunSpec{}}},
                       {.problem = problemFrom("romania --from Sibiu"), .runs = {RunSpec{}}}}};
        const QString link = linkTo("http://localhost/", {lesson, 1});
        QCOMPARE(cli("solve --format json " + link).json()["cost"], 80 + 97 + 101);
        QCOMPARE(cli("solve --format json --algorithm greedy " + link).json()["cost"], 99 + 211);
        const Printed broken = cli("solve " + link.chopped(9));
        QCOMPARE(broken.exitCode, 2);
        VERIFY_CONTAINS(broken.errors, "This link is broken");
    }
};

SEARCHLAB_TEST(LabTest);

} // namespace searchlab::testing

#include "lab_test.moc"
