#include "core/io/fields.hpp"
#include "core/io/graph/graph_shapes.hpp"

#include <algorithm>
#include <array>

namespace searchlab {
namespace {

/// Reads each node's neighbours: a list or set of names or of pairs with a cost, or a dict of costs.
class AdjacencyReader {
public:
    AdjacencyReader(std::vector<AdjacencyEntry> entries, bool takesStrings)
        : entries_(std::move(entries)), takesStrings_(takesStrings) {
        for (const AdjacencyEntry& entry : entries_) {
            bool isNumber = false;
            entry.key.toLongLong(&isNumber);
            hasNumbersAsNames_ = hasNumbersAsNames_ || isNumber;
            hasTuplesAsNames_ = hasTuplesAsNames_ || entry.key.startsWith('(');
            hasLettersAsNames_ = hasLettersAsNames_ && entry.key.size() == 1;
            lastEntries_.insert(entry.key, &entry);
        }
    }

    Listing read() {
        listing_.form = Listing::Form::Successors;
        settlePairOrder();
        findEstimateKey();
        for (const AdjacencyEntry& entry : entries_) {
            if (const AdjacencyEntry* last = lastEntries_[entry.key]; last != &entry) {
                listing_.doubt(last->line,
                               tr("%1 has an entry on line %2 too. As in Python, the last counts.")
                                   .arg(inQuotes(entry.key), QString::number(entry.line)));
                continue;
            }
            listing_.nodes.push_back({entry.key, entry.line});
            readNeighbours(*neighboursIn(*entry.value, listing_.nodes.back()));
        }
        return std::move(listing_);
    }

private:
    /// Beside the neighbours there may be an estimate, or other attributes.
    const Literal* neighboursIn(const Literal& value, Listing::Node& node) const {
        for (std::size_t index = 0; value.isDict() && index < value.keys.size(); ++index) {
            const QString& key = value.keys[index].text;
            if (value.items[index].isCollection() && !lastEntries_.contains(key) &&
                speaksOf(key, Topic::Neighbours)) {
                describe(node, value);
                return &value.items[index];
            }
        }
        for (std::size_t side = 0; value.isPair() && !hasTuplesAsNames_ && side < 2; ++side) {
            if (value.items[side].isCollection() && value.items[1 - side].isNumber()) {
                node.estimate = value.items[1 - side].number;
                return &value.items[side];
            }
        }
        return &value;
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
            listing_.doubt(entries_[0].line, isCostFirst_
                                                 ? tr("Each pair is read as a cost and then a node.")
                                                 : tr("Each pair is read as a node and then its cost."));
        }
    }

    /// An "h" that every node has among its neighbours, and one of them at 0, is no neighbour.
    void findEstimateKey() {
        const std::vector<Literal>& keys = entries_[0].value->keys;
        const auto key = std::ranges::find_if(keys, [&](const Literal& each) {
            return fieldNamed(each.text) == Field::Estimate && !lastEntries_.contains(each.text);
        });
        bool hasZero = false;
        for (const AdjacencyEntry& entry : entries_) {
            const Literal* estimate = key != keys.end() ? entry.value->find(key->text) : nullptr;
            if (estimate == nullptr || !estimate->isNumber()) {
                return;
            }
            hasZero = hasZero || estimate->number == 0;
        }
        estimateKey_ = hasZero ? std::optional(key->text) : std::nullopt;
    }

    bool isNode(const Literal& value) const {
        return value.isText() || (value.isNumber() && hasNumbersAsNames_) ||
               (value.isList() && hasTuplesAsNames_ && value.asName());
    }

    void add(const Literal& to, const Literal* cost) {
        if (!isNode(to)) {
            throw to.isNot(tr("a neighbour, or a neighbour and its cost"));
        }
        listing_.addEdge({listing_.nodes.back().key, to.name(),
                          cost != nullptr ? costOf(*cost, listing_) : std::nullopt, to.line});
    }

    /// ('B') is no tuple, and a loop over 'BC' gives two nodes.
    void readString(const Literal& string) {
        const QString text = string.name();
        for (const QString& name :
             hasLettersAsNames_ || text.isEmpty() ? text.split("", Qt::SkipEmptyParts) : QStringList{text}) {
            add({Literal::Kind::Text, string.line, 0, name}, nullptr);
        }
    }

    void readNeighbours(const Literal& neighbours) {
        if (neighbours.isText() && takesStrings_ && !neighbours.text.contains(' ') &&
            !neighbours.text.contains(',')) {
            readString(neighbours);
            return;
        }
        if (!neighbours.isCollection() && neighbours.kind != Literal::Kind::None) {
            throw neighbours.isNot(tr("a list or dict of neighbours"));
        }
        if (neighbours.isPair() && neighbours.items[0].isText() && neighbours.items[1].isNumber() &&
            !hasNumbersAsNames_) {
            readNeighbour(neighbours);
            return;
        }
        for (std::size_t index = 0; index < neighbours.items.size(); ++index) {
            if (neighbours.isDict() && neighbours.keys[index].text == estimateKey_) {
                listing_.nodes.back().estimate = neighbours.items[index].number;
                listing_.doubt(
                    neighbours.line,
                    tr("%1 is read as the estimate, and not as a neighbour.").arg(inQuotes(*estimateKey_)));
            } else if (neighbours.isDict()) {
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
    bool takesStrings_;
    QHash<QString, const AdjacencyEntry*> lastEntries_;
    Listing listing_;
    std::optional<QString> estimateKey_;
    bool hasNumbersAsNames_ = false;
    bool hasTuplesAsNames_ = false;
    bool hasLettersAsNames_ = true;
    bool isCostFirst_ = false;
};

} // namespace

Listing adjacencyListing(std::vector<AdjacencyEntry> entries, bool takesStrings) {
    return AdjacencyReader(std::move(entries), takesStrings).read();
}

} // namespace searchlab
