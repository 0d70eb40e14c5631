#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "ui/problems/board/tile_narration.hpp"

#include <QTest>

using namespace searchlab;
using namespace searchlab::testing;

class TileNarrationTest : public QObject {
    Q_OBJECT

private slots:
    void aTileIsExplainedByTheHeuristicInUse() {
        // The 8 is two rows and one column from home. The 3 and the 2 are in conflict.
        const BoardProblemPtr board = boardFrom("tiles 832456710");
        const auto lastLine = [&](const QString& heuristic, int cell) {
            const Working working =
                board->heuristicNamed(heuristic).make(*board, {})->explain(board->start());
            return narrateTile(*board, board->start(), cell, working).section('\n', -1);
        };
        QCOMPARE(lastLine("hamming", 0), "It is misplaced, so it counts 1, however far it has to go.");
        QCOMPARE(lastLine("euclidean", 0), "The straight line home is √(2² + 1²) = 2.24.");
        QCOMPARE(lastLine("manhattan", 0), "The way home is 2 rows down and 1 column right: distance 3.");
        QCOMPARE(lastLine("zero", 0), "That is 2 rows down and 1 column right.");
        QCOMPARE(lastLine("hamming", 3), "It counts 0.");
        VERIFY_CONTAINS(lastLine("linear-conflict", 1) + lastLine("linear-conflict", 2),
                        "other tiles add 2.");
        VERIFY_CONTAINS(lastLine("pattern-database", 0), "The tiles of its pattern");
    }
};

SEARCHLAB_TEST(TileNarrationTest);
#include "tile_narration_test.moc"
