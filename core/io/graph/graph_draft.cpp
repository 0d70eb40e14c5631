#include "core/io/graph/graph_draft.hpp"

#include "core/io/fields.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"
#include "core/text/names.hpp"

#include <cmath>

namespace searchlab {
namespace {

QString checkedName(const QString& text, qint64 line) {
    QString name = text.simplified();
    if (name.isEmpty()) {
        throw errorAtLine(line, tr("A node's name is missing."));
    }
    if (name.size() > longestName) {
        throw errorAtLine(line, tr("The name %1 is past the limit of %2 characters.")
                                    .arg(inQuotes(name), QString::number(longestName)));
    }
    if (std::ranges::any_of(name, [](QChar letter) {
            return letter.category() == QChar::Other_Control || letter.isNonCharacter();
        })) {
        throw errorAtLine(line, tr("A name holds a control character. Is this a text file?"));
    }
    return name;
}

QString looseName(const QString& name) {
    return foldedName(name.endsWith('.') ? name.chopped(1) : name);
}

void checkAmount(Field field, double amount, qint64 line) {
    const bool isCost = field == Field::Cost;
    if (amount < 0) {
        throw errorAtLine(line, (isCost ? tr("The cost %1 is negative, and a search needs 0 or more.")
                                        : tr("The estimate %1 is negative, and a search needs 0 or more."))
                                    .arg(exactNumber(amount)));
    }
    if (!(amount <= largestCost)) {
        throw errorAtLine(line, (isCost ? tr("This cost is past the limit of %1.")
                                        : tr("This estimate is past the limit of %1."))
                                    .arg(formatCost(largestCost)));
    }
}

} // namespace

InputError tooManyNodes(qint64 line) {
    return errorAtLine(line, tr("This is past the limit of %1 nodes.").arg(formatCount(mostNodes)));
}

InputError tooManyEdges(qint64 line) {
    return errorAtLine(line, tr("This is past the limit of %1 edges.").arg(formatCount(mostEdges)));
}

int GraphDraft::node(const QString& key, qint64 line) {
    if (const int known = findKey(key); known >= 0) {
        return known;
    }
    if (size() == mostNodes) {
        throw tooManyNodes(line);
    }
    places_.push_back({checkedName(key, line)});
    isPlaced_.push_back(false);
    byKey_.insert(places_.back().name, size() - 1);
    return size() - 1;
}

int GraphDraft::typedNode(const QString& name, qint64 line) {
    if (const int known = findKey(name); known >= 0) {
        return known;
    }
    // "a" and "A" may well be two nodes, and so may 1 and -1.
    const int alike = name.size() > 2 && name[0].isLetter() ? find(name) : -1;
    if (alike < 0) {
        return node(name, line);
    }
    warnings_.add(atLine(line, tr("%1 is read as %2.").arg(inQuotes(name), places_[alike].name)));
    byKey_.insert(name.simplified(), alike);
    return alike;
}

void GraphDraft::indexFoldedNames() {
    for (; foldedCount_ < size(); ++foldedCount_) {
        for (const QString& name : {labels_.value(foldedCount_), places_[foldedCount_].name}) {
            if (const QString folded = looseName(name);
                !folded.isEmpty() && !byFoldedName_.contains(folded)) {
                byFoldedName_.insert(folded, foldedCount_);
            }
        }
    }
}

int GraphDraft::find(const QString& name) {
    // A label is what people see, so it wins over another node's key.
    const int keyed = findKey(name);
    if (keyed >= 0 && !labels_.contains(keyed)) {
        return keyed;
    }
    indexFoldedNames();
    return byFoldedName_.value(looseName(name), keyed);
}

void GraphDraft::setLabel(int node, const QString& label, qint64 line) {
    if (!label.trimmed().isEmpty()) {
        labels_.insert(node, checkedName(label, line));
    }
}

void GraphDraft::setEstimate(int node, double estimate, qint64 line) {
    if (estimate != infinity) {
        checkAmount(Field::Estimate, estimate, line);
    }
    Graph::Place& place = places_[node];
    if (place.estimate && *place.estimate != estimate) {
        throw errorAtLine(line, tr("%1 has two estimates, %2 and %3.")
                                    .arg(place.name, formatCost(*place.estimate), formatCost(estimate)));
    }
    place.estimate = estimate;
}

void GraphDraft::offerEstimate(const QString& name, double estimate, qint64 line) {
    if (const int node = find(name); node >= 0) {
        setEstimate(node, estimate, line);
        return;
    }
    warnings_.addLazily([&] {
        QStringList names;
        for (int node = 0; node < size(); ++node) {
            names << labels_.value(node, places_[node].name);
        }
        return atLine(line, tr("There is an estimate for %1, which is no node. Did you mean %2?")
                                .arg(inQuotes(name), nearestName(name, names)));
    });
}

void GraphDraft::clearEstimates() {
    for (Graph::Place& place : places_) {
        place.estimate.reset();
    }
}

void GraphDraft::setStart(int node, qint64 line) {
    if (start_ && *start_ != node) {
        warnings_.add(
            atLine(line, tr("This is a second start. The search has only one, and takes the first.")));
    } else {
        start_ = node;
    }
}

bool GraphDraft::setRole(int node, const QString& words, qint64 line) {
    const bool isStart = words.contains("start", Qt::CaseInsensitive);
    const bool isGoal = words.contains("goal", Qt::CaseInsensitive);
    if (isStart) {
        setStart(node, line);
    }
    if (isGoal) {
        addGoal(node);
    }
    return isStart || isGoal;
}

void GraphDraft::addEdge(int from, int to, std::optional<double> cost, bool oneWay, qint64 line) {
    if (edges_.size() == mostEdges) {
        throw tooManyEdges(line);
    }
    checkAmount(Field::Cost, cost.value_or(1), line);
    edges_.push_back({from, to, cost.value_or(1), oneWay});
    edgeLines_.push_back(line);
    if (!cost) {
        linesWithoutCost_.push_back(line);
    }
}

void GraphDraft::mergeReturnEdges() {
    QHash<std::pair<int, int>, std::size_t> seen;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        const Graph::Edge edge = edges_[index];
        const auto back = edge.oneWay || edge.from == edge.to ? seen.end() : seen.find({edge.to, edge.from});
        if (back != seen.end() && edges_[*back].cost == edge.cost) {
            continue;
        }
        if (back != seen.end()) {
            warnings_.addLazily([&] {
                return atLine(
                    edgeLines_[index],
                    tr("%1 to %2 costs %3, but the way back costs %4 on line %5. The cheaper counts "
                       "both ways, unless the list is read as directed.")
                        .arg(places_[edge.from].name, places_[edge.to].name, formatCost(edge.cost),
                             formatCost(edges_[*back].cost), QString::number(edgeLines_[*back])));
            });
        }
        if (!edge.oneWay) {
            seen.insert({edge.from, edge.to}, kept);
        }
        edgeLines_[kept] = edgeLines_[index];
        edges_[kept++] = edge;
    }
    edges_.resize(kept);
}

} // namespace searchlab
