#include "core/io/literal/source.hpp"
#include "core/io/text_file.hpp"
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

    /// The edges are those that the variable holds once Python has run the text.
    void editsThatAreWrittenOutAreFollowed() {
        for (const char* edit : {"edges.append(('A', 'G', 3))", "edges.extend([('A', 'G', 3)])",
                                 "edges += [('A', 'G', 3)]", "FAR = 3\nedges.append(Edge('A', 'G', FAR))"}) {
            VERIFY_OPENS_AS(QString("edges = [('S', 'A', 1)]\n") + edit, "S-A 1, A-G 3");
        }
        const QString graph = "graph = {'S': {'A': 1}, 'A': {'G': 9}}\n";
        for (const char* edit :
             {"graph['A'].update({'G': 3})", "graph.update({'A': {'G': 3}})", "graph |= {'A': {'G': 3}}"}) {
            VERIFY_OPENS_AS(graph + edit, "S>A 1, A>G 3");
            VERIFY_CONTAINS(warningsOnOpening(graph + edit), "Line 2: This changes “graph”");
        }
        VERIFY_CONTAINS(warningsOnOpening(graph + "if hard:\n  graph['S']['G'] = 2"),
                        "Line 3: This changes “graph”");
        VERIFY_OPENS_AS("graph = {'start': deque(), 'a': ['goal']}\ngraph['start'].append('a')",
                        "start>a 1, a>goal 1");
        QCOMPARE(endsAndEstimatesIn(*openedGraph(graph + "paths = []\npaths.append(bfs('A', 'S'))")),
                 "A to S;");
    }

    void otherEditsAreWarnedOf() {
        const QString graph = "graph = {'S': {'A': 1}, 'A': {'G': 9}}\n";
        for (const char* edit : {"del graph['S']['A']", "del graph['S'], graph['A']", "graph['S'].pop('A')",
                                 "old = graph.pop('S')", "graph.clear()", "graph['S']['A'] += 1",
                                 "graph.update(more)", "graph = graph | more",
                                 "for a in 'SA': graph[a]['G'] = 1", "graph.setdefault('G', {})['S'] = 1",
                                 "graph.get('S').update(G=1)", "def close(a, b): graph[a].remove(b)"}) {
            VERIFY_OPENS_AS(graph + edit, "S>A 1, A>G 9");
            VERIFY_CONTAINS(warningsOnOpening(graph + edit), "Line 2: This may change “graph”");
        }
        for (const char* code : {"graph['S']['G'] = 2", "for a in graph.get('S').items(): seen.add(a)",
                                 "x = graph['S']['A'] == 1", "def f(a):\n  graph = {}\n  graph[a] = 1"}) {
            QVERIFY2(!warningsOnOpening(graph + code).contains("change"), code);
        }
        VERIFY_CONTAINS(warningsOnOpening("edges = [('S', 'G')]\nfor a, b in more:\n  edges.append((a, b))"),
                        "Line 3: This may change “edges”");
        VERIFY_CONTAINS(warningsOnOpening(graph + "h = {'S': 2, 'A': 1, 'G': 0}\nh['A'] *= 2"),
                        "Line 3: This may change “h”");
        VERIFY_CONTAINS(warningsOnOpening("maze = [[0, 0, 0], [0, 0, 0]]\nfor r in rows: maze[r][1] = 1"),
                        "Line 2: This may change “maze”");
        VERIFY_CONTAINS(openedAs("edges = [Edge()]\nedges[0].append(1)"), "Refused. Line 1");
        VERIFY_CONTAINS(openedAs("graph = {'start': f(), 'a': ['b']}\ngraph['start'].append('a')"),
                        "Refused. Line 1");
    }

    void rowsOfNumbersAreNeighboursIfTheyMirrorEachOther() {
        VERIFY_OPENS_AS("graph = [[1, 2], [0, 3], [0, 3], [1, 2]]", "0-1 1, 0-2 1, 1-3 1, 2-3 1");
        VERIFY_OPENS_AS("edges = [[1, 2], [0, 3], [0, 3], [1, 2]]", "1-2 1, 0-3 1, 0-3 1, 1-2 1");
        VERIFY_OPENS_AS("graph = [[0, 1], [1, 2], [2, 0]]", "0-1 1, 1-2 1, 2-0 1");
        VERIFY_CONTAINS(warningsOnOpening("graph = [[0, 1], [1, 2], [2, 0]]"),
                        "Each item is read as an edge.");
    }

    void eachCallKeepsItsOwnDirectionAndParameters() {
        const QString mixed = "g.add_edge('S', 'A', 3)\ng.add_edge('G', 'S', 1, directed=True)";
        VERIFY_OPENS_AS(mixed, "S-A 3, G>S 1");
        VERIFY_CONTAINS(warningsOnOpening(mixed), "Line 1: This edge does not say which way it goes.");
        for (const char* text : {"g.add_undirected_edge('S', 'A', 3)\ng.add_directed_edge('G', 'S', 1)",
                                 "def add_edge(u, v, w, bidirectional=False): pass\nadd_edge('S', 'A', 3, "
                                 "True)\nadd_edge('G', 'S', 1)",
                                 "edges = [Edge('S', 'A', 3), Edge('G', 'S', 1, one_way=True)]",
                                 "[{'from': 'S', 'to': 'A', 'cost': 3}, {'from': 'G', 'to': 'S', 'cost': 1, "
                                 "'directed': True}]"}) {
            VERIFY_OPENS_AS(text, "S-A 3, G>S 1");
        }
        VERIFY_OPENS_AS("g.add_edge('G', 'S', 1, directed=True)\ng.add_edge('S', 'A', 3)", "G>S 1, S-A 3");
        const QString body = "):\n    self.adj[u].append((v, w))\ng = Graph()\n";
        VERIFY_OPENS_AS("class Graph:\n  def add_edge(self, w, u, v" + body + "g.add_edge(7, 0, 1)", "0>1 7");
        VERIFY_OPENS_AS("class Graph:\n  def add_edge(self, u, w, v" + body + "g.add_edge(0, 7, 1)", "0>1 7");
        VERIFY_OPENS_AS("def add_edge(v, w, c): adj[v].append((w, c))\nadd_edge(0, 1, 7)", "0>1 7");
        VERIFY_OPENS_AS("class Edge:\n  def __init__(self, cost, a, b): pass\nedges = [Edge(7, 0, 1)]",
                        "0-1 7");
    }

    void aGraphIsNotLostToAnotherKindOfProblem() {
        VERIFY_OPENS_AS("graph = {'start': ['maze'], 'maze': ['hall', 'goal']}",
                        "start>maze 1, maze>hall 1, maze>goal 1");
        VERIFY_CONTAINS(warningsOnOpening("graph = [[0, 1], [1, 0]]\nstate = [0, 1, 2, 3]"),
                        "There is also a graph here");
        QVERIFY(!warningsOnOpening(mazes()[0] + "\nneighbors = [(0, 1), (1, 0), (0, -1), (-1, 0)]")
                     .contains("also a graph"));
    }

    void aGoalBoardMayBeSpelledOut() {
        for (const char* goal :
             {"goal = tuple(range(4))", "GOAL = [0] + list(range(1, 4))",
              "def is_goal(b): return b == [0, 1, 2, 3]", "g = [0, 1, 2, 3]\nastar(start, g)"}) {
            VERIFY_OPENS_AS(QString("start = [1, 0, 2, 3]\n") + goal, "tiles 1023 to 0123");
        }
        QCOMPARE(warningsOnOpening("s = [[1, 0], [2, 3]]\ng = [[0, 1], [2, 3]]\nastar(s, g)"), "");
        VERIFY_OPENS_AS("solve([1, 0, 2, 3], [0, 1, 2, 3])", "tiles 1023 to 0123");
        VERIFY_CONTAINS(warningsOnOpening("start = [1, 0, 2, 3]\ngoal = sorted(start)"),
                        "No board is written out for “goal” on line 2");
        VERIFY_CONTAINS(openedAs("import random\nstart = list(range(9))\nrandom.shuffle(start)"),
                        "it is not run");
    }

    void aCallGivesTheEnds() {
        const auto ends = [](const char* text) { return endsAndEstimatesIn(*openedGraph(text)); };
        QCOMPARE(ends("graph = {0: [1], 1: [2], 2: [3]}\nbfs(graph, 1, 2)"), "1 to 2;");
        QCOMPARE(ends("graph = {'A': ['B', 'C', 'D']}\nucs(graph, 'A', ['B', 'C'])"), "A to B C;");
        QCOMPARE(ends("graph = {'A': ['B', 'C']}\ndls(graph, 'C', 3, 'B')\ndef test():\n  start = 'A'"),
                 "C to B;");
        VERIFY_OPENS_AS("maze = [[0, 1, 0], [0, 0, 0]]\nastar(maze, (0, 2), (1, 0))", ".#S/G..");
    }

    void attributesAreFoundWhereLibrariesKeepThem() {
        VERIFY_OPENS_AS("G.add_edges_from([('S', 'A'), ('A', 'G', {'weight': 1})], weight=3)",
                        "S-A 3, A-G 1");
        VERIFY_OPENS_AS("{'edges': [{'source': 'S', 'target': 'G', 'metadata': {'weight': 2}}]}", "S-G 2");
        VERIFY_OPENS_AS("{'directed': False, 'edges': [{'from': 'S', 'to': 'G', 'oneway': True}]}", "S>G 1");
        const QString street =
            "'directed': True, 'links': [{'source': 'S', 'target': 'G', 'oneway': False}]}";
        VERIFY_OPENS_AS('{' + street, "S-G 1");
        VERIFY_OPENS_AS("{'multigraph': True, " + street, "S>G 1");
        for (const char* text :
             {"G.add_node('S', h=2)\nG.add_node('G', h=0)\nG.add_edge('S', 'G')",
              "def add_node(name, heuristic): pass\nadd_node('S', 2)\nadd_edge('S', 'G')\nadd_node('G', 0)",
              "graph = {'S': {'G': 1, 'h': 2}, 'G': {'h': 0}}"}) {
            QCOMPARE(endsAndEstimatesIn(*openedGraph(text)), "S to G; S=2 G=0");
        }
        VERIFY_OPENS_AS("graph = {'f': {'h': 2}, 'g': {'h': 1}}", "f>h 2, g>h 1");
        const GraphProblemPtr map = openedGraph(
            "graph = {'S': ['G']}\ncoords = {'S': (46, 21), 'G': (45, 24)}\ndef haversine(a, b): pass");
        QCOMPARE(map->graph().places()[0].location.value_or(Location{}).latitude, 46);
    }

    void whatIsNotReadIsSaid() {
        const QString graph = "graph = {'S': ['A', 'G'], 'A': ['G']}\n";
        for (const char* costs : {"weights = {'S': [2, 5], 'A': [7]}", "cost = {'SA': 2, 'SG': 5, 'AG': 7}",
                                  "weights = [2, 5, 7]"}) {
            VERIFY_CONTAINS(warningsOnOpening(graph + costs), "Every edge costs 1.");
        }
        VERIFY_CONTAINS(warningsOnOpening(graph + "def h(n):\n  if n == 'S': return 5"),
                        "no estimates are read from “h” on line 3");
        VERIFY_CONTAINS(warningsOnOpening("G.add_edge('S', 'G', 5)\nG.add_edge('S', 'G', 9)"),
                        "Line 2: This edge was added before");
        VERIFY_CONTAINS(warningsOnOpening("G.add_edge('S', 'G')\nG.remove_edge('S', 'G')"),
                        "Line 2: This may change “G”");
        VERIFY_OPENS_AS("maze = []\nmaze.append(['.', '#', 'S'])\nmaze.append(['G', '.', '.'])", ".#S/G..");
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
