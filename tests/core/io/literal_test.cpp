#include "core/io/literal/source.hpp"
#include "core/text/text_file.hpp"
#include "tests/core/io/opened_text.hpp"
#include "tests/support/registry.hpp"

#include <QDirIterator>

namespace searchlab::testing {

class LiteralTest : public QObject {
    Q_OBJECT

    static QString homework() {
        return "\"\"\"Sheet 2. An example: graph = {'X': ['Y'], 'Y': ['Z']}\"\"\"\n"
               "import heapq\n"
               "MOVES = [(0, 1), (1, 0), (0, -1)]  # it's unused }\n"
               "def heuristic(n):\n"
               "    table = {'S': 3, 'A': 1, 'G': 0, 'B': 2}\n"
               "    return table[n]\n"
               "def a_star(graph: dict, start, stop='A') -> list:\n"
               "    cost = {start: 0}\n"
               "    for m, w in graph[start][::2]:\n"
               "        print(f\"{m!r}: {w // 2}\", [x for x in graph if x != 'S'])\n"
               "if __name__ == '__main__':\n"
               "    start_time = 'B'\n"
               "    roads: dict[str, list] = {\n"
               "        'A': [('G', 1), ('B', 4)],  # 'C': [],\n"
               "        'S': [('A', 2)],\n"
               "    }\n"
               "    print('Path:', a_star(roads, 'A', 'B'))\n";
    }

    static QStringList directedGraphs() {
        return {
            "{'S': {'A': 2, 'G': 9}, 'A': {'G': 1.5}, 'G': {}}",
            "{\"S\": {\"A\": {\"weight\": 2}, \"G\": {\"weight\": 9}}, \"A\": {\"G\": {\"weight\": 15e-1}}}",
            "graph = {'S': [('A', 2), ('G', 9)], 'A': [['G', 1.5]], 'G': None}",
            "g = {'S': {(2, 'A'), (9, 'G')}, 'A': set([(1.5, 'G')]), 'G': set()}",
            "'S': {'A': 2, 'G': 9},\n'A': {'G': 1.5}\n'G': {'S': float('inf')}\n}",
            "```python\ngraph = {‘S’: {‘A’: 2, ‘G’: 9}, “A”: {“G”: 1.5}}\n```",
            "const graph = {\n  S: {A: 2, G: 9}, // it's first\n  A: {G: 1.5},\n};",
            "import x\nFAR = 9\nm = Graph(dict(S=dict(A=2, G=FAR), A=dict(G=1.5)))",
            QString("graph = {}\ngraph['S'] = {'A': 2}\ngraph['S']['G'] = 9\ngraph['A'] = "
                    "[]\ngraph['A'].append(('G', 1.5))"),
            "graph = {'S': ['A', 'G'], 'A': ['G']}\ncost = {('S', 'A'): 2, ('S', 'G'): 9, ('A', 'G'): 1.5}",
            "{'S': [{'to': 'A', 'cost': 2}, {'G': 9}], 'A': {'h': 1, 'neighbors': {'G': 1.5}}}",
            "nodes = ['S', 'A', 'G']\ngraph = [[0, 2, 9], [INF, 0, 1.5], [math.inf, None, 0]]",
            "directed = True\nedges = [('S', 'A', 2), ('S', 'G', 9), ('A', 'G', 1.5)]",
            QString(
                "G = nx.DiGraph()\nG.add_edge('S', 'A', weight=2)\nG.add_weighted_edges_from([('S', 'G', 9), "
                "('A', 'G', 1.5)])"),
            QString(
                "class Graph:\n  def add_edge(self, u, v, w):\n    self.adj[u].append((v, w))\n"
                "g = Graph()\ng.add_edge('S', 'A', 2)\ng.add_edge('S', 'G', 9)\ng.add_edge('A', 'G', 1.5)"),
            QString(
                "{\"directed\": true, \"graph\": {}, \"nodes\": [{\"id\": \"S\"}, {\"id\": \"A\"}, {\"id\": "
                "\"G\"}], "
                "\"adjacency\": [[{\"weight\": 2, \"id\": \"A\"}, {\"weight\": 9, \"id\": \"G\"}], "
                "[{\"weight\": "
                "1.5, \"id\": \"G\"}], []]}"),
            QString("{\"title\": \"x\", \"start\": \"S\", \"graph\": {\"S\": {\"A\": 2, \"G\": 9}, \"A\": "
                    "{\"G\": "
                    "1.5}}}")};
    }

