#include "tests/core/io/opened_text.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

/// What a program does to its values, and says of them, is either followed or warned of.
class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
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
        QVERIFY(!warningsOnOpening(
                     "maze = [[0, 1, 0], [0, 0, 0]]\nneighbors = [(0, 1), (1, 0), (0, -1), (-1, 0)]")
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
};

SEARCHLAB_TEST(HomeworkTest);

} // namespace searchlab::testing

#include "homework_test.moc"
