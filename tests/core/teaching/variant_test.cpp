#include "core/teaching/kinds/graph_generator.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/variant.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/exams.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <set>

namespace searchlab::testing {

class VariantTest : public QObject {
    Q_OBJECT

    static const Graph& graphOf(const ProblemPtr& problem) {
        return dynamic_cast<const GraphProblem&>(*problem).graph();
    }

    static bool goesWrong(const ProblemPtr& problem, const RunSpec& run) {
        return referenceSearch(*problem, run, 999).cost > cheapestSolution(*problem);
    }

    static void compareShapes(const Graph& model, const Graph& variant) {
        QCOMPARE(variant.edges().size(), model.edges().size());
        for (std::size_t index = 0; index < model.edges().size(); ++index) {
            Graph::Edge edge = variant.edges()[index];
            QVERIFY(edge.cost == std::floor(edge.cost) && edge.cost >= 1 && edge.cost <= 12);
            edge.cost = model.edges()[index].cost;
            QVERIFY(edge == model.edges()[index]);
        }
        for (int place = 0; place < model.size(); ++place) {
            QCOMPARE(variant.places()[place].position, model.places()[place].position);
            QCOMPARE(variant.places()[place].estimate, std::floor(variant.places()[place].estimate.value()));
        }
    }

private slots:
    void aGraphKeepsItsShapeAndWhatHappens_data() {
        QTest::addColumn<ProblemPtr>("model");
        QTest::newRow("the lecturer's") << ProblemPtr(graphIn(examGraph));
        QTest::newRow("with an overestimate")
            << ProblemPtr(graphIn(QString(examGraph).replace("\nD,1", "\nD,9")));
        QTest::newRow("with one vast cost")
            << ProblemPtr(graphIn(QString(examGraph).replace("A,D,12", "A,D,92")));
        QTest::newRow("in tenths") << ProblemPtr(
            graphIn(QString(examGraph).replace(QRegularExpression(R"((\d+)\n)"), "\\1e-1\n")));
        Random random(4);
        QTest::newRow("inconsistent") << generateGraph({GraphFeature::Inconsistent, 7, true}, {}, random);
        QTest::newRow("with a replacement") << generateGraph({GraphFeature::Replacement, 9}, {}, random);
    }

    void aGraphKeepsItsShapeAndWhatHappens() {
        QFETCH(const ProblemPtr, model);
        const std::vector<RunSpec> runs = standardQuestion().runs;
        Random random(1);
        std::set<QString> answers;
        for (const Variant& variant : variantsOf({model, runs}, 4, random)) {
            compareShapes(graphOf(model), graphOf(variant.problem));
            QCOMPARE(variant.problem->heuristicNamed({}).promise, model->heuristicNamed({}).promise);
            QVERIFY(!hasFeature(model, GraphFeature::Replacement) ||
                    hasFeature(variant.problem, GraphFeature::Replacement));
            QString answer;
            for (const RunSpec& run : runs) {
                QCOMPARE(goesWrong(variant.problem, run), goesWrong(model, run));
                const std::vector<ReferenceStep> steps = referenceSearch(*variant.problem, run, 999).steps;
                QVERIFY(std::abs(std::ssize(steps) - std::ssize(referenceSearch(*model, run, 999).steps)) <=
                        1);
                for (const ReferenceStep& step : steps) {
                    answer += variant.problem->text(step.taken);
                }
            }
            QVERIFY(answers.insert(answer).second);
        }
    }

    void freshRomaniaHasWholeEstimates() {
        Random random(2);
        for (const Variant& variant : variantsOf({problemFrom("romania"), {RunSpec()}}, 12, random)) {
            const HeuristicPtr h = heuristicOf(variant.runs[0], *variant.problem).make(*variant.problem, {});
            for (int city = 0; city < 20; ++city) {
                QCOMPARE(h->estimate(State{city}), std::floor(h->estimate(State{city})));
            }
            QVERIFY(faultsOnMap(*variant.problem, *h).isConsistent());
        }
    }

    void practiceShowsEachEstimateOnce() {
        const ProblemPtr problem = graphIn(examGraph);
        const ProblemPtr shown =
            TeachingKit::of(*problem)->withHShown(*problem->heuristicNamed({}).make(*problem, {}));
        QCOMPARE(shown->label(shown->start()), "S (7)");
        QVERIFY(!graphOf(shown).hasEstimates());
    }
};

SEARCHLAB_TEST(VariantTest);

} // namespace searchlab::testing

#include "variant_test.moc"