    static QStringList twoWayGraphs() {
        return {
            "[('S', 'A', 2), ('A', 'G', 1.5)]",
            "edges = [\n  (2, 'S', 'A'),\n  (1.5, 'A', 'G')\n]",
            "cost = {('S', 'A'): 2, ('A', 'G'): 1.5}",
            "{'S': {'A': 2}, 'A': {'S': 2, 'G': 1.5}, 'G': {'A': 1.5}}",
            "from search import *\nm = UndirectedGraph(dict(\n    S=dict(A=2),\n    A=dict(G=1.5)))",
            QString("import networkx as nx\nd = {'S': {'A': 2}, 'A': {'G': 1.5}}\ngraph = d\nG = "
                    "nx.Graph(d)\nedges "
                    "= 0\n"),
            QString("def add_edge(g, a, b, c):\n  g[a][b] = c\n  g[b][a] = c\nadd_edge(g, 'S', 'A', "
                    "2)\nadd_edge(g, "
                    "'A', 'G', 1.5)"),
            "roads = [Road('S', 'A', 2), Road('A', 'G', km=1.5)]",
            QString("[{\"from\": \"S\", \"to\": \"A\", \"weight\": 7, \"cost\": 2}, {\"from\": \"A\", "
                    "\"to\": \"G\", "
                    "\"cost\": \"1.5\"}]"),
            QString("{\"nodes\": [{\"name\": \"S\"}, {\"name\": \"A\"}, {\"name\": \"G\"}], \"links\": "
                    "[{\"source\": 0, \"target\": 1, \"value\": 2}, {\"source\": 1, \"target\": 2, "
                    "\"value\": 1.5}]}"),
            QString(
                "{\"elements\": {\"nodes\": [{\"data\": {\"id\": \"1\", \"label\": \"\\u0053\"}}, {\"data\": "
                "{\"id\": \"A\"}}, {\"data\": {\"id\": \"G\"}}], "
                "\"edges\": [{\"data\": {\"id\": \"7\", \"source\": \"1\", \"target\": \"A\", \"weight\": "
                "2}}, "
                "{\"data\": {\"source\": \"A\", \"target\": \"G\", \"weight\": 1.5}}]}}")};
    }

    static QStringList mazes() {
        return {
            "maze = [\n  [0, 1, 0],\n  [0, 0, 0]\n]\nstart, goal = (0, 2), (1, 0)",
            QString(
                "import numpy as np\nmaze = np.array([[1, 0, 1], [1, 1, 1]])\nprint(bfs(maze, start=(0, 2), "
                "end=(1, 0)))"),
            "{\"grid\": [[0, 1, 0], [0, 0, 0]], \"start\": [2, 0], \"goal\": [0, 1]}",
            "[\".#S\",\n \"G..\"]",
            "[[' ', '#', 'S'], ['G', ' ', ' ']]",
            "WALL = '#'\nworld = [list('.#S'), ['G', '.', '.']]",
            "def make_maze():\n    return \"\"\"\n    .#S\n    G..\n    \"\"\".strip().split('\\n')"};
    }

    static QStringList boards() {
        return {
            "start = [[1, 2, 3], [4, ' ', 6], [7, 5, 8]]\ngoal = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]",
            QString("GOAL_STATE = (0, 1, 2, 3, 4, 5, 6, 7, 8)\nmoves = {0: [1, 3], 1: [0, 2], 2: [1]}\ndef "
                    "solve(board): pass\n"
                    "solve((1, 2, 3, 4, None, 6, 7, 5, 8))"),
            "{\"initial\": \"123406758\", \"goal\": \"012345678\"}",
            QString("import a\ntarget = [[-1, 1, 2], [3, 4, 5], [6, 7, 8]]\npuzzle = [['1', '2', '3'], ['4', "
                    "'_', '6'], ['7', '5', '8']]")};
    }

private slots:
    /// The values are those that Python's ast.literal_eval gives.
    void stringsAndNumbersAreReadAsPythonReadsThem() {
        const Source source(
            "x = [0x1F, 0o17, 0b11, 1_000, -.5, 2., 1e-2, +3, (4),\n"
            " 'a\\'b', \"\\x41\\u00e9\\U0001F600\", r'\\n', 'a' \"b\", '''c\nd''', u'\\d', '#']");
        QStringList values;
        for (const Literal& item : source.bindings()[0].value->items) {
            values << (item.isText() ? item.text : QString::number(item.number));
        }
        QCOMPARE(values.join('|'), "31|15|3|1000|-0.5|2|0.01|3|4|a'b|Aé😀|\\n|ab|c\nd|\\d|#");
    }

