#include "core/print/latex.hpp"
#include "core/print/worksheet.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTest>

using namespace searchlab;
using namespace searchlab::testing;

class PrintTest : public QObject {
    Q_OBJECT

private slots:
    void escapesWhatLatexWouldRun() {
        QCOMPARE(latexText(R"(\input{x} #1 $^~ a--b [c])"),
                 R"(\textbackslash{}input\{x\} \#1 \$\textasciicircum{}\textasciitilde{} a-{}-{}b {[}c{]})");
        VERIFY_CONTAINS(latexDocument("北"), "\\DeclareUnicodeCharacter{5317}");
    }

    void keyHoldsTheTextbooksAnswer() {
        const Exercise exercise = exercisesOf(problemFrom("romania"), {}, 1, 1).front();
        QCOMPARE(exercise.path, "Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest");
        QCOMPARE(exercise.trace.table.rows.size(), 7);
        VERIFY_CONTAINS(exercise.estimates.simplified(), "h(Fagaras) = 176");
        VERIFY_CONTAINS(exercise.rules.join(' '), "Ties: alphabetical.");
    }

    void variantsFollowTheirSeed() {
        const auto tasksFor = [](std::uint64_t seed) {
            QStringList tasks;
            for (const Exercise& exercise : exercisesOf(problemFrom("romania"), {}, 8, seed)) {
                tasks << exercise.task;
            }
            return tasks;
        };
        QCOMPARE(tasksFor(3), tasksFor(3));
        QVERIFY(tasksFor(3) != tasksFor(4));
        QCOMPARE(tasksFor(3).removeDuplicates(), 0);
    }

    void longExerciseStopsEarlyAndSaysSo() {
        const Exercise exercise =
            exercisesOf(problemFrom("romania"), runFrom("romania --algorithm ucs --rules tree"), 1, 1)
                .front();
        QCOMPARE(exercise.trace.table.rows.size(), 31);
        VERIFY_CONTAINS(exercise.task, "stop after step 30");
        QVERIFY(exercise.path.isEmpty());
    }
};

SEARCHLAB_TEST(PrintTest);
#include "print_test.moc"
