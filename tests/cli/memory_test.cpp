#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define SEARCHLAB_CAN_LIMIT_ADDRESS_SPACE
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace searchlab::testing {

class MemoryTest : public QObject {
    Q_OBJECT

    static QString endlessSearch() {
        return "tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first --algorithm bfs ";
    }

#ifdef SEARCHLAB_CAN_LIMIT_ADDRESS_SPACE
    static Printed onSmallMachine(const QString& arguments) {
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit limit{200 * megabyte, 200 * megabyte};
            setrlimit(RLIMIT_AS, &limit);
        });
        process.start(SEARCHLAB_CLI, QProcess::splitCommand(arguments));
        process.waitForFinished(600'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// The most that the command ever had in memory, and its exit code.
    static std::pair<std::size_t, int> peakMegabytesOf(const QString& arguments) {
        const QByteArray command = QString("exec \"$0\" %1 >/dev/null 2>&1").arg(arguments).toUtf8();
        const pid_t child = fork();
        if (child == 0) {
            execl("/bin/sh", "sh", "-c", command.constData(), SEARCHLAB_CLI, nullptr);
            _exit(127);
        }
        int status = 0;
        rusage usage{};
        wait4(child, &status, 0, &usage);
        return {usage.ru_maxrss / 1024, WEXITSTATUS(status)};
    }
#endif

private slots:
    void theLimitIsToldAsTheLimit() {
        const Printed search = cli("solve " + endlessSearch() + "--max-memory 8 --format json");
        QCOMPARE(search.json()["limit"], "memory");
        QVERIFY(search.json()["out_of_memory"].isUndefined() && search.errors.isEmpty());

        const Printed audit = cli("audit grid open 512x512 --max-memory 8 --format json");
        QCOMPARE(audit.exitCode, 3);
        QCOMPARE(audit.json().object(), QJsonObject({{"status", "limit"}, {"limit", "memory"}}));
        VERIFY_CONTAINS(audit.errors, "memory limit: going on would take more than 8 MB");
    }

    void theMachineIsToldAsTheMachine() {
#ifdef SEARCHLAB_CAN_LIMIT_ADDRESS_SPACE
        for (const QString& command : {"solve " + endlessSearch(), QString("audit grid open 2048x2048 ")}) {
            const Printed data = onSmallMachine(command + "--format json");
            QCOMPARE(data.exitCode, 3);
            QCOMPARE(data.json()["status"], "limit");
            QCOMPARE(data.json()["limit"], "memory");
            QCOMPARE(data.json()["out_of_memory"], true);
            const Printed text = onSmallMachine(command);
            QCOMPARE(text.exitCode, 3);
            VERIFY_CONTAINS(text.output + text.errors, "The machine ran out of memory");
        }
#else
        QSKIP("This needs Linux's limit on address space, under which the sanitizers cannot run.");
#endif
    }

    void aDeepPathOfPlainStatesStaysWithinTheLimit() {
#ifdef SEARCHLAB_CAN_LIMIT_ADDRESS_SPACE
        const Printed search = onSmallMachine("solve jugs 6,4 --goal 3 --algorithm dls --limit 100000000 "
                                              "--duplicates none --max-memory 80 --threads 1 --format json");
        QCOMPARE(search.json()["limit"], "memory");
        QVERIFY(search.json()["out_of_memory"].isUndefined());
#else
        QSKIP("The address space cannot be limited here");
#endif
    }

    void anAuditStaysWithinTheLimit() {
#ifdef SEARCHLAB_CAN_LIMIT_ADDRESS_SPACE
        // The program itself, and up to a huge page at the end of each array.
        const std::size_t overhead = peakMegabytesOf("audit romania").first + 14;
        for (const auto& [problem, limit, exitCode] : {std::tuple{"grid open 1024x1024 --moves 8", 50U, 3},
                                                       {"grid open 1024x1024 --moves 8", 100U, 0},
                                                       {"tiles 2x5", 50U, 3}}) {
            const auto [peak, code] =
                peakMegabytesOf(QString("audit %1 --max-memory %2").arg(problem).arg(limit));
            QCOMPARE(code, exitCode);
            QVERIFY2(peak <= limit + overhead, qPrintable(QString::number(peak)));
        }
#else
        QSKIP("This needs Linux's count of resident memory, which the sanitizers inflate.");
#endif
    }
};

SEARCHLAB_TEST(MemoryTest);

} // namespace searchlab::testing

#include "memory_test.moc"
