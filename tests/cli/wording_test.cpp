#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTemporaryDir>

using namespace searchlab;
using namespace searchlab::testing;

class WordingTest : public QObject {
    Q_OBJECT

    QString fileWith(const QString& name, const QByteArray& text) {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

    QTemporaryDir folder_;

private slots:
    void aLongerAnswerLooksLonger() {
        const QString graph = fileWith("close.csv", "from,to,cost\nS,A,1\nA,G,0.33333\nS,G,1.333335\n");
        const QString table =
            cli("compare " + graph + " --from S --to G --run bfs --run ucs").output.simplified();
        VERIFY_CONTAINS(table, "Breadth-first 1.333335 ");
        VERIFY_CONTAINS(table, "Uniform-cost 1.33333 ");
        VERIFY_CONTAINS(table, "not shortest: +0.000005 ");
    }

    void onlyPeopleGetIsolates() {
        const QString solve =
            "solve " + fileWith("road.csv", "from,to,cost\nאב,גד,1\n") + " --from אב --to גד";
        VERIFY_CONTAINS(cli(solve).output, "\u2068אב\u2069 → \u2068גד\u2069");
        VERIFY_CONTAINS(cli(solve + " --format csv").output, ",אב; גד\n");
        QCOMPARE(cli(solve + " --format json").json()["path"].toArray(), (QJsonArray{"אב", "גד"}));
    }

    void pythonsTimeIsMarkedBesideThatOfCpp() {
        const QString own = " --run astar:" + fileWith("mine.py", "def heuristic(board): return 0\n");
        for (const QString& command :
             QStringList{"compare tiles 123456708", "experiment tiles 2x3 --depths 2"}) {
            const QString text = cli(command + own + " --run bfs").output;
            QCOMPARE(text.count("(Python)"), 1);
            VERIFY_CONTAINS(text, "Python is timed against C++");
            QVERIFY(!text.contains("by luck"));
            QVERIFY(!cli(command + own + " --run bfs --format csv").output.contains("Python"));
            QVERIFY(!cli(command + " --run astar --run bfs").output.contains("Python"));
        }
    }
};

SEARCHLAB_TEST(WordingTest);
#include "wording_test.moc"
