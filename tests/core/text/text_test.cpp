#include "core/io/table.hpp"
#include "core/search/cost.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <cmath>

using namespace searchlab;
using namespace searchlab::testing;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void comparedCostsGetOnlyTheDigitsThatTheyNeed() {
        const auto written = [](double a, double b) {
            const CostFormat format({a, b});
            return format(a) + ' ' + format(b);
        };
        QCOMPARE(written(418, 1500), "418 1,500");
        QCOMPARE(written(std::sqrt(2), std::sqrt(3)), "1.41 1.73");
        QCOMPARE(written(1.234, 1.23449), "1.234 1.2345");
        QCOMPARE(written(1.33333, 1.333335), "1.33333 1.333335");
        QCOMPARE(written(0.1 + 0.2, 0.3), "0.3 0.3");
        QCOMPARE(written(10000000.9 + 0.8, 10000001.7), "10,000,001.7 10,000,001.7");
        QCOMPARE(written(1.0 / 3, infinity), "0.33 ∞");
    }

    void costsThatDifferReadBackInTheirOrder() {
        Random random(9);
        for (int trial = 0; trial < 2000; ++trial) {
            std::vector<double> costs{random.below(1'000'000) / std::pow(10.0, random.below(8))};
            while (costs.size() < 4) {
                costs.push_back(costs.back() + (3 + random.below(97)) / std::pow(10.0, random.below(9)));
            }
            const CostFormat format(costs);
            for (std::size_t index = 1; index < costs.size(); ++index) {
                const QString low = ungrouped(format(costs[index - 1]));
                const QString high = ungrouped(format(costs[index]));
                QVERIFY2(low.toDouble() < high.toDouble(), qPrintable(low + " against " + high));
            }
        }
    }

    void isolatesOnlyNamesThatCouldReorder() {
        for (const QString& name : QStringList{"Arad", "Iași", "東京", "(3,4)", "", "😀"}) {
            QCOMPARE(isolated(name), name);
        }
        for (const QString& name : QStringList{"חיפה", "عمان 2", "gate ב", "١٢", "\U0001E900"}) {
            QCOMPARE(isolated(name), QChar(0x2068) + name + QChar(0x2069));
            QCOMPARE(isolated(isolated(name)), isolated(name));
            QCOMPARE(withoutIsolates(isolated(name)), name);
        }
        QCOMPARE(joinWords({"א", "B", "ג"}), "\u2068א\u2069, B and \u2068ג\u2069");
    }

    void csvIsForProgramsAndTextForPeople() {
        const Table table{{{"place"}, {"A*, Hamming", true}},
                          {{"(1,200)", "1,234,567.5"}, {isolated(QString("אב")), "7"}, {"אב", "8"}}};
        QCOMPARE(table.toCsv(), "place,\"A*, Hamming\"\n\"(1,200)\",1234567.5\nאב,7\nאב,8\n");
        QCOMPARE(table.toText(), "place    A*, Hamming\n"
                                 "(1,200)  1,234,567.5\n"
                                 "\u2068אב\u2069                 7\n"
                                 "\u2068אב\u2069                 8\n");
    }
};

SEARCHLAB_TEST(TextTest);
#include "text_test.moc"
