#include "core/io/columns.hpp"
#include "core/io/graph/graph_shapes.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

// Nodes and edges that are written as records: dicts of attributes, tuples or calls.
namespace searchlab {
namespace {

Field fieldOfKey(const Literal& key) {
    static const QHash<QString, Field> own{
        {"u", Field::From},   {"v", Field::To},           {"w", Field::Cost},    {"key", Field::Id},
        {"index", Field::Id}, {"from_node", Field::From}, {"to_node", Field::To}};
    if (!key.isText()) {
        return Field::Other;
    }
    const auto found = own.find(key.text);
    return found != own.end() ? *found : fieldNamed(key.text);
}

const Literal* attributeOf(const Literal& record, Field field) {
    const auto key = std::ranges::find(record.keys, field, fieldOfKey);
    const Literal* value = key == record.keys.end() ? nullptr : &record.items[key - record.keys.begin()];
    return value != nullptr && value->kind != Literal::Kind::None ? value : nullptr;
}

/// Cytoscape and graphology keep the attributes one level down.
const Literal& attributesIn(const Literal& record, QStringView key = u"data") {
    const Literal* inner = record.isDict() ? record.find(key) : nullptr;
    return inner != nullptr && inner->isDict() ? *inner : record;
}

bool isEdgeRecord(const Literal& record) {
    return attributeOf(record, Field::From) != nullptr && attributeOf(record, Field::To) != nullptr;
}

/// Under a key that we do not know, such as d3's "value", it must be the only number.
std::optional<double> costAmongAttributes(const Literal& record, Listing& listing) {
    std::vector<std::size_t> named;
    std::vector<std::size_t> numbers;
    for (std::size_t index = 0; index < record.keys.size(); ++index) {
        const Field field = fieldOfKey(record.keys[index]);
        if (field == Field::Cost) {
            named.push_back(index);
        } else if ((field == Field::Other || field == Field::Label) && record.keys[index].isText() &&
                   record.items[index].amount()) {
            numbers.push_back(index);
        }
    }
    const std::vector<std::size_t>& rivals = named.empty() ? numbers : named;
    QStringList keys;
    for (const std::size_t index : rivals) {
        keys << record.keys[index].text;
    }
    if (keys.isEmpty()) {
        return std::nullopt;
    }
    const qsizetype chosen = named.empty() ? keys.indexOf("value") : indexOfCost(keys);
    if (keys.size() > 1 && chosen < 0) {
        throw errorAtLine(
            record.line,
            tr("The cost could be %1 or %2. Call it “cost”.").arg(inQuotes(keys[0]), inQuotes(keys[1])));
    }
    if (keys.size() > 1) {
        listing.doubt(record.line, rivalCostsWarning(keys, chosen));
    } else if (named.empty()) {
        listing.doubt(record.line, tr("%1 is read as the cost.").arg(inQuotes(keys[0])));
    }
    const Literal& cost = record.items[rivals[std::max<qsizetype>(chosen, 0)]];
    return cost.kind == Literal::Kind::None ? std::nullopt : std::optional(cost.amountAs(Field::Cost));
}

/// Beside the ends of an edge, or one level down.
std::optional<double> costOfRecord(const Literal& record, Listing& listing) {
    const Literal& inner = attributesIn(attributesIn(record, u"attributes"), u"metadata");
    return costAmongAttributes(attributeOf(record, Field::Cost) != nullptr ? record : inner, listing);
}

/// d3 puts the node itself at the end of a link.
QString endOfRecord(const Literal& end) {
    const Literal* id = end.isDict() ? end.find(u"id") : nullptr;
    return (id != nullptr ? *id : end).name();
}

Listing::Edge edgeOfTuple(const Literal& tuple, Listing& listing) {
    const std::vector<Literal>& items = tuple.items;
    if (items.size() == 2 && items[0].isPair() && items[1].isNumber()) {
        return {items[0].items[0].name(), items[0].items[1].name(), items[1].number, tuple.line};
    }
    if (items.size() == 2 && items[0].kind == items[1].kind) {
        return {items[0].name(), items[1].name(), {}, tuple.line};
    }
    if (items.size() != 3) {
        throw tuple.isNot(tr("an edge, as in ('A', 'B', 2)"));
    }
    const bool endsInName = items[2].isText() && !items[2].amount();
    const std::size_t cost = endsInName && items[0].isNumber()   ? 0
                             : endsInName && items[1].isNumber() ? 1
                                                                 : 2;
    return {items[cost == 0 ? 1 : 0].name(), items[cost == 2 ? 1 : 2].name(), costOf(items[cost], listing),
            tuple.line};
}

/// Arguments with keywords follow the two ends, and may hold the cost.
Listing::Edge edgeOfCall(const Literal& call, Listing& listing) {
    Literal tuple{Literal::Kind::List, call.line};
    for (std::size_t index = 0; index < call.items.size(); ++index) {
        if (!call.keys[index].isText() && call.items[index].kind != Literal::Kind::Truth) {
            tuple.items.push_back(call.items[index]);
        }
    }
    listing.isDirected = call.text == "Arc" ? true : listing.isDirected; // not translated
    if (tuple.items.size() == 2 && attributeOf(call, Field::Cost) != nullptr) {
        return {tuple.items[0].name(), tuple.items[1].name(), costAmongAttributes(call, listing), call.line};
    }
    Listing::Edge edge = edgeOfTuple(tuple, listing);
    edge.cost = edge.cost ? edge.cost : costAmongAttributes(call, listing);
    return edge;
}

std::optional<bool> directionAmongAttributes(const Literal& record) {
    for (std::size_t index = 0; index < record.keys.size(); ++index) {
        const Literal& value = record.items[index];
        if (value.kind != Literal::Kind::Truth) {
            continue;
        }
        if (const auto direction = directionOfFlag(record.keys[index].text, value.number != 0)) {
            return direction;
        }
    }
    return std::nullopt;
}

const Literal* firstOf(const Literal& record, std::initializer_list<QStringView> keys) {
    for (const QStringView key : keys) {
        if (const Literal* value = record.find(key); value != nullptr && value->isCollection()) {
            return value;
        }
    }
    return nullptr;
}

Listing::Node nodeOfRecord(const Literal& value, std::size_t index) {
    if (value.isPair() && value.items[1].isDict()) {
        Listing::Node node{value.items[0].name(), value.line};
        describe(node, value.items[1]);
        return node;
    }
    if (!value.isDict()) {
        return {value.name(), value.line};
    }
    const Literal& record = attributesIn(value);
    const Literal* id = record.find(u"id") != nullptr ? record.find(u"id") : record.find(u"key");
    id = id != nullptr ? id : attributeOf(record, Field::Name);
    id = id != nullptr ? id : attributeOf(record, Field::Label);
    Listing::Node node{id != nullptr ? id->name() : QString::number(index), value.line};
    describe(node, value);
    describe(node, attributesIn(record, u"attributes"));
    return node;
}

void addRecords(const Literal& nodes, Listing& listing) {
    for (std::size_t index = 0; index < nodes.items.size(); ++index) {
        const Literal& item = nodes.items[index];
        if (item.isDict() && isEdgeRecord(attributesIn(item))) {
            listing.addEdge(edgeOf(item, listing));
        } else if (nodes.isDict()) {
            describe(listing.nodes.emplace_back(Listing::Node{nodes.keys[index].name(), item.line}), item);
        } else {
            listing.nodes.push_back(nodeOfRecord(item, index));
        }
    }
}

/// networkx's "adjacency" has a list of records for each node.
void addAdjacencyRecords(const Literal& lists, Listing& listing) {
    if (lists.items.size() != listing.nodes.size()) {
        throw lists.isNot(tr("a list with an item for each node"));
    }
    for (std::size_t from = 0; from < lists.items.size(); ++from) {
        for (const Literal& record : lists.items[from].items) {
            listing.addEdge(
                {listing.nodes[from].key, endOfRecord(record), costOf(record, listing), record.line});
        }
    }
}

/// Older files give each end as its place in the list of nodes.
void resolveEnds(Listing& listing) {
    QSet<QString> keys;
    for (const Listing::Node& node : listing.nodes) {
        keys.insert(node.key);
    }
    const auto isPlace = [&](const QString& end) {
        bool isNumber = false;
        return end.toULongLong(&isNumber) < listing.nodes.size() && isNumber;
    };
    const auto stranger = std::ranges::find_if(listing.edges, [&](const Listing::Edge& edge) {
        return !keys.contains(edge.from) || !keys.contains(edge.to);
    });
    if (stranger == listing.edges.end() || keys.isEmpty()) {
        return;
    }
    if (!std::ranges::all_of(listing.edges, [&](const Listing::Edge& edge) {
            return isPlace(edge.from) && isPlace(edge.to);
        })) {
        listing.doubt(stranger->line,
                      tr("This edge ends at %1, which is not in the list of nodes.")
                          .arg(inQuotes(keys.contains(stranger->from) ? stranger->to : stranger->from)));
        return;
    }
    for (Listing::Edge& edge : listing.edges) {
        edge.from = listing.nodes[edge.from.toULongLong()].key;
        edge.to = listing.nodes[edge.to.toULongLong()].key;
    }
}

} // namespace

std::optional<double> costOf(const Literal& value, Listing& listing) {
    if (value.kind == Literal::Kind::None) {
        return infinity;
    }
    return value.isDict() ? costAmongAttributes(value, listing) : value.amountAs(Field::Cost);
}

std::optional<bool> directionOfFlag(const QString& name, bool value) {
    static const QRegularExpression flag(
        R"(^(self\.)?(is_?)?(directed|one_?way|(undirected|bidirectional|two_?way))$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = flag.match(name);
    return match.hasMatch() ? std::optional(value != match.hasCaptured(4)) : std::nullopt;
}

Listing::Edge edgeOf(const Literal& value, Listing& listing) {
    const Literal& record = attributesIn(value);
    if ((record.isDict() || record.isCall()) && isEdgeRecord(record)) {
        return {endOfRecord(*attributeOf(record, Field::From)), endOfRecord(*attributeOf(record, Field::To)),
                costOfRecord(record, listing), value.line, directionAmongAttributes(record)};
    }
    if (!value.isList() && !value.isCall()) {
        throw value.isNot(tr("an edge, as in ('A', 'B', 2)"));
    }
    Listing::Edge edge = value.isCall() ? edgeOfCall(value, listing) : edgeOfTuple(value, listing);
    edge.isOneWay = directionAmongAttributes(value);
    return edge;
}

void describe(Listing::Node& node, const Literal& attributes) {
    if (!attributes.isDict()) {
        return;
    }
    const Literal* label =
        attributes.find(u"label") != nullptr ? attributes.find(u"label") : attributes.find(u"name");
    if (label != nullptr && label->isAtom()) {
        node.label = label->name();
    }
    if (const Literal* estimate = attributeOf(attributes, Field::Estimate)) {
        node.estimate = estimate->amountAs(Field::Estimate);
    }
    if (const Literal* role = attributeOf(attributes, Field::Role)) {
        node.role = role->text;
    }
    const Literal* latitude = attributeOf(attributes, Field::Latitude);
    const Literal* longitude = attributeOf(attributes, Field::Longitude);
    if (latitude != nullptr && longitude != nullptr) {
        node.location = {latitude->amountAs(Field::Latitude), longitude->amountAs(Field::Longitude)};
    }
    const Literal* position = attributeOf(attributes, Field::Position);
    const Literal& holder = position != nullptr && position->isDict() ? *position : attributes;
    const Literal* x = attributeOf(holder, Field::X);
    const Literal* y = attributeOf(holder, Field::Y);
    if (position != nullptr && position->isPairOfNumbers()) {
        node.position = {position->items[0].number, position->items[1].number};
    } else if (x != nullptr && y != nullptr) {
        node.position = {x->amountAs(Field::Position), y->amountAs(Field::Position)};
    }
}

bool isNodeLink(const Literal& value) {
    if (value.isList()) {
        return std::ranges::any_of(value.items,
                                   [](const Literal& item) { return &attributesIn(item) != &item; });
    }
    const Literal* edges = firstOf(value, {u"links", u"edges", u"arcs"});
    return (edges != nullptr && edges->isList()) || firstOf(value, {u"elements"}) != nullptr ||
           (firstOf(value, {u"adjacency"}) != nullptr && firstOf(value, {u"adjacency"})->isList() &&
            firstOf(value, {u"nodes"}) != nullptr);
}

Listing nodeLinkListing(const Literal& value) {
    Listing listing;
    const Literal* elements = firstOf(value, {u"elements"});
    const Literal& parts = elements != nullptr ? *elements : value;
    if (const Literal* nodes = parts.isList() ? &parts : firstOf(parts, {u"nodes", u"vertices"})) {
        addRecords(*nodes, listing);
    }
    if (const Literal* edges = firstOf(parts, {u"links", u"edges", u"arcs"})) {
        for (const Literal& edge : edges->items) {
            listing.addEdge(edgeOf(edge, listing));
        }
    } else if (const Literal* lists = firstOf(parts, {u"adjacency"})) {
        addAdjacencyRecords(*lists, listing);
    }
    resolveEnds(listing);
    if (const Literal* crs = attributesIn(value, u"graph").find(u"crs")) {
        listing.referenceSystem = crs->text;
    }
    const Literal* type = attributesIn(value, u"options").find(u"type");
    if (const Literal* directed = value.find(u"directed")) {
        listing.isDirected = directed->isText() ? meansOneWay(directed->text) : directed->number != 0;
    } else if (type != nullptr) {
        listing.isDirected = meansOneWay(type->text);
    }
    // To networkx, an attribute such as OSMnx's "oneway" only describes an edge.
    if (value.find(u"multigraph") != nullptr) {
        for (Listing::Edge& edge : listing.edges) {
            edge.isOneWay.reset();
        }
    }
    return listing;
}

} // namespace searchlab
