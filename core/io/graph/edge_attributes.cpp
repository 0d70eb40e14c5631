#include "core/io/graph/attributes.hpp"
#include "core/search/cost.hpp"

#include <QRegularExpression>
#include <QSet>

// Which of an edge's attributes is its cost.
namespace searchlab {
namespace {

/// Where a cost can come from, the most trusted first.
enum class CostSource {
    Cost,
    Label,
    SecondLabel,
    Weight,
    Length,
    EndLabel,
    LabelWithUnit, ///< "5 km", "w=5"
    Filler,        ///< 1 on every edge, as Gephi writes weights that nobody gave
    LayoutLength,  ///< Graphviz's `len`, which is a wish about the drawing
    LabelWithWords
};

struct CostCandidate {
    CostSource source;
    const Attribute* attribute;
    QString amount;
};

bool isEndLabel(const Attribute& attribute) {
    return attribute.name == u"headlabel" || attribute.name == u"taillabel";
}

std::optional<CostCandidate> candidateInLabel(const Attribute& label) {
    using enum CostSource;
    static const QRegularExpression withUnit(
        R"((?im)^[ (\[$€£]*(?:(?:[cdw]|cost|weight|dist\w*) *[=:] *)?(-?\d+(?:[.,]\d+)?) *(?:k?m|mi\w*|h|s|[$€£])?[ )\]]*$)");
    static const QRegularExpression withWords(R"(^\D*?((?:(?<![\w])-)?\d+(?:[.,]\d+)?)\D*$)");
    if (plainAmount(label.value)) {
        return CostCandidate{isEndLabel(label)         ? EndLabel
                             : label.name == u"xlabel" ? SecondLabel
                                                       : Label,
                             &label, label.value};
    }
    const QString text = label.value.left(longestName);
    if (const auto match = withUnit.match(text); match.hasMatch()) {
        return CostCandidate{LabelWithUnit, &label, match.captured(1)};
    }
    const auto match = withWords.match(text);
    return match.hasMatch() && !isEndLabel(label)
               ? std::optional(CostCandidate{LabelWithWords, &label, match.captured(1)})
               : std::nullopt;
}

/// A number that is neither Graphviz's nor Gephi's own.
bool mightBeCost(const Attribute& attribute) {
    static const QRegularExpression drawing(
        R"((?i)^(|[rgb]|key|.*id|.*(size|width|color|port)|label.*|layer|minlen|same.*|constraint|showboxes)$)");
    return attribute.field == Field::Other && plainAmount(attribute.value) &&
           !attribute.name.contains(drawing);
}

class EdgeReader {
public:
    EdgeReader(const std::vector<AttributedGraph::Edge>& edges, GraphDraft& draft)
        : edges_(edges), draft_(draft) {
        for (const AttributedGraph::Edge& edge : edges) {
            for (const Attribute& attribute : edge.attributes) {
                if (attribute.field == Field::Cost && plainAmount(attribute.value) == 1.0) {
                    ++ones_[attribute.name];
                }
            }
        }
    }

    void read() {
        bool hasCosts = false;
        for (const AttributedGraph::Edge& edge : edges_) {
            const std::optional<double> cost = costOf(edge);
            hasCosts = hasCosts || cost.has_value();
            if (cost == infinity) {
                warn(edge, tr("This edge's cost is infinite, so it is left out."));
            } else {
                draft_.addEdge(edge.from, edge.to, cost, edge.oneWay, edge.line);
            }
        }
        if (!hasCosts) {
            suggestCost();
        }
    }

private:
    std::optional<CostCandidate> candidateIn(const Attribute& attribute) const {
        using enum CostSource;
        if (attribute.value.isEmpty()) {
            return std::nullopt;
        }
        if (attribute.field == Field::Label || isEndLabel(attribute)) {
            return candidateInLabel(attribute);
        }
        if (attribute.field != Field::Cost) {
            return std::nullopt;
        }
        const auto says = [&](QStringView word) {
            return attribute.name.contains(word, Qt::CaseInsensitive);
        };
        const CostSource source = says(u"cost") || says(u"kosten")                    ? Cost
                                  : attribute.name == u"len"                          ? LayoutLength
                                  : ones_.value(attribute.name) == std::ssize(edges_) ? Filler
                                  : says(u"weight")                                   ? Weight
                                                                                      : Length;
        return CostCandidate{source, &attribute, attribute.value};
    }

    std::optional<double> costOf(const AttributedGraph::Edge& edge) {
        std::vector<CostCandidate> candidates;
        for (const Attribute& attribute : edge.attributes) {
            if (std::optional<CostCandidate> candidate = candidateIn(attribute)) {
                candidates.push_back(std::move(*candidate));
            }
        }
        if (candidates.empty()) {
            if (const QString label = edge.attributes[Field::Label].simplified(); !label.isEmpty()) {
                warn(edge, tr("The label %1 is no cost, so this edge costs 1.").arg(inQuotes(label)));
            }
            return std::nullopt;
        }
        const CostCandidate& best = *std::ranges::min_element(candidates, {}, &CostCandidate::source);
        const double cost = attributeNumber(best.amount, Field::Cost, edge.line);
        if (best.amount != best.attribute->value) {
            warn(edge, tr("The label %1 is read as a cost of %2.")
                           .arg(inQuotes(best.attribute->value.simplified()), best.amount));
        }
        for (const CostCandidate& other : candidates) {
            if (other.source != CostSource::LabelWithWords &&
                plainAmount(other.amount).value_or(cost) != cost) {
                warnOfRival(edge, best, other);
            }
        }
        return cost;
    }

    void warnOfRival(const AttributedGraph::Edge& edge, const CostCandidate& best,
                     const CostCandidate& other) {
        const std::pair names(best.attribute->name, other.attribute->name);
        if (!rivals_.contains(names)) {
            rivals_.insert(names);
            warn(edge, tr("The cost could be %1, which is %2 here, or %3, which is %4. Where an edge has "
                          "both, %1 counts.")
                           .arg(inQuotes(names.first), best.amount, inQuotes(names.second), other.amount));
        }
    }

    void suggestCost() {
        for (const AttributedGraph::Edge& edge : edges_) {
            if (const auto found = std::ranges::find_if(edge.attributes, mightBeCost);
                found != edge.attributes.end()) {
                draft_.warnings().add(tr("Every edge costs 1. If %1 is the cost, rename it “cost”.")
                                          .arg(inQuotes(found->name)));
                return;
            }
        }
    }

    void warn(const AttributedGraph::Edge& edge, const QString& sentence) {
        draft_.warnings().add(atLine(edge.line, sentence));
    }

    const std::vector<AttributedGraph::Edge>& edges_;
    GraphDraft& draft_;
    QHash<QString, qsizetype> ones_; ///< how many edges have a 1 under each name
    QSet<std::pair<QString, QString>> rivals_;
};

} // namespace

void addAttributedEdges(const std::vector<AttributedGraph::Edge>& edges, GraphDraft& draft) {
    EdgeReader(edges, draft).read();
}

} // namespace searchlab
