#include "core/python/sandbox.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/system.hpp"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace searchlab::testing {

class GradeTest : public QObject {
    Q_OBJECT

    static constexpr const char* misplaced =
        "def heuristic(board):\n    return sum(t not in (0, i + 1) for i, t in enumerate(board))\n";

    static void put(const QTemporaryDir& folder, const QString& path, const QString& text) {
        makeFolder(QFileInfo(folder.filePath(path)).path());
        writeTextFile(folder.filePath(path), text);
    }

    static QMap<QString, QJsonObject> byStudent(const Printed& printed) {
        QMap<QString, QJsonObject> rows;
        for (const auto& row : printed.json().array()) {
            rows[row.toObject()["student"].toString()] = row.toObject();
        }
        return rows;
    }

    static Printed gradeHeuristics(const QTemporaryDir& folder, const QString& more = {},
                                   const QStringList& variables = {}) {
        return cli("grade tiles 2x3 --format json --heuristics " + folder.path() + ' ' + more, variables);
    }

    /// A submission whose heuristic fails if the statement works.
    static QString attempting(const QString& statement) {
        return "import os, socket, subprocess, mmap\ndef heuristic(board):\n    try:\n        " + statement +
               "\n    except (OSError, KeyError, MemoryError):\n        return sum(t not in (0, i + 1) for "
               "i, t in enumerate(board))\n    raise RuntimeError('it worked')\n";
    }

private slots:
    void rangesAreThoseWorkedByHand() {
        // Rimnicu Vilcea is 198 from Bucharest. Sibiu (253) is 80 away, and Pitesti (100) is 97.
        const QJsonDocument ranges = cli("ranges romania --node \"rimnicu vilcea\" --format json").json();
        QCOMPARE(ranges["admissible"].toArray(), QJsonArray({0, 198}));
        QCOMPARE(ranges["consistent"].toArray(), QJsonArray({173, 197}));
        const QTemporaryDir folder;
        put(folder, "g.csv", "from,to,cost\nS,B,1\nB,G,1\nS,D,1\n\nnode,h\nS,5\nB,1\nD,0\nG,0");
        const QString command = "ranges " + folder.filePath("g.csv") + " --directed --format json --node ";
        QVERIFY(cli(command + 'B').json()["consistent"].isNull());
        QCOMPARE(cli(command + 'D').json()["admissible"].toArray(), QJsonArray({0, QJsonValue()}));
        put(folder, "dead.csv", "from,to,cost\nS,G,5\nS,D,1\n\nnode,h\nS,5\nD,0\nG,0");
        VERIFY_CONTAINS(cli("audit " + folder.filePath("dead.csv") + " --directed").output,
                        "an exam counts them");
        QCOMPARE(cli("ranges romania --node Paris").exitCode, 2);
    }

    void aPathIsMarked() {
        QCOMPARE(cli("mark romania --path \"Arad Sibiu Rimnicu Pitesti Bucharest\"").exitCode, 0);
        const Printed wrong = cli("mark romania --path \"A S F B\" --format json");
        QCOMPARE(wrong.exitCode, 1);
        QCOMPARE(wrong.json()["first_wrong_step"].toInt(), 3);
        QCOMPARE(wrong.json()["expected"].toString(), "Rimnicu Vilcea");
        QCOMPARE(cli("mark romania --algorithm greedy --path ASFB --answer AS").exitCode, 1);
    }

    void everyLayoutGivesEachStudentARow_data() {
        QTest::addColumn<QStringList>("files"); // those that begin with ! overestimate
        QTest::addColumn<QString>("rows");
        const auto add = [](const char* name, const QStringList& files, const QString& rows) {
            QTest::newRow(name) << files << rows;
        };
        add("plain",
            {"class/ada.py", "!class/bob.py", "class/bob/h.py", "class/__MACOSX/._x.py", "class/eve.ipynb"},
            "ada +, bob -, bob_folder +, eve ?");
        add("Moodle",
            {"Ada L_11_assignsubmission_file_/h.py", "!Ada L_12_assignsubmission_file_/deep/er/h.py"},
            "Ada L_11 +, Ada L_12 -");
        add("Canvas", {"!ada_LATE_5_99_h-2.py", "ada_LATE_5_100_h-10.py", "!bob_6_7_h.py"}, "ada +, bob -");
        add("like Canvas", {"hw_2026_1001_h.py", "!hw_2026_1002_h.py"}, "hw_2026_1001_h +, hw_2026_1002_h -");
        add("Blackboard",
            {"Lab_2_j_smith_attempt_2026-01-02-03-04-05_h.py",
             "Lab_2_j_smith_attempt_2026-01-02-03-04-05.txt",
             "!Lab_2_k_smith_attempt_2026-01-02-03-04-05_x_j_smith_attempt_2026-01-02-03-04-05_heuristic.py"},
            "j_smith +, k_smith -");
        add("Brightspace",
            {"31-9 - Emmy N - Dec 20, 2026 304 PM - h.py", "!31-9 - Emmy N - Jan 2, 2026 1104 AM - h.py"},
            "Emmy N +");
        add("two files", {"ada/h.py", "!ada/a_heuristic_old.py", "bob/h.py"}, "ada ?, bob +");
    }

