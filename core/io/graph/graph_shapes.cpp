#include "core/io/graph/graph_shapes.hpp"

#include "core/io/fields.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"

#include <QSet>

#include <algorithm>

namespace searchlab {
namespace {

/// {('A', 'B'): 2}. Code looks such a cost up one way, so pairs that come in both orders are one-way.
Listing pairsListing(const Literal& dict) {
    Listing listing;
    QSet<std::pair<QString, QString>> seen;
    for (std::size_t index = 0; index < dict.keys.size(); ++index) {
        const Literal& key = dict.keys[index];
        if (!key.isPair()) {
            throw key.isNot(tr("a pair of nodes"));
        }
        const Listing::Edge edge{key.items[0].name(), key.items[1].name(), costOf(dict.items[index], listing),
                                 key.line};
        listing.form = seen.contains({edge.to, edge.from}) ? Listing::Form::Successors : listing.form;
        seen.insert({edge.from, edge.to});
        listing.addEdge(edge);
    }
    return listing;
}

Listing dictListing(const Literal& dict, const QString& name) {
    if (dict.keys[0].isPair() && (dict.items[0].isAtom() || dict.items[0].find(u"weight") != nullptr)) {
        return pairsListing(dict);
    }
    std::vector<AdjacencyEntry> entries;
    for (std::size_t index = 0; index < dict.keys.size(); ++index) {
        entries.push_back({dict.keys[index].name(), dict.keys[index].line, &dict.items[index]});
    }
    const bool namesNeighbours =
        speaksOf(name, Topic::Neighbours) || name.contains("graph", Qt::CaseInsensitive);
    return adjacencyListing(std::move(entries), namesNeighbours);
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
                              trn("This row has %n number, but the matrix has %1.",
                                  "This row has %n numbers, but the matrix has %1.", row.items.size())
                                  .arg(trn("%n row", "%n rows", names.size())));
        }
        listing.nodes.push_back({names[from], row.line});
        marksMissingEdges = marksMissingEdges || std::ranges::count_if(row.items, marksNoEdge) >
                                                     (marksNoEdge(row.items[from]) ? 1 : 0);
    }
    for (qsizetype from = 0; from < names.size(); ++from) {
        for (qsizetype to = 0; to < names.size(); ++to) {
            const Literal& entry = rows.items[from].items[to];
            const double cost = isMatrixEntry(entry) ? entry.number : entry.amountAs(Field::Cost);
            if (marksNoEdge(entry) || (cost == 0 && (from == to || !marksMissingEdges))) {
                continue;
            }
            if (cost == 0) {
                listing.doubt(entry.line, tr("This matrix has its own mark for no edge, so 0 is read as an "
                                             "edge that costs nothing."));
            }
            listing.addEdge({names[from], names[to], cost, entry.line});
        }
    }
    return listing;
}

/// Whether item n could hold the neighbours of node n.
bool couldBeNeighbours(const Literal& rows) {
    for (const Literal& row : rows.items) {
        if (!row.isCollection()) {
            return false;
        }
        const auto zeros = std::ranges::count_if(
            row.items, [](const Literal& item) { return item.isNumber() && item.number == 0; });
        if (row.isList() && zeros > 1) {
            return false; // a row of a matrix or a maze
        }
        for (const Literal& item : row.isDict() ? row.keys : row.items) {
            const Literal& node = item.isPair() ? item.items[0] : item;
            if (!node.isNumber() ||
                (&node == &item &&
                 (node.number < 0 || node.number >= static_cast<double>(rows.items.size())))) {
                return false;
            }
        }
    }
    return true;
}

/// Two numbers in every row, or three.
bool couldBeEdges(const Literal& rows) {
    const std::size_t width = rows.items[0].items.size();
    return (width == 2 || width == 3) && std::ranges::all_of(rows.items, [&](const Literal& row) {
               return row.isList() && row.items.size() == width &&
                      std::ranges::all_of(row.items, &Literal::isNumber);
           });
}

/// Whether row m has n wherever row n has m, which a list of edges does only by chance.
bool mirrorEachOther(const Literal& rows) {
    for (std::size_t from = 0; from < rows.items.size(); ++from) {
        const auto node = static_cast<double>(from);
        for (const Literal& to : rows.items[from].items) {
            if (to.number == node || std::ranges::count(rows.items[static_cast<std::size_t>(to.number)].items,
                                                        node, &Literal::number) != 1) {
                return false;
            }
        }
    }
    return true;
}

/// Of a record such as {"id": "S", "neighbors": [...]}, or null.
const Literal* idOfEntry(const Literal& record) {
    const auto isNeighbours = [](const Literal& key) { return speaksOf(key.text, Topic::Neighbours); };
    const auto id = std::ranges::find_if(record.keys, [](const Literal& key) {
        return fieldNamed(key.text) == Field::Id || fieldNamed(key.text) == Field::Name;
    });
    return record.isDict() && id != record.keys.end() && std::ranges::any_of(record.keys, isNeighbours)
               ? &record.items[id - record.keys.begin()]
               : nullptr;
}

Listing listListing(const Literal& rows, const QString& name, const Source& source) {
    if (isMatrix(rows, name) && (rows.items.size() > 3 || !speaksOf(name, Topic::Edges))) {
        return matrixListing(rows, namesOfRows(rows, source));
    }
    if (std::ranges::all_of(rows.items, [](const Literal& row) { return idOfEntry(row) != nullptr; })) {
        std::vector<AdjacencyEntry> entries;
        for (const Literal& row : rows.items) {
            entries.push_back({idOfEntry(row)->name(), row.line, &row});
        }
        return adjacencyListing(std::move(entries));
    }
    const bool mayBeNeighbours = !speaksOf(name, Topic::Edges) && couldBeNeighbours(rows);
    if (mayBeNeighbours &&
        (!couldBeEdges(rows) || speaksOf(name, Topic::Neighbours) || mirrorEachOther(rows))) {
        std::vector<AdjacencyEntry> entries;
        for (const Literal& row : rows.items) {
            entries.push_back({QString::number(entries.size()), row.line, &row});
        }
        Listing listing = adjacencyListing(std::move(entries));
        listing.doubt(rows.line, tr("Each item is read as the neighbours of one node, counting from 0."));
        return listing;
    }
    Listing listing;
    if (mayBeNeighbours) {
        listing.doubt(rows.line, tr("Each item is read as an edge. If it holds one node's neighbours, call "
                                    "the list “adjacency”."));
    }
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
    return value.isDict() ? dictListing(value, name) : listListing(value, name, source);
}

} // namespace searchlab
