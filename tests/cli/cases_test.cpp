#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/system.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringDecoder>
#include <QTest>

using namespace searchlab::testing;

/// Files as their authors wrote them, in tests/data/cases, and output that has nowhere to go.
class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void answerIsRight_data() {
        QTest::addColumn<QStringList>("row");
        QTest::addColumn<QString>("folder");
        for (const QString folder : {"cases", "cases/python"}) {
            for (const QStringList& row : dataRows(folder + "/answers.tsv")) {
                QTest::newRow(qPrintable(row[0])) << row << folder;
            }
        }
    }

    void answerIsRight() {
        QFETCH(const QStringList, row);
        QFETCH(const QString, folder);
        QProcess process;
        process.setWorkingDirectory(dataPath(folder));
        if (row[0].contains("latin2") && !QStringDecoder("ISO-8859-2").isValid()) {
            QSKIP("This Qt was built without ICU");
        }
        if (row[0].contains("numpy")) {
            SKIP_ON_WINDOWS("It takes Debian's NumPy");
            const QString python = "/usr/bin/python3"; // the one that python3-numpy is for
            if (qEnvironmentVariableIsEmpty("CI") && QProcess::execute(python, {"-c", "import numpy"}) != 0) {
                QSKIP("NumPy is not installed");
            }
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("SEARCHLAB_PYTHON", python);
            process.setProcessEnvironment(environment);
        }
        process.start(SEARCHLAB_CLI, QProcess::splitCommand(row[0] + " --format json"));
        QVERIFY(process.waitForFinished(300'000));
        QVERIFY2(process.exitCode() == (row[1] == "overestimates" ? 1 : 0),
                 process.readAllStandardError().constData());
        const QJsonValue found = QJsonDocument::fromJson(process.readAllStandardOutput())[row[1]];
        const QJsonValue right = QJsonDocument::fromJson('[' + row[2].toUtf8() + ']')[0];
        if (row[0].contains("streets.csv")) { // the globe is only nearly a sphere
            QVERIFY(std::abs(found.toDouble() / right.toDouble() - 1) < 0.005);
        } else {
            QCOMPARE(found, right);
        }
    }

    void outputOntoAFullDiskFails() {
        if (isOnWindows || !QFile::exists("/dev/full")) {
            QSKIP("This system has no device that is always full");
        }
        for (const QString words :
             {"solve romania", "trace tiles 724506831 --format csv", "--help", "--version"}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            process.start(SEARCHLAB_CLI, QProcess::splitCommand(words));
            QVERIFY(process.waitForFinished(300'000));
            QCOMPARE(process.exitCode(), 2);
            VERIFY_CONTAINS(QString(process.readAllStandardError()), "standard output: No space left");
        }
    }
};

SEARCHLAB_TEST(CasesTest);
#include "cases_test.moc"
