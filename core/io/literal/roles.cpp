#include "core/io/literal/roles.hpp"

#include <QRegularExpression>

#include <array>

namespace searchlab {
namespace {

/// "self.adjList2" gives "adj list".
QString wordsOfName(const QString& name) {
    constexpr qsizetype longest = 80;
    QString words;
    QChar before;
    for (const QChar letter : QStringView(name).sliced(name.lastIndexOf('.') + 1).left(longest)) {
        if (!letter.isLetter() || (before.isLower() && letter.isUpper())) {
            words += ' ';
        }
        if (letter.isLetter()) {
            words += letter.toLower();
        }
        before = letter;
    }
    return words.simplified();
}

QRegularExpression anyWord(const QString& words) {
    return QRegularExpression("\\b(" + words + ")\\b");
}

/// One of the words, and beside it only what an end of a search may be called.
QRegularExpression endCalled(const QString& words) {
    const QString filler =
        "(my|the|is|node|state|city|town|vertex|vertice|pos|position|cell|point|location|loc|"
        "name|id|board|puzzle|config|configuration|matrix|grid|list|set|arr|array|tile)s?";
    return QRegularExpression(QString("^(%1 )*((%2)s? ?)+( ?%1)*$").arg(filler, words));
}

} // namespace

bool speaksOf(const QString& name, Topic topic) {
    static const std::array patterns{
        anyWord(
            R"(\w*gra(ph|f|fo|phe)s?|adj\w*|edges?|edgelist|arcs?|roads?|links?|routes|connections|map|mapa|)"
            R"(neighbou?rs|successors|tree|network|romania|^[ge]$)"),
        anyWord(R"(edges?|edgelist|arcs?|roads?|links?|routes|connections|flights|^e$)"),
        anyWord("costs?|weights?|distances?|dist|lengths?|matrix"),
        anyWord(R"(adj\w*|neighbou?rs?|successors|children|edges|links|connections)"),
        anyWord("nodes|vertices|names|labels|cities|^v$"),
        anyWord(
            R"(h|hn|hs|h?sld|h(val|value|map|dist|table|cost)s?|h[eu]+ris\w*|heur?|estimat\w*|straight\w*)"),
        anyWord(R"(pos|positions?|coord\w*|locations?)"),
        anyWord(R"(\w*maze|grid|labyrinth\w*|laberinto|labirinto|layout)"),
        anyWord(R"(\w*puzzle|board|state|tiles|scrambled?|twiddle)"),
        anyWord(R"(\w*(bfs|dfs|ucs|dls|ids|star|search|dijkstra|greedy|solve|solver)\w*|path|route|problem|)"
                R"(puzzle|first|deepening|uniform)"),
        endCalled("start|starting|initial|init|source|src|origin|root|begin|inicio|inicial"),
        endCalled(
            "goal|target|end|ending|dest|destination|dst|final|finish|stop|exit|solved|objetivo|destino")};
    return wordsOfName(name).contains(patterns.at(static_cast<std::size_t>(topic)));
}

} // namespace searchlab