    void everyLayoutGivesEachStudentARow() {
        QFETCH(const QStringList, files);
        QFETCH(const QString, rows);
        const QTemporaryDir folder;
        for (QString file : files) {
            const bool isWrong = file.startsWith('!');
            put(folder, file.remove('!'), QString(misplaced).replace("sum(", isWrong ? "3 * sum(" : "sum("));
        }
        QStringList found;
        for (const QJsonObject& row : byStudent(gradeHeuristics(folder, "--allow-code"))) {
            found << row["student"].toString() + (row["flagged"].toBool()      ? " ?"
                                                  : row["admissible"].toBool() ? " +"
                                                                               : " -");
        }
        QCOMPARE(found.join(", "), rows);
    }

    void aSubmissionHasItsOwnFilesAndNoOthers() {
        const QTemporaryDir folder;
        put(folder, "ada/h.py",
            "from tools import misplaced\nK = int(open('k.txt').read())\ndef mine(board):\n    return K * "
            "misplaced(board)\ndef other(board):\n    return 9\n");
        put(folder, "ada/tools.py", QString(misplaced).replace("heuristic", "misplaced"));
        put(folder, "ada/k.txt", "1");
        put(folder, "ada/a.py", QString(8, QChar::Null));
        QVERIFY(QFile::link(folder.filePath("ada/h.py"), folder.filePath("linked.py")));
        const Printed printed = gradeHeuristics(folder, "--allow-code --same-as hamming --function mine");
        const auto rows = byStudent(printed);
        QVERIFY2(rows["ada"]["same"].toBool() && rows["ada"]["error"].isNull() &&
                     !rows["ada"]["flagged"].toBool(),
                 qPrintable(printed.output));
        QCOMPARE(rows["ada"]["states"].toInt(), 360);
        QCOMPARE(rows["linked"]["status"], "error");
    }

    void noFileAffectsAnother() {
        const QTemporaryDir folder;
        put(folder, "good.py",
            "import heapq\n" + QString(misplaced).replace("sum(", "heapq.nsmallest(1, [1])[0] * sum("));
        put(folder, "heapq.py", "raise SystemExit");
        put(folder, "crash.py",
            "import faulthandler\ndef heuristic(board):\n    return faulthandler._read_null()\n");
        put(folder, "greedy.py",
            limitsPythonsMemory() ? "def heuristic(board):\n    return len(bytearray(1 << 33))\n"
                                  : "def heuristic(board):\n    raise MemoryError\n");
        put(folder, "hang.py", "def heuristic(board):\n    while True: pass\n");
        put(folder, "slow.py",
            "import time\n" + QString(misplaced).replace("    return", "    time.sleep(0.1)\n    return"));
        put(folder, "loud.py", QString(misplaced).replace("    return", "    print('noise')\n    return"));
        put(folder, "syntax.py", "def heuristic(board)\n");
        const Printed printed = gradeHeuristics(folder, "--allow-code --max-seconds 12 --threads 4");
        const auto rows = byStudent(printed);
        QCOMPARE(printed.exitCode, 0);
        QCOMPARE(rows.size(), 8);
        QVERIFY(rows["good"]["consistent"].toBool() && rows["loud"]["consistent"].toBool() &&
                !printed.errors.contains("noise"));
        VERIFY_CONTAINS(rows["crash"]["error"].toString(), "Segmentation fault");
        VERIFY_CONTAINS(rows["greedy"]["error"].toString(), "memory");
        VERIFY_CONTAINS(rows["hang"]["error"].toString(), "line 2");
        VERIFY_CONTAINS(rows["slow"]["error"].toString(), "stopped after 12");
        VERIFY_CONTAINS(rows["syntax"]["error"].toString(), "line 1");
    }