    void everyShapeOfGraphReadsAlike() {
        for (const QString& text : directedGraphs()) {
            VERIFY_OPENS_AS(text, "S>A 2, S>G 9, A>G 1.5");
        }
        for (const QString& text : twoWayGraphs()) {
            VERIFY_OPENS_AS(text, "S-A 2, A-G 1.5");
        }
    }

    void nodesMayBeNumbersLettersOrTuples() {
        VERIFY_OPENS_AS("{0: [1, 2], 1: [2], 2: []}", "0>1 1, 0>2 1, 1>2 1");
        VERIFY_OPENS_AS("{\"0\": [1, 2], \"1\": [2]}", "0>1 1, 0>2 1, 1>2 1");
        VERIFY_OPENS_AS("graph = {'S': 'AB', 'A': ('B'), 'B': ''}", "S>A 1, S>B 1, A>B 1");
        VERIFY_OPENS_AS("My graph\n'S': ['A'],\n'A': ['B'],", "S>A 1, A>B 1");
        VERIFY_OPENS_AS("[{'id': 7, 'neighbors': [8]}, {'id': 8, 'neighbors': [9]}]", "7>8 1, 8>9 1");
        VERIFY_OPENS_AS("nodes = [0, 1, 2, 3]\nedges = [(0, 3)]", "0-3 1");
        VERIFY_OPENS_AS("adj = [[1, 2], [2], []]", "0>1 1, 0>2 1, 1>2 1");
        VERIFY_OPENS_AS("graph = {0: [(1, 7)], 1: [(2, 9)], 2: []}", "0>1 7, 1>2 9");
        VERIFY_OPENS_AS("graph = {0: [(7, 1)], 1: [(9, 2)], 2: []}", "0>1 7, 1>2 9");
        VERIFY_OPENS_AS("graph = [[(1, 7)], [(2, 9)], []]", "0>1 7, 1>2 9");
        VERIFY_OPENS_AS("edges = [[0, 1, 7], [1, 0, 7], [1, 2, 0]]", "0-1 7, 1-2 0");
        VERIFY_OPENS_AS("graph = [[0, 1, 0], [1, 0, 1], [0, 1, 0]]", "0-1 1, 1-2 1");
        VERIFY_OPENS_AS("graph = {(0, 0): [(0, 1)], (0, 1): [((1, 1), 3)]}",
                        "(0, 0)>(0, 1) 1, (0, 1)>(1, 1) 3");
    }

    void aHomeworkFileGivesItsGraphEstimatesAndEnds() {
        VERIFY_OPENS_AS(homework(), "A>G 1, A>B 4, S>A 2");
        QCOMPARE(endsAndEstimatesIn(*openedGraph(homework())), "A to B; A=1 S=3 G=0 B=2");
        QCOMPARE(warningsOnOpening(homework()),
                 "Edges lead only the way they are listed: from A to G, say, but not back.");
        QCOMPARE(
            endsAndEstimatesIn(*openedGraph("graph = {1: [2], 2: [3, 0]}\nstart_node = 2\ngoals = {0, 3}")),
            "2 to 0 3;");
        QCOMPARE(endsAndEstimatesIn(*openedGraph("{'start': {'h': 1}, 'h': {'goal': 2}, 'goal': {'h': 2}}")),
                 "start to goal;");
    }

