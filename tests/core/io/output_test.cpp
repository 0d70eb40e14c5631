#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/registry.hpp"

#include <QTemporaryDir>
#include <QTest>

#include <fcntl.h>
#include <sys/stat.h>

using namespace searchlab;
using namespace searchlab::testing;

class OutputTest : public QObject {
    Q_OBJECT

private slots:
    /// Qt buffers 16 KB, so a short text fails only when it is flushed.
    void aFailedWriteLeavesTheOldFileAndNoOther() {
        NEEDS_A_FULL_DISK();
        const QTemporaryDir folder;
        const QString path = folder.filePath("week3.txt");
        writeFile(path, "old");
        for (const int size : {1, 100, 16'383, 16'385, 100'000}) {
            for (const int room : {0, size / 2, size - 1}) {
                const QString error = errorOf([&] {
                    const FullDisk full(room);
                    writeFile(path, QByteArray(size, 'x'));
                });
                QCOMPARE(error, "Cannot write " + path + ": " + FullDisk::cause + '.');
                QCOMPARE(readTextFile(path), "old");
                QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
            }
        }
    }

    void aPipeIsWrittenToAndNotReplaced() {
#ifdef Q_OS_WIN
        QSKIP("Pipes on Windows are not in folders");
#else
        const QTemporaryDir folder;
        const QByteArray path = folder.filePath("pipe").toLocal8Bit();
        QCOMPARE(mkfifo(path.constData(), 0600), 0);
        QFile reader;
        QVERIFY(reader.open(open(path.constData(), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle));
        writeFile(path, "through");
        QCOMPARE(reader.readAll(), "through");
#endif
    }

    void aFileThatAnotherProgramHoldsStaysAsItWas() {
        if (!isOnWindows) {
            QSKIP("Only Windows keeps an open file from being replaced");
        }
        const QTemporaryDir folder;
        const QString path = folder.filePath("marks.csv");
        writeFile(path, "old");
        QFile held(path);
        QVERIFY(held.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(errorOf([&] { writeFile(path, "new"); }), "Cannot write " + path);
        QCOMPARE(readTextFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void aFolderThatCannotBeMadeSaysWhy() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "x");
        VERIFY_CONTAINS(errorOf([&] { makeFolder(folder.filePath("file/below")); }),
                        isOnWindows ? "below: " : "Not a directory");
    }
};

SEARCHLAB_TEST(OutputTest);
#include "output_test.moc"