    void theSandboxHolds() {
        if (const QString why = errorOf(Sandbox::find); why != "no error") {
            QSKIP(qPrintable(why));
        }
#ifdef Q_OS_UNIX
        const QTemporaryDir home;
        put(home, "secret.txt", "the exam");
        const int listener = socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        socklen_t size = sizeof address;
        auto* general = reinterpret_cast<sockaddr*>(&address);
        QVERIFY(listener >= 0 && bind(listener, general, size) == 0 && listen(listener, 50) == 0 &&
                getsockname(listener, general, &size) == 0);
        const QTemporaryDir folder;
        const QStringList attempts{
            "open('" + home.filePath("secret.txt") + "').read()",
            "open('" + home.filePath("new.txt") + "', 'w')",
            "os.listdir('" + folder.path() + "')",
            "open(__file__, 'a')",
            "open('/new.txt', 'w')",
            "os.environ['SEARCHLAB_SECRET']",
            QString("socket.create_connection(('127.0.0.1', %1))").arg(ntohs(address.sin_port)),
            "os.fork() or os._exit(0)",
            "mmap.mmap(-1, 1 << 33)"};
        for (qsizetype index = 0; index < attempts.size(); ++index) {
            put(folder, QString("s%1.py").arg(index), attempting(attempts[index]));
        }
        put(folder, "scratch.py", attempting("open('notes.txt', 'w').write('x')"));
        put(folder, "numeric.py", "import threading\nthreading.Thread().start()\n" + QString(misplaced));
        const auto rows =
            byStudent(gradeHeuristics(folder, {}, {"SEARCHLAB_SECRET=1", "HOME=" + home.path()}));
        close(listener);
        for (qsizetype index = 0; index < attempts.size(); ++index) {
            QVERIFY2(rows[QString("s%1").arg(index)]["status"] == "ok", qPrintable(attempts[index]));
        }
        VERIFY_CONTAINS(rows["scratch"]["error"].toString(), "it worked");
        QCOMPARE(rows["numeric"]["status"], "ok");
        QVERIFY(!QFile::exists(home.filePath("new.txt")));
#endif
    }

    void withoutASandboxItAsksFirst() {
        const QTemporaryDir folder;
        const QTemporaryDir other;
        put(folder, "ada.py", "open('" + other.filePath("ran") + "', 'w')\n" + misplaced);
        put(other, "bwrap", "#!/bin/sh\necho 'no namespaces' >&2\nexit 1\n");
        QFile::setPermissions(other.filePath("bwrap"), QFile::ReadOwner | QFile::ExeOwner);
        const QStringList broken{"PATH=" + other.path() + QDir::listSeparator() +
                                 qEnvironmentVariable("PATH")};
        const Printed refused = gradeHeuristics(folder, {}, broken);
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, isOnLinux ? "no namespaces" : "needs 64-bit Linux");
        VERIFY_CONTAINS(refused.errors, "--allow-code");
        QVERIFY(refused.output.isEmpty() && !QFile::exists(other.filePath("ran")));
        const Printed allowed = gradeHeuristics(folder, "--allow-code", broken);
        QCOMPARE(byStudent(allowed)["ada"]["status"], "ok");
        VERIFY_CONTAINS(allowed.errors, "no sandbox");
    }

    void searchesAreChecked() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(":/searches/starter.py", folder.filePath("right.py")));
        QVERIFY(QFile::copy(":/searches/seen_when_pushed.py", folder.filePath("wrong.py")));
        put(folder, "empty.py", "");
        put(folder, "stub.py", "def astar(graph, start, goal, h):\n    raise NotImplementedError\n");
        put(folder, "needy.py",
            "import not_installed as ni\n" +
                readTextFile(":/searches/starter.py").replace("return None", "return ni.nothing"));
        const auto rows =
            byStudent(cli("grade --allow-code --algorithm astar --format json --searches " + folder.path()));
        QCOMPARE(rows["right"]["correct"], true);
        QCOMPARE(rows["wrong"]["fault"], "seen-when-pushed");
        QCOMPARE(rows["stub"]["flagged"], false);
        QVERIFY2(rows["needy"]["flagged"].toBool(), qPrintable(rows["needy"]["feedback"].toString()));
        QCOMPARE(rows["empty"]["status"], "error");
    }

    void optionsThatDoNotGoTogetherAreRefused() {
        for (const char* words : {"grade", "grade --homework x", "grade --searches x", "grade --heuristics .",
                                  "grade --homework /nowhere --answers y"}) {
            const Printed printed = cli(words);
            QVERIFY2(printed.exitCode == 2 && printed.output.isEmpty(), words);
        }
    }
};

SEARCHLAB_TEST(GradeTest);

} // namespace searchlab::testing

#include "grade_test.moc"
