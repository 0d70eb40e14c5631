#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/guessed_names.hpp"
#include "core/io/graph/listing.hpp"
#include "core/io/graph/stated_ends.hpp"
#include "core/io/usual_width.hpp"

#include <QRegularExpression>
#include <QSet>
#include <QStringTokenizer>

#include <algorithm>
#include <functional>
#include <span>

// Rows of a node and any number of neighbours: "S: A B", "S -> A, B", "S: A,2 B,5", or networkx's bare "S A
// B". Prose has such rows too, so the neighbours must have rows of their own.
namespace searchlab {
namespace {

struct NeighbourRow {
    QString head;
    QString mark; ///< a colon, an arrow or nothing
    QString tail;
    qint64 line;
    QStringList quoted; ///< the names that stood in quotation marks
};

/// A whole row may be in quotation marks too, as a spreadsheet saves it.
QStringList quotedNamesIn(QStringView row) {
    static const QRegularExpression quoted(R"re("([^"]*)")re");
    QStringList names;
    for (const auto& match : quoted.globalMatch(row.toString())) {
        if (!row.trimmed().startsWith(match.captured()) || !match.captured().contains(':')) {
            names << match.captured(1).simplified();
        }
    }
    return names;
}

std::vector<NeighbourRow> neighbourRows(QStringView text, std::size_t most) {
    static const QRegularExpression marked(R"(^([^:,;]{1,200}?) ?(:|-+>|→|=>)\s*(.*)$)");
    static const QRegularExpression bare(R"(^([^\s,;]*)[\s,;]*(.*)$)");
    std::vector<NeighbourRow> rows;
    qint64 line = 0;
    for (const QStringView whole : text.tokenize(u'\n')) {
        const QString row = whole.toString().simplified().remove('"').section(" #", 0, 0);
        ++line;
        if (rows.size() == most) {
            break;
        }
        if (row.isEmpty() || QStringView(u"#%,;\x1a").contains(row[0]) || row.startsWith(u"//")) {
            continue;
        }
        if (const auto match = marked.match(row); match.hasMatch()) {
            rows.push_back(
                {match.captured(1), match.captured(2), match.captured(3), line, quotedNamesIn(whole)});
        } else {
            const auto cells = bare.match(row);
            rows.push_back({cells.captured(1), {}, cells.captured(2), line});
        }
    }
    return rows;
}

/// Names and costs in turn. Commas part names that have spaces, unless they stand between a name and its
/// cost.
QStringList wordsOfTail(const QString& tail, bool hasCommas = false) {
    static const QRegularExpression anyMark(R"([\s,;:=()\[\]{}]+|-+>)");
    static const QRegularExpression comma(R"(\s*[,;]\s*)");
    static const QRegularExpression spacedName(R"(^[\p{L}.' -]+$)");
    static const QRegularExpression withCost(R"(^([\p{L}.' -]+?)\s*[ :=(]\s*([\d.]+)\)?$)");
    if (!hasCommas && !tail.contains(comma)) {
        return tail.split(anyMark, Qt::SkipEmptyParts);
    }
    QStringList words;
    for (const QString& piece : tail.split(comma, Qt::SkipEmptyParts)) {
        if (const auto match = withCost.match(piece); match.hasMatch()) {
            words << match.captured(1) << match.captured(2);
        } else {
            words << (piece.contains(spacedName) ? QStringList{piece}
                                                 : piece.split(anyMark, Qt::SkipEmptyParts));
        }
    }
    return words;
}

/// The names of several words that head a row or stand in quotation marks.
class LongNames {
public:
    explicit LongNames(std::span<const NeighbourRow> rows) {
        for (const NeighbourRow& row : rows) {
            for (const QString& name : row.quoted + QStringList{row.head}) {
                if (const QString words = wordsOfTail(name).join(' '); words.contains(' ')) {
                    byWords_.insert(words, name);
                }
            }
        }
    }

    /// Puts them together again.
    QStringList joinedIn(const QStringList& words) const {
        constexpr qsizetype mostWords = 6;
        QStringList joined;
        for (qsizetype at = 0; at < words.size();) {
            qsizetype count = byWords_.isEmpty() ? 1 : std::min(mostWords, words.size() - at);
            while (count > 1 && !byWords_.contains(words.mid(at, count).join(' '))) {
                --count;
            }
            joined << byWords_.value(words.mid(at, count).join(' '), words[at]);
            at += count;
        }
        return joined;
    }

private:
    QHash<QString, QString> byWords_;
};

/// Where nodes are numbers, only punctuation tells a cost, as in "0: 1(5) 2(3)".
void addNeighbourRow(const NeighbourRow& row, const QStringList& words, Listing& listing) {
    static const QRegularExpression pairing(R"([:=(]|\d,[\d.]+ +\d+,\d)");
    const bool isNumbered = Sheet::looksLikeNumber(row.head);
    const bool hasPairs = row.tail.contains(pairing);
    listing.nodes.push_back({row.head, row.line});
    bool awaitsCost = false;
    for (const QString& word : words) {
        bool isNumber = false;
        const double cost = word.toDouble(&isNumber);
        if (isNumber && awaitsCost && (isNumbered ? hasPairs : !row.mark.isEmpty())) {
            listing.edges.back().cost = cost;
            awaitsCost = false;
        } else if (word != "-") {
            listing.addEdge({row.head, word, {}, row.line});
            awaitsCost = true;
        }
    }
}

/// As in "Sibiu -> Rimnicu Vilcea 80", which is rather one edge than two of which one lacks its cost.
bool splitsNames(const Listing& listing) {
    QSet<qint64> linesWithCost;
    bool hasGap = false;
    for (const Listing::Edge& edge : listing.edges) {
        if (linesWithCost.contains(edge.line)) {
            return false;
        }
        if (edge.cost) {
            linesWithCost.insert(edge.line);
        }
        hasGap = hasGap || !edge.cost;
    }
    return hasGap && !linesWithCost.isEmpty();
}

/// Edge lists and matrices repeat the first cell or the others, and their rows are all of one width.
bool areListsOfNeighbours(const Listing& listing, bool isMarked, bool isFromNetworkx) {
    QHash<QString, qsizetype> degrees;
    for (const Listing::Node& node : listing.nodes) {
        degrees.insert(node.key, 0);
    }
    QSet<std::pair<QString, QString>> pairs;
    qsizetype known = 0;
    for (const Listing::Edge& edge : listing.edges) {
        pairs.insert({edge.from, edge.to});
        ++degrees[edge.from];
        known += degrees.contains(edge.to) ? 1 : 0;
    }
    const qsizetype edges = std::ssize(listing.edges);
    if (edges == 0 || degrees.size() < std::ssize(listing.nodes) ||
        (!isFromNetworkx && pairs.size() < edges)) {
        return false;
    }
    const auto [fewest, most] = std::ranges::minmax(degrees.values());
    const bool isNumbered = Sheet::looksLikeNumber(listing.nodes.back().key);
    if (isMarked) {
        return 4 * known >= edges && !splitsNames(listing) && (fewest != most || most > (isNumbered ? 2 : 1));
    }
    const bool endsInLoneNode = degrees[listing.nodes.back().key] == 0;
    // Lone cells at the top are rather counts, and one odd row among numbers a slip, in a list of edges.
    for (auto node = listing.nodes.begin(); degrees.value(node->key) == 0; ++node) {
        degrees.remove(node->key);
    }
    const qsizetype usual = usualWidth(degrees, std::identity());
    const bool isRagged = degrees.size() - degrees.values().count(usual) > 1;
    return known == edges && (isFromNetworkx || endsInLoneNode || isRagged || (!isNumbered && most > 1));
}

/// A cheap test on the first rows, so that a long edge list is not read twice.
bool repeatsHeads(QStringView text) {
    QSet<QString> heads;
    const std::vector<NeighbourRow> rows = neighbourRows(text, 2000);
    QSet<qsizetype> widths;
    for (const NeighbourRow& row : rows) {
        heads.insert(row.head);
        widths.insert(wordsOfTail(row.tail).size());
    }
    return heads.size() + 2 < std::ssize(rows) ||
           (rows.size() == 2000 && widths.size() < 3 && !widths.contains(0));
}

} // namespace

bool readNeighbourLists(QStringView text, bool isDirected, GraphDraft& draft) {
    if (repeatsHeads(text)) {
        return false;
    }
    const std::vector<NeighbourRow> rows = neighbourRows(text, mostNodes + 3);
    const auto hasMark = [](const NeighbourRow& row) { return !row.mark.isEmpty(); };
    const auto firstMarked = std::ranges::find_if(rows, hasMark);
    const bool isMarked = firstMarked != rows.end();
    const std::span lists(isMarked ? firstMarked : rows.begin(), rows.end());
    // Among neighbours, a name such as "x=1" would be cut into a name and a cost.
    const auto hasEquals = [](const NeighbourRow& row) { return row.head.contains('='); };
    if (lists.size() < 2 || std::ranges::all_of(lists, hasEquals) ||
        (isMarked && (firstMarked - rows.begin() > 2 || !std::ranges::all_of(lists, hasMark)))) {
        return false;
    }
    Listing listing;
    const LongNames longNames(lists);
    const bool hasCommas =
        std::ranges::any_of(lists, [](const NeighbourRow& row) { return row.tail.contains(','); });
    for (const NeighbourRow& row : lists) {
        addNeighbourRow(row, longNames.joinedIn(wordsOfTail(row.tail, hasCommas)), listing);
    }
    if (!areListsOfNeighbours(listing, isMarked, text.left(2000).contains(u"\n# GMT "))) {
        return false;
    }
    GuessedNames names;
    for (const Listing::Node& node : listing.nodes) {
        names.add(node.key, true, node.line);
    }
    for (const Listing::Edge& edge : listing.edges) {
        names.add(edge.to, true, edge.line);
    }
    names.check();
    // Two bare lines above the lists are the start and the goals of a state space, whose moves are one-way.
    const bool hasEnds = rows.size() - lists.size() == 2 &&
                         std::ranges::count(listing.nodes, rows[0].head, &Listing::Node::key) == 1;
    const bool hasArrows = isMarked && lists[0].mark != ":";
    addListing(listing, isDirected || hasArrows || hasEnds, draft);
    if (!isDirected && !hasArrows) {
        warnOfDirection(hasEnds, draft);
    }
    if (hasEnds) {
        offerEnd(rows[0].head, true, rows[0].line, draft);
        for (const QString& goal : wordsOfTail(rows[1].head + ' ' + rows[1].tail)) {
            offerEnd(goal, false, rows[1].line, draft);
        }
    }
    return true;
}

} // namespace searchlab
