#include "core/problems/graph/graph_problem.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "tests/core/teaching/named_graph.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class WrittenOrderTest : public QObject {
    Q_OBJECT

    /// The states, or the error.
    static QString read(const QString& text, const ProblemPtr& problem = problemFrom("romania")) {
        QStringList states;
        const QString error = errorOf([&] {
            for (const State& state : readWrittenOrder(text, *problem)) {
                states << problem->text(state);
            }
        });
        return states.isEmpty() ? error : states.join('|');
    }

private slots:
    void namesMayBeShortened() {
        for (const char* text :
             {"A S R F", "a, s, r, f", "ASRF", "A-S-R-F", "A S RV F", "Arad, Sibiu, Rimnicu, Fagaras",
              "Ar. Sib. Rim. Vil. Făg.", "Arad Sibiu R. Vilcea Fagaras", "A, S, R.V., F", "A S Rimnicu V F",
              "Arad Sibiu Vilcea Fagaras", "A(366) S(393) R (413) F[f=415]", "1. A 2. S 3. R 4. F",
              "Arad; Sibiu; R V; F", "Arad 366, Sibiu 393, Rimnicu Vilcea 413.5, F = 415"}) {
            QCOMPARE(read(text), "Arad|Sibiu|Rimnicu Vilcea|Fagaras");
        }
        QCOMPARE(read("R, V"), "Rimnicu Vilcea|Vaslui");
        for (const char* text : {"A S R V F", "ASRVF"}) {
            VERIFY_CONTAINS(
                read(text),
                "Step 3 of the answer: “R V” could be Rimnicu Vilcea alone, or be followed by Vaslui.");
        }
        QCOMPARE(read("Rimnicu Vaslui"), "Rimnicu Vilcea|Vaslui");
    }

    /// Skipping it would let a false claim pass for right.
    void aClosingRemarkIsRefused() {
        VERIFY_CONTAINS(read("Arad; Sibiu; no solution"), "Step 3 of the answer");
    }

    void pairsRunTogetherOnlyIfTheStartDoes() {
        QCOMPARE(read("00 50 03", problemFrom("jugs 5,3")), "0,0|5,0|0,3");
        QCOMPARE(read("0 0 12 10", problemFrom("jugs 12,10")), "0,0|12,10");
    }

    void anAmbiguousNameIsRefused() {
        const ProblemPtr cities = graphOfNames({"San Jose", "San Diego", "Salem", "n12", "S"});
        QCOMPARE(read("San J, San D, Sal, S, SD", cities), "San Jose|San Diego|Salem|S|San Diego");
        VERIFY_CONTAINS(read("Salem, San", cities), "Step 2 of the answer");
        VERIFY_CONTAINS(read("Salem, San", cities), "“San” could be San Jose or San Diego.");
        VERIFY_CONTAINS(read("n1", cities), "There is no node “n1”");
    }

    void aMisspellingIsNoRowOfInitials() {
        for (const char* text : {"Sibu", "A sibu", "ARAD SIBU"}) {
            VERIFY_CONTAINS(read(text), "Did you mean Sibiu?");
        }
    }

    void roundsMayBeLabelled() {
        const ProblemPtr letters = graphOfNames({"A", "B", "D", "L"});
        for (const char* text :
             {"limit 0: A; limit 1: A, B", "Iteration 1: A\nIteration 2: A B", "bound=366 A bound=393.5 A B",
              "bound=366 A bound=393: A B", "Depth limit = 0: A. Depth limit = 1: AB", "L=0: A | L=1: A B",
              "Round 1 (bound 366): A\r\nRound 2 (bound 393): A -> B", "limit: 0 A; limit: 1 A B",
              "1st iteration: A, 2nd iteration: A, B", "f-limit 3,5: A; f-limit 4: A B", "0: A\n1: A B",
              "IDS order: [depth 0] A [depth 1] A B", "f=3 A; f=4 A B", "Order at limit 0: A; limit 1 - A B",
              "Threshold 2:\n1. A\nThreshold 3:\n1. A\n2. B", "Depth 2 search: A A B"}) {
            QVERIFY2(read(text, letters) == "A|A|B", qPrintable(text + (": " + read(text, letters))));
        }
        QCOMPARE(read("L=0: A; L=1: A S T Z"), "Arad|Arad|Sibiu|Timisoara|Zerind");
        QCOMPARE(read("limit 0: 1; limit 1: 1, 2", graphOfNames({"0", "1", "2"})), "1|1|2");
        QCOMPARE(read("bound=2 (0,0); bound=4 (0,0) (1,0)", problemFrom("grid open 5x5")), "0,0|0,0|1,0");
        QCOMPARE(read("limit 0: 1230; limit 1: 1203", problemFrom("tiles 2x2")), "1 2 3 0|1 2 0 3");
    }

    void aNameIsNeverTakenForALabel() {
        const ProblemPtr levels = graphOfNames({"Level 1", "Level 2", "Pass", "3", "d"});
        QCOMPARE(read("Level 1, level 2, Pass 3", levels), "Level 1|Level 2|Pass|3");
        QCOMPARE(read("limit 0: Level 1; limit 1: Level 1, d", levels), "Level 1|Level 1|d");
        QCOMPARE(read("Arad (g=0, h=366, f=366); Sibiu (f=393)"), "Arad|Sibiu");
    }

    void numberedNodesAreNoNumbering() {
        const ProblemPtr numbers = graphOfNames({"0", "1", "2", "3"});
        for (const char* text :
             {"0. 1. 2. 3.", "0) 1) 2) 3)", "0. 1, 2, 3", "1. 0 2. 1 3. 2 4. 3", "Step 0: 0 Step 1: 1 2 3"}) {
            QCOMPARE(read(text, numbers), "0|1|2|3");
        }
        QCOMPARE(read("1. 2. 3.", numbers), "1|2|3");
        QCOMPARE(read("0. Arad 1. Sibiu"), "Arad|Sibiu");
    }
};

SEARCHLAB_TEST(WrittenOrderTest);

} // namespace searchlab::testing

#include "written_order_test.moc"
