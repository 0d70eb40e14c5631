#include "core/io/literal/graph_shapes.hpp"

#include "core/io/graph/fields.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"

#include <QSet>

namespace searchlab {
namespace {

/// A node with whatever is written for it.
struct AdjacencyEntry {
    QString key;
    qint64 line;
    const Literal* value;
};

/// Reads each node's neighbours: a list or set of names or of pairs with a cost, or a dict of costs.
class AdjacencyReader {
public:
    explicit AdjacencyReader(std::vector<AdjacencyEntry> entries) : entries_(std::move(entries)) {
        for (const AdjacencyEntry& entry : entries_) {
            bool isNumber = false;
            entry.key.toLongLong(&isNumber);
            hasNumbersAsNames_ = hasNumbersAsNames_ || isNumber;
            hasTuplesAsNames_ = hasTuplesAsNames_ || entry.key.startsWith('(');
            lastEntries_.insert(entry.key, &entry);
        }
    }

    Listing read() {
        listing_.form = Listing::Form::Successors;
        settlePairOrder();
        for (const AdjacencyEntry& entry : entries_) {
            if (const AdjacencyEntry* last = lastEntries_[entry.key]; last != &entry) {
                listing_.doubt(last->line,
                               QString("%1 has an entry on line %2 too. As in Python, the last counts.")
                                   .arg(inQuotes(entry.key), QString::number(entry.line)));
                continue;
            }
            listing_.nodes.push_back({entry.key, entry.line});
            readNeighbours(neighboursIn(*entry.value, listing_.nodes.back()));
        }
        return std::move(listing_);
    }

private:
    /// Beside the neighbours there may be an estimate, or other attributes.
    const Literal& neighboursIn(const Literal& value, Listing::Node& node) const {
        for (std::size_t index = 0; value.isDict() && index < value.keys.size(); ++index) {
            const QString& key = value.keys[index].text;
            if (value.items[index].isCollection() && !lastEntries_.contains(key) &&
                speaksOf(key, Topic::Neighbours)) {
                describe(node, value);
                return value.items[index];
            }
        }
        for (std::size_t side = 0; value.isPair() && !hasTuplesAsNames_ && side < 2; ++side) {
            if (value.items[side].isCollection() && value.items[1 - side].isNumber()) {
                node.estimate = value.items[1 - side].number;
                return value.items[side];
            }
        }
        return value;
    }

    /// In a pair of numbers, the node is the one that is more often among the keys.
    void settlePairOrder() {
        std::array<qsizetype, 2> known{};
        qsizetype pairs = 0;
        for (const AdjacencyEntry& entry : entries_) {
            for (const Literal& pair : entry.value->items) {
                if (pair.isPairOfNumbers() && hasNumbersAsNames_) {
                    ++pairs;
                    known[0] += lastEntries_.contains(pair.items[0].name()) ? 1 : 0;
                    known[1] += lastEntries_.contains(pair.items[1].name()) ? 1 : 0;
                }
            }
        }
        isCostFirst_ = known[1] == pairs && known[0] < pairs;
        if (isCostFirst_ || known[1] > known[0] || (known[1] == pairs && pairs > 0)) {
            listing_.doubt(entries_[0].line, isCostFirst_ ? "Each pair is read as a cost and then a node."
                                                          : "Each pair is read as a node and then its cost.");
        }
    }

    bool isNode(const Literal& value) const {
        return value.isText() || (value.isNumber() && hasNumbersAsNames_) ||
               (value.isList() && hasTuplesAsNames_ && value.asName());
    }

    void add(const Literal& to, const Literal* cost) {
        if (!isNode(to)) {
            throw to.isNot("a neighbour, or a neighbour and its cost");
        }
        listing_.addEdge({listing_.nodes.back().key, to.name(),
                          cost != nullptr ? costOf(*cost, listing_) : std::nullopt, to.line});
    }

    void readNeighbours(const Literal& neighbours) {
        if (!neighbours.isCollection() && neighbours.kind != Literal::Kind::None) {
            throw neighbours.isNot("a list or dict of neighbours");
        }
        if (neighbours.isPair() && neighbours.items[0].isText() && neighbours.items[1].isNumber() &&
            !hasNumbersAsNames_) {
            readNeighbour(neighbours);
            return;
        }
        for (std::size_t index = 0; index < neighbours.items.size(); ++index) {
            if (neighbours.isDict()) {
                add(neighbours.keys[index], &neighbours.items[index]);
            } else {
                readNeighbour(neighbours.items[index]);
            }
        }
    }

