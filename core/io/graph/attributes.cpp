#include "core/io/graph/attributes.hpp"

#include "core/search/cost.hpp"

#include <QRegularExpression>

#include <cmath>

namespace searchlab {

void Attributes::set(const Attribute& attribute, qint64 line) {
    if (const Attribute* old = find(attribute.name)) {
        all_.replace(old - all_.constData(), attribute);
    } else if (all_.size() < mostAttributes) {
        all_.reserve(all_.size() + 1); // a million short lists should have no room to spare
        all_.append(attribute);
    } else {
        throw errorAtLine(line, tr("This is past the limit of %1 attributes.").arg(mostAttributes));
    }
}

void Attributes::setAll(const Attributes& others, qint64 line) {
    if (all_.isEmpty()) {
        all_ = others.all_;
        return;
    }
    for (const Attribute& attribute : others) {
        set(attribute, line);
    }
}

const Attribute* Attributes::find(QStringView name) const {
    const auto found = std::ranges::find_if(all_, [&](const Attribute& each) { return each.name == name; });
    return found == all_.end() ? nullptr : &*found;
}

QString Attributes::operator[](QStringView name) const {
    const Attribute* found = find(name);
    return found == nullptr ? QString() : found->value;
}

QString Attributes::operator[](Field field) const {
    const auto found = std::ranges::find_if(all_.rbegin(), all_.rend(), [&](const Attribute& each) {
        return each.field == field && !each.value.isEmpty();
    });
    return found == all_.rend() ? QString() : found->value;
}

void AttributedGraph::removeNodes(const std::vector<bool>& isDoomed) {
    std::vector<int> newIndex(nodes.size());
    int kept = 0;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (!isDoomed[node]) {
            newIndex[node] = kept;
            std::swap(nodes[kept++], nodes[node]);
        }
    }
    nodes.resize(kept);
    std::erase_if(edges, [&](const Edge& edge) { return isDoomed[edge.from] || isDoomed[edge.to]; });
    for (Edge& edge : edges) {
        edge.from = newIndex[edge.from];
        edge.to = newIndex[edge.to];
    }
}

void AttributedGraph::addTo(GraphDraft& draft) const {
    draft.setReferenceSystem(attributes[u"crs"]);
    addAttributedNodes(nodes, draft);
    addAttributedEdges(edges, draft);
}

std::optional<double> plainAmount(QString text) {
    static const QRegularExpression thousands(R"(^\s*[1-9]\d{0,2},\d{3}\s*$)");
    if (text.contains(',') && text.contains(thousands)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double number = text == "∞" ? infinity : text.replace(',', '.').toDouble(&isNumber);
    return (isNumber || number == infinity) && !std::isnan(number) ? std::optional(number) : std::nullopt;
}

double attributeNumber(const QString& text, Field field, qint64 line) {
    if (const auto number = plainAmount(text)) {
        return *number;
    }
    const QString fault = field == Field::Cost       ? tr("The cost %1 is not a plain number.")
                          : field == Field::Estimate ? tr("The estimate %1 is not a plain number.")
                                                     : tr("The position %1 is not a plain number.");
    throw errorAtLine(line, fault.arg(inQuotes(text)));
}

} // namespace searchlab
