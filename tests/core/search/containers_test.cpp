#include "core/problems/board/nine_cell_numbers.hpp"
#include "core/search/quick_heap.hpp"
#include "core/search/random.hpp"
#include "tests/support/registry.hpp"

#include <set>

namespace searchlab::testing {

class ContainersTest : public QObject {
    Q_OBJECT

private slots:
    void aQuickHeapGivesKeysInOrder() {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            QuickHeap<int, std::less<>> heap({});
            std::set<int> expected;
            for (int turn = 0; turn < 6000 || !expected.empty(); ++turn) {
                // Keys drift down, stay or drift up, as f does in different searches.
                const int key = random.between(0, 3000) + (seed % 3 - 1) * seed * turn;
                if (turn < 6000 && random.below(5) < 3) {
                    if (expected.insert(key).second) {
                        heap.push(key);
                    }
                } else if (!expected.empty()) {
                    QCOMPARE(heap.first(), expected.extract(expected.begin()).value());
                    heap.pop();
                }
                QCOMPARE(heap.isEmpty(), expected.empty());
            }
        }
    }

    void everyBoardOfNineCellsHasANumberOfItsOwn() {
        std::vector<bool> isTaken(NineCellNumbers::count);
        State board{0, 1, 2, 3, 4, 5, 6, 7, 8};
        for (bool isNew = true; isNew; isNew = std::ranges::next_permutation(board).found) {
            isTaken.at(NineCellNumbers::instance().of(packCells<PackedCells>(board, 0))) = true;
        }
        QCOMPARE(std::ranges::count(isTaken, true), 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2);
    }
};

SEARCHLAB_TEST(ContainersTest);

} // namespace searchlab::testing

#include "containers_test.moc"
