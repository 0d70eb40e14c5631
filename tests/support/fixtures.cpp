#include "tests/support/fixtures.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/io/problem_reader.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/text/text_file.hpp"

namespace searchlab::testing {
namespace {

Options optionsIn(const QString& words) {
    Options options;
    for (const QString& option : (' ' + words).split(" --").mid(1)) {
        options.add(option.section(' ', 0, 0), option.section(' ', 1));
    }
    return options;
}

ProblemPtr randomBoard(Random& random) {
    const BoardProblemPtr solved = boardFrom(random.pick(
        QStringList{"tiles 2x2", "tiles 2x3 --goal spiral", "tiles 3x3", "tiles 3x3 --goal blank-first",
                    "tiles 4x4", "tiles 4x5", "twiddle 2x3", "twiddle 3x3", "twiddle 3x3 --turns clockwise",
                    "twiddle 3x4 --turns anticlockwise"}));
    State board = solved->start();
    for (int moves = random.between(0, solved->kind() == "tiles" ? 14 : 3); moves > 0; --moves) {
        board = random.pick(solved->predecessors(board)).state;
    }
    return solved->withStart(board);
}

} // namespace

QString dataPath(const QString& name) {
    return QString(SEARCHLAB_TEST_DATA) + '/' + name;
}

QList<QStringList> dataRows(const QString& name) {
    QList<QStringList> rows;
    for (const QString& line : readTextFile(dataPath(name)).split('\n', Qt::SkipEmptyParts).mid(1)) {
        rows << line.split('\t');
    }
    return rows;
}

ProblemPtr problemFrom(const QString& words) {
    const QString head = words.section(" --", 0, 0);
    return readProblem(head.section(' ', 0, 0), head.section(' ', 1), optionsIn(words));
}

BoardProblemPtr boardFrom(const QString& words) {
    return asBoard(problemFrom(words));
}

RunSpec runFrom(const QString& words) {
    return readRun(optionsIn(words));
}

ProblemPtr randomGraph(Random& random) {
    const int size = random.between(2, 9);
    std::vector<Graph::Place> places;
    places.reserve(size);
    for (int place = 0; place < size; ++place) {
        places.push_back({QString(QChar('A' + place)), QPointF(random.between(0, 3), random.between(0, 3))});
    }
    random.shuffle(places);
    std::vector<Graph::Edge> edges;
    for (int count = random.between(size - 1, 2 * size); count > 0; --count) {
        edges.push_back({random.between(0, size - 1), random.between(0, size - 1),
                         random.pick(std::vector{0.0, 0.1, 0.2, 0.3, 1.0, 1.0, 2.0, 5.0}),
                         random.below(3) == 0});
    }
    const std::vector goals{random.between(1, size - 1), size - 1};
    return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0, goals);
}

ProblemPtr randomGrid(Random& random) {
    const int width = random.between(1, 7);
    const int height = random.between(2, 7);
    Grid::Costs costs(static_cast<std::size_t>(width) * height);
    std::ranges::generate(costs, [&] { return random.pick(Grid::Costs{0, 1, 1, 1, 1, 3}); });
    const int from = random.between(0, width * height - 1);
    const int to = random.between(0, width * height - 1);
    costs[from] = costs[to] = 1;
    return std::make_shared<GridProblem>(std::make_shared<Grid>(width, height, costs), from, to,
                                         random.below(2) == 0);
}

ProblemPtr randomProblem(Random& random) {
    return random.below(2) == 0 ? randomGraph(random) : randomBoard(random);
}

RunSpec randomRun(const Problem& problem, Random& random) {
    // Tables that take a while to build have tests of their own.
    std::vector<HeuristicEntry> heuristics = problem.heuristics();
    std::erase_if(heuristics, [&](const HeuristicEntry& entry) {
        return !problem.isMap() && problem.start().size() > 6 &&
               (entry.name == "perfect" || entry.name == "pattern-database");
    });
    RunSpec run;
    run.heuristic = random.pick(heuristics).name;
    run.weight = random.pick(std::vector{1.0, 1.0, 1.0, 0.5, 2.0});
    run.goalTest = static_cast<GoalTest>(random.below(2));
    run.ties = static_cast<Ties>(random.below(terms<Ties>().size()));
    run.order = static_cast<Order>(random.below(terms<Order>().size()));
    run.duplicates = static_cast<Duplicates>(random.below(terms<Duplicates>().size()));
    const AlgorithmRow& row = random.pick(algorithms());
    if (row.takes.width) {
        run.width = 1 + random.below(3);
    }
    return withAlgorithm(run, row.value);
}

} // namespace searchlab::testing