    void readNeighbour(const Literal& item) {
        if (item.isDict()) {
            readRecord(item);
        } else if (isNode(item) || !item.isPair()) {
            add(item, nullptr);
        } else {
            const bool isCostFirst =
                item.isPairOfNumbers() ? isCostFirst_ : item.items[0].isNumber() && isNode(item.items[1]);
            add(item.items[isCostFirst ? 1 : 0], &item.items[isCostFirst ? 0 : 1]);
        }
    }

    /// {'node': 'B', 'cost': 2}, or {'B': 2}.
    void readRecord(const Literal& record) {
        const auto end = std::ranges::find_if(record.keys, [&](const Literal& key) {
            const Field field = fieldNamed(key.text);
            return (field == Field::To || field == Field::Name || field == Field::Id) &&
                   !lastEntries_.contains(key.text);
        });
        if (end == record.keys.end()) {
            readNeighbours(record);
        } else {
            add(record.items[end - record.keys.begin()], &record);
        }
    }

    std::vector<AdjacencyEntry> entries_;
    QHash<QString, const AdjacencyEntry*> lastEntries_;
    Listing listing_;
    bool hasNumbersAsNames_ = false;
    bool hasTuplesAsNames_ = false;
    bool isCostFirst_ = false;
};

/// {('A', 'B'): 2}. Code looks such a cost up one way, so pairs that come in both orders are one-way.
Listing pairsListing(const Literal& dict) {
    Listing listing;
    QSet<std::pair<QString, QString>> seen;
    for (std::size_t index = 0; index < dict.keys.size(); ++index) {
        const Literal& key = dict.keys[index];
        if (!key.isPair()) {
            throw key.isNot("a pair of nodes");
        }
        const Listing::Edge edge{key.items[0].name(), key.items[1].name(), costOf(dict.items[index], listing),
                                 key.line};
        listing.form = seen.contains({edge.to, edge.from}) ? Listing::Form::Successors : listing.form;
        seen.insert({edge.from, edge.to});
        listing.addEdge(edge);
    }
    return listing;
}

Listing dictListing(const Literal& dict) {
    if (dict.keys[0].isPair() && (dict.items[0].isAtom() || dict.items[0].find(u"weight") != nullptr)) {
        return pairsListing(dict);
    }
    std::vector<AdjacencyEntry> entries;
    for (std::size_t index = 0; index < dict.keys.size(); ++index) {
        entries.push_back({dict.keys[index].name(), dict.keys[index].line, &dict.items[index]});
    }
    return AdjacencyReader(std::move(entries)).read();
}

bool marksNoEdge(const Literal& entry) {
    return entry.kind == Literal::Kind::None ||
           (entry.isNumber() && (entry.number == infinity || entry.number == -1));
}

bool isMatrixEntry(const Literal& entry) {
    return entry.isNumber() || entry.kind == Literal::Kind::None || entry.kind == Literal::Kind::Truth;
}

/// Rows of numbers, most of them as long as the list, with nothing on the diagonal. One that is named as a
/// graph may have loops, if it is too wide for a list of edges.
bool isMatrix(const Literal& rows, const QString& name) {
    const bool mayHaveLoops = rows.items.size() > 3 && speaksOf(name, Topic::Graph);
    std::size_t fitting = 0;
    for (std::size_t index = 0; index < rows.items.size(); ++index) {
        const std::vector<Literal>& row = rows.items[index].items;
        const bool hasEmptyDiagonal =
            index < row.size() && (row[index].number == 0 || marksNoEdge(row[index]));
        if (row.size() == rows.items.size() && (hasEmptyDiagonal || mayHaveLoops) && isMatrixEntry(row[0])) {
            ++fitting;
        }
    }
    return fitting == rows.items.size() || (fitting > 2 && 2 * fitting > rows.items.size());
}

/// From a list such as nodes = ['A', 'B', 'C'], or else the indices.
QStringList namesOfRows(const Literal& rows, const Source& source) {
    const auto list = std::ranges::find_if(source.bindings(), [&](const Source::Binding& binding) {
        const std::vector<Literal>& items = binding.value->items;
        return binding.value->isList() && items.size() == rows.items.size() &&
               std::ranges::all_of(items, &Literal::isText) && binding.speaksOf(Topic::Nodes);
    });
    QStringList names;
    for (std::size_t index = 0; index < rows.items.size(); ++index) {
        names << (list != source.bindings().end() ? list->value->items[index].name()
                                                  : QString::number(index));
    }
    return names;
}

Listing matrixListing(const Literal& rows, const QStringList& names) {
    Listing listing{Listing::Form::Successors};
    bool marksMissingEdges = false;
    for (qsizetype from = 0; from < names.size(); ++from) {
        const Literal& row = rows.items[from];
        if (std::ssize(row.items) != names.size()) {
            throw errorAtLine(row.line,
                              QString("This row has %1, but the matrix has %2.")
                                  .arg(countOf(row.items.size(), "number"), countOf(names.size(), "row")));
        }
        listing.nodes.push_back({names[from], row.line});
        marksMissingEdges = marksMissingEdges || std::ranges::count_if(row.items, marksNoEdge) >
                                                     (marksNoEdge(row.items[from]) ? 1 : 0);
    }
    for (qsizetype from = 0; from < names.size(); ++from) {
        for (qsizetype to = 0; to < names.size(); ++to) {
            const Literal& entry = rows.items[from].items[to];
            const double cost = isMatrixEntry(entry) ? entry.number : entry.amountAs("cost");
            if (marksNoEdge(entry) || (cost == 0 && (from == to || !marksMissingEdges))) {
                continue;
            }
            if (cost == 0) {
                listing.doubt(
                    entry.line,
                    "This matrix has its own mark for no edge, so 0 is read as an edge that costs nothing.");
            }
            listing.addEdge({names[from], names[to], cost, entry.line});
        }
    }
    return listing;
}

/// Whether item n could hold the neighbours of node n, and the items are not plainly edges.
bool isListOfNeighbours(const Literal& rows, const QString& name) {
    const std::size_t width = rows.items[0].items.size();
    bool couldBeEdges = width == 2 || width == 3;
    for (const Literal& row : rows.items) {
        if (!row.isCollection()) {
            return false;
        }
        couldBeEdges = couldBeEdges && row.items.size() == width;
        const auto zeros = std::ranges::count_if(
            row.items, [](const Literal& item) { return item.isNumber() && item.number == 0; });
        if (row.isList() && zeros > 1) {
            return false; // a row of a matrix or a maze
        }
        for (const Literal& item : row.isDict() ? row.keys : row.items) {
            const Literal& node = item.isPair() ? item.items[0] : item;
            if (!node.isNumber() ||
                (&node == &item && node.number >= static_cast<double>(rows.items.size()))) {
                return false;
            }
            couldBeEdges = couldBeEdges && &node == &item && row.isList();
        }
    }
    return !speaksOf(name, Topic::Edges) && (!couldBeEdges || speaksOf(name, Topic::Neighbours));
}

Listing listListing(const Literal& rows, const QString& name, const Source& source) {
    if (isMatrix(rows, name) && !(rows.items.size() <= 3 && speaksOf(name, Topic::Edges))) {
        return matrixListing(rows, namesOfRows(rows, source));
    }
    if (isListOfNeighbours(rows, name)) {
        std::vector<AdjacencyEntry> entries;
        for (const Literal& row : rows.items) {
            entries.push_back({QString::number(entries.size()), row.line, &row});
        }
        Listing listing = AdjacencyReader(std::move(entries)).read();
        listing.doubt(rows.line, "Each item is read as the neighbours of one node, counting from 0.");
        return listing;
    }
    Listing listing;
    for (const Literal& row : rows.items) {
        listing.addEdge(edgeOf(row, listing));
    }
    return listing;
}

} // namespace

Listing listingOf(const Literal& value, const QString& name, const Source& source) {
    if (value.items.empty()) {
        return {};
    }
    if (isNodeLink(value)) {
        return nodeLinkListing(value);
    }
    return value.isDict() ? dictListing(value) : listListing(value, name, source);
}

} // namespace searchlab