    void estimatesAloneGoToTheOpenGraph() {
        const ProblemPtr graph = openedGraph("S A 2\nA G 1");
        for (const char* text :
             {"h = {'S': 3, 'A': 1,\n 'G': 0}", "{\"S\": 3, \"A\": 1, \"G\": 0}", "'S': 3,\n'A': 1,\n'G': 0",
              "sld = [('S', 3), ('A', 1), ('G', 0)]", "h(s, 3).\nh(a, 1).\nh(g, 0)."}) {
            QCOMPARE(endsAndEstimatesIn(*openedGraph(text, graph)), "S to G; S=3 A=1 G=0");
        }
    }

    void whatIsAssumedIsSaid() {
        const QList<std::pair<QString, QString>> doubts{
            {twoWayGraphs()[0], "they are read as two-way"},
            {twoWayGraphs()[8], "The cost is read from “cost”, and not from “weight”."},
            {"g1 = {'A': ['B']}\ng2 = {'C': ['D']}", "reads “g1” on line 1, and not “g2” on line 2"},
            {"{'A': ['B'],\n'B': ['A'],\n'A': ['C']}", "Line 3: “A” has an entry on line 1 too"},
            {"graph = {0: [(1, 2)], 1: [(2, 1)], 2: []}", "Each pair is read as a node and then its cost."},
            {"graph = {'A': ['B']}\nstart = 'Q'", "Line 2: The start “Q” is no node"},
            {"graph = {'A': ['B', 'C']}\nguess = {'A': 2, 'B': 0, 'C': 1}",
             "estimates are read from “guess”"},
            {mazes()[0], "Line 5: Cells are read as (row, column)."},
            {"graph = {'A': {'B': 1}}\ngraph['A']['B'] = 8", "Line 2: This changes “graph”"},
            {mazes()[1], "1 is read as floor"},
            {mazes()[2], "(column, row)"},
            {mazes()[0] + "\ngraph = {'A': ['B']}", "There is also a graph here"}};
        for (const auto& [text, warning] : doubts) {
            VERIFY_CONTAINS(warningsOnOpening(text), warning);
        }
    }

    void mazesAndBoardsBringTheirEnds() {
        for (const QString& text : mazes()) {
            VERIFY_OPENS_AS(text, ".#S/G..");
        }
        for (const QString& text : boards()) {
            VERIFY_OPENS_AS(text, "tiles 123406758 to 012345678");
        }
        VERIFY_OPENS_AS("[0, 1, 0],\n[0, 0, 0]", "S#G/...");
        VERIFY_OPENS_AS("board = [[2, 1, 3], [4, 5, 6]]", "twiddle 213456 to 123456");
    }

