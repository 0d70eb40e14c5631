#include "core/analysis/audit/findings.hpp"
#include "core/analysis/guarantee.hpp"
#include "core/analysis/verdicts.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/python/script_file.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "core/wording/narration.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTemporaryDir>

using namespace searchlab;
using namespace searchlab::testing;

class VerdictsTest : public QObject {
    Q_OBJECT

    static RunSpec runOf(const QString& source) { return {.script = Script{"mine.py", source}}; }

    static ProblemPtr twoPlaces(double cost, double estimate, QPointF position = {}) {
        const std::vector<Graph::Place> places{{"S", position, estimate}, {"G", {1, 0}, 0}};
        return std::make_shared<GraphProblem>(
            std::make_shared<Graph>(places, std::vector<Graph::Edge>{{0, 1, cost}}), 0, std::vector{1});
    }

private slots:
    void aProofLastsUntilWhatItRestsOnChanges() {
        const RunSpec run = runOf("# lasts");
        const auto holdsOn = [&](const QString& words) {
            return guaranteeOf(run, *problemFrom(words)).holds;
        };
        for (const char* words : {"tiles 152403786", "twiddle 423761589", "romania", "grid maze 9x9 1"}) {
            QVERIFY(!holdsOn(words));
            recordVerdict(run, *problemFrom(words), Promise::Consistent);
            QVERIFY(holdsOn(words));
        }
        QVERIFY(holdsOn("tiles 123456708"));
        QVERIFY(holdsOn("romania --from Lugoj"));
        for (const char* words :
             {"tiles 152403786 --goal blank-first", "tiles 2x4", "twiddle 423761589 --turns clockwise",
              "romania --to Iasi", "grid maze 9x9 2", "grid maze 9x9 1 --moves 8"}) {
            QVERIFY2(!holdsOn(words), words);
        }
        RunSpec other = run;
        other.script->function = "second";
        QVERIFY(!guaranteeOf(other, *problemFrom("romania")).holds);
        QVERIFY(!guaranteeOf(runOf("# edited"), *problemFrom("romania")).holds);
    }

    void onAGraphItRestsOnWhatTheHeuristicCanSee() {
        const RunSpec script = runOf("# graph");
        const RunSpec table{.heuristic = "table"};
        recordVerdict(script, *twoPlaces(2, 1), Promise::Consistent);
        recordVerdict(table, *twoPlaces(2, 1), Promise::Consistent);
        QCOMPARE(promiseOf(script, *twoPlaces(2, 5, {3, 3})), Promise::Consistent);
        QCOMPARE(promiseOf(script, *twoPlaces(1, 1)), Promise::Unknown);
        QCOMPARE(promiseOf(table, *twoPlaces(2, 5)), Promise::Overestimates);
    }

    void itRestsOnTheFilesThatTheScriptNames() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("mine.py"), "from helper import h as heuristic\n");
        writeFile(folder.filePath("helper.py"), "def h(city): return int(open('table.txt').read())\n");
        writeFile(folder.filePath("table.txt"), "0");
        const RunSpec run{.script = readScript(folder.filePath("mine.py"))};
        const ProblemPtr problem = problemFrom("romania");
        recordVerdict(run, *problem, Promise::Consistent);
        writeFile(folder.filePath("city.py"), "unrelated");
        QVERIFY(recordedVerdict(run, *problem));
        writeFile(folder.filePath("table.txt"), "1000");
        QVERIFY(!recordedVerdict(run, *problem));
        recordVerdict(run, *problem, Promise::Overestimates);
        writeFile(folder.filePath("helper.py"), "def h(city): return 0\n");
        QVERIFY(!recordedVerdict(run, *problem));
    }

    void eachVerdictGivesItsOwnGuarantee() {
        const ProblemPtr problem = problemFrom("romania");
        RunSpec run = runOf("# each");
        const auto sentenceAfter = [&](Promise verdict) {
            recordVerdict(run, *problem, verdict);
            return describeGuarantee(guaranteeOf(run, *problem));
        };
        QCOMPARE(sentenceAfter(Promise::Overestimates),
                 "Not guaranteed shortest: this heuristic can overestimate.");
        VERIFY_CONTAINS(sentenceAfter(Promise::Unknown), "a sample is no proof");
        QCOMPARE(sentenceAfter(Promise::Admissible), "Guaranteed shortest: h never overestimates.");
        run.duplicates = Duplicates::Closed;
        VERIFY_CONTAINS(sentenceAfter(Promise::Admissible), "Not guaranteed shortest: h is not consistent");
        VERIFY_CONTAINS(sentenceAfter(Promise::Consistent), "Guaranteed shortest: h is consistent");
        run.weight = 1.00001;
        VERIFY_CONTAINS(sentenceAfter(Promise::Consistent), "with weight 1.00001");
        run.weight = 0;
        VERIFY_CONTAINS(sentenceAfter(Promise::Overestimates), "Guaranteed shortest: f is g alone");
    }

    void aSampleRefutesButNeverProves() {
        const ProblemPtr problem = problemFrom("tiles 2x2");
        auto sample = std::make_shared<Census>(problem);
        sample->isExhaustive = false;
        Audit audit{sample};
        QCOMPARE(promiseOf(audit), Promise::Unknown);
        audit.inconsistentMoves = 1;
        QCOMPARE(promiseOf(audit), Promise::Unknown);
        audit.overestimates = 1;
        QCOMPARE(promiseOf(audit), Promise::Overestimates);
    }

    void theOldestAreForgotten() {
        const ProblemPtr problem = problemFrom("romania");
        for (std::size_t number = 0; number <= mostVerdictsKept; ++number) {
            recordVerdict(runOf(QString::number(number)), *problem, Promise::Consistent);
        }
        QVERIFY(!recordedVerdict(runOf("0"), *problem));
        QVERIFY(recordedVerdict(runOf("1"), *problem));
    }
};

SEARCHLAB_TEST(VerdictsTest);
#include "verdicts_test.moc"
