#include "core/python/printed.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace searchlab::testing {

class AnticipationTest : public QObject {
    Q_OBJECT

    ProblemPtr problem_ = problemFrom("tiles 724506831");
    ReferenceRun expected_ = referenceSearch(*problem_, {}, unlimited);
    QString printed_;
    /// The first calls only try the function out.
    static constexpr auto isNeedless = "len(calls) > 30 and text not in NEEDED";

    QString literalOf(const State& board) const {
        return '"' + problem_->text(board).remove(QRegularExpression(R"(\D)")) + '"';
    }

    /// Manhattan distance, which does that first on the boards for which the condition holds.
    RunSpec misbehaving(const QString& condition, const QString& deed) const {
        QStringList needed;
        for (const ReferenceStep& step : expected_.steps) {
            for (const Transition& move : problem_->successors(step.taken, Order::Forward)) {
                needed << literalOf(move.state);
            }
        }
        const QString source = QString(R"(NEEDED = {%1}
import os, sys, time
from sys import stdout
calls = []
def heuristic(board):
    calls.append(1)
    text = "".join(map(str, board))
    if %2:
        %3
    return sum(abs(c // 3 - (n - 1) // 3) + abs(c % 3 - (n - 1) % 3) for c, n in enumerate(board) if n)
)")
                                   .arg(needed.join(", "), condition, deed);
        return {.script = Script{.name = "mine.py", .source = source, .isAllowed = true}};
    }

private slots:
    void init() {
        printed_.clear();
        setPrintHandler([this](const QString& /*script*/, const QString& text) { printed_ += text; });
    }

    void cleanup() { setPrintHandler({}); }

    void whatHappensOnNeedlessBoardsDoesNotShow_data() {
        QTest::addColumn<QString>("deed");
        QTest::newRow("error") << "1 / 0";
        QTest::newRow("printing") << "print(text)";
        QTest::newRow("bad value") << "return -1";
        QTest::newRow("hang") << "time.sleep(600)";
        QTest::newRow("crash") << "os._exit(1)";
        QTest::newRow("own stream") << "stdout.write(text)";
        QTest::newRow("descriptor") << "os.write(2, b'x')";
        QTest::newRow("deadline caught") << R"(exec('try: time.sleep(600)\nexcept: pass'); return 0)";
    }

    void whatHappensOnNeedlessBoardsDoesNotShow() {
        QFETCH(QString, deed);
        const QTemporaryDir folder;
        const QString witness = folder.filePath("asked");
        const Result result =
            solve(*problem_, misbehaving(isNeedless, "open('" + witness + "', 'w').close(); " + deed));
        QVERIFY(QFile::exists(witness));
        QCOMPARE(printed_, "");
        QVERIFY(result.counters == expected_.counters);
        QCOMPARE(result.path, expected_.path);
    }

    void aStreamKeptFromLoadingIsHeardOnEveryNeededBoard() {
        solve(*problem_, misbehaving("text in NEEDED", "stdout.write(text + ' ')"));
        for (const ReferenceStep& step : std::span(expected_.steps).last(100)) {
            VERIFY_CONTAINS(printed_, literalOf(step.taken).remove('"'));
        }
    }

    void codeThatDrawsLotsIsAskedOnlyWhatIsNeeded() {
        const QTemporaryDir folder;
        const QString witness = folder.filePath("asked");
        const Result result =
            solve(*problem_, misbehaving(isNeedless, "import random; open('" + witness + "', 'w').close()"));
        QCOMPARE(result.cost, expected_.cost);
        QVERIFY(!QFile::exists(witness));
    }

    void whatHappensOnANeededBoardDoes() {
        const QString isLate = "text == " + literalOf(expected_.path[expected_.path.size() / 2]);
        VERIFY_CONTAINS(errorOf([&] { solve(*problem_, misbehaving(isLate, "1 / 0")); }),
                        "ZeroDivisionError");
        QCOMPARE(solve(*problem_, misbehaving(isLate, "print('halfway')")).cost, expected_.cost);
        QCOMPARE(printed_, "halfway\n");
    }
};

SEARCHLAB_TEST(AnticipationTest);

} // namespace searchlab::testing

#include "anticipation_test.moc"