    void faultsNameTheirLineAndCause() {
        const QList<std::pair<QString, QString>> faults{
            {"graph = {\n'S': ['A'],\n'A': ['G']", "Line 1: This { is never closed."},
            {"graph = {\n'S': ['A'},\n}", "Line 2: This } does not match the [ on line 2."},
            {"graph = {\n'S': ['A],\n'A': []}", "Line 2: A quotation mark is not closed"},
            {"graph = {\n'S': {'A': 1},\n'A': {'G': far(2)}}",
             "Line 3: This should be a number for the cost, written out."},
            {"graph = {\n'S': {'A': 1},\n'A': {'G': -2}}", "Line 3: The cost -2 is negative"},
            {"graph = {\n'S': [('A', 1, 6)],\n'A': []}", "Line 2: This should be a neighbour"},
            {"graph = [\n[0, 1, 1, 1, 1],\n[1, 0, 1, 1],\n[1, 1, 0, 1],\n[1, 1, 1, 0]]",
             "Line 2: This row has 5 numbers"},
            {"maze = [\n[0, 1, 0, 0],\n[0, 0, 0],\n[0, 0, 0]]", "Line 2: This row has 4 cells"},
            {"[[0, 1, 1], [0, 0, 1], [1, 0, 0]]", "could be a maze or an adjacency matrix"},
            {"import a\nstart = [1, 2, 3, 4, 5, 5, 7, 8, 0]", "Line 2: 5 appears twice"},
            {"import a\ngraph = {n: [n + 1] for n in range(9)}", "it is not run"},
            {"GOAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)\ndef h(state):\n  return 0", "it is not run"},
            {"import a\nLINES = [[0, 1, 2], [0, 3, 6], [2, 4, 6]]\npos = {0: (0, 1), 1: (1, 0)}",
             "it is not run"},
            {"{\"name\": \"x\", \"files\": [\"a\"]}", "Line 1"},
            {"{\"format\": \"searchlab-lesson\", \"version\": 1}", "“scenes” must be"},
            {"graph = " + QString(101, '['), "limit of 100 levels"},
            {"graph = {}\n" + QString("graph[1] = 1\n").repeated(10'001), "limit of 10,000 assignments"},
            {"graph = [" + QString("0,").repeated(2'000'000) + ']', "limit of 2,000,000 values"}};
        for (const auto& [text, error] : faults) {
            VERIFY_CONTAINS(openedAs(text), error);
        }
    }

    void noHeuristicIsAProblem() {
        int scripts = 0;
        for (QDirIterator file(":/heuristics", QDir::Files, QDirIterator::Subdirectories); file.hasNext();
             ++scripts) {
            VERIFY_CONTAINS(openedAs(readTextFile(file.next())), "it is not run");
        }
        QVERIFY(scripts > 0);
    }

    /// Mirrored edges are joined, and yet a search meets the neighbours as the program would.
    void eachNodeKeepsItsNeighboursInOrder() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            std::vector<std::vector<int>> lists(random.between(2, 7));
            QString text = "graph = {";
            for (int from = 0; from < std::ssize(lists); ++from) {
                for (int to = 0; to < std::ssize(lists); ++to) {
                    if (to != from && (from == 0 || random.below(5) > 0)) {
                        lists[from].push_back(to);
                    }
                }
                random.shuffle(lists[from]);
                text += QString::number(from) + ": [";
                for (const int to : lists[from]) {
                    text += QString::number(to) + ", ";
                }
                text += "], ";
            }
            const GraphProblemPtr problem = openedGraph(text + '}');
            for (int from = 0; from < std::ssize(lists); ++from) {
                std::vector<int> met;
                for (const Graph::Arc& arc : problem->graph().arcsFrom(from, Order::Listed)) {
                    met.push_back(arc.to);
                }
                QVERIFY2(met == lists[from], qPrintable(text));
            }
        }
    }

    /// SEARCHLAB_FUZZ_ROUNDS asks for more.
    void damageIsReadOrRefused() {
        const QStringList splinters =
            QString("\n|,|:|=|'|\"|'''|{|}|[|]|(|)|[]|{}|()|-|0|1e999|None|#|\\|.|def |for "
                    "|dict(|é|x|f()|.append(|.append(1)|.update({1: 2})|del |+=")
                .split('|');
        const QStringList all =
            directedGraphs() + twoWayGraphs() + mazes() + boards() +
            QStringList{
                homework(), "e = [E(), E('S', 'A')]\ne[0].append(1)\ne += [(1, 2)]\ndel e[1]",
                "graph = {'start': f(), 'a': {}}\ngraph['start'].append('a')\ngraph['a'].update({'b': 1})"};
        Random random(2);
        int refused = 0;
        const int rounds = std::max(3000, qEnvironmentVariableIntValue("SEARCHLAB_FUZZ_ROUNDS"));
        for (int round = 0; round < rounds; ++round) {
            QString text = random.pick(all);
            for (int cuts = random.between(1, 3); cuts > 0; --cuts) {
                const auto somewhere = [&] { return static_cast<qsizetype>(random.below(text.size() + 1)); };
                const QString patch = random.below(2) == 0 ? random.pick(splinters)
                                                           : text.mid(somewhere(), random.between(0, 12));
                const qsizetype at = somewhere();
                text = text.first(at) + patch + text.mid(at + random.pick(std::vector{0, 1, 1, 3, 8}));
            }
            Lesson lesson;
            if (errorOf([&] { lesson = openText(text).lesson; }) != "no error") {
                ++refused;
                continue;
            }
            const QString saved = writeLesson(lesson);
            QVERIFY2(errorOf([&] { parseLesson(saved); }) == "no error", qPrintable(text));
        }
        QVERIFY(refused > rounds / 4 && refused < rounds);
    }
};

SEARCHLAB_TEST(LiteralTest);

} // namespace searchlab::testing

#include "literal_test.moc"
