#include "core/io/graph/attributes.hpp"
#include "core/text/format.hpp"

#include <QRegularExpression>
#include <QSet>

// What a node's attributes say of its name, estimate, position and role.
namespace searchlab {
namespace {

/// A label, taken apart.
struct Caption {
    QString text;     ///< all but a stated estimate
    QString estimate; ///< stated, as in "A\nh=5"
    QString number;   ///< set apart at its end, as in "A\n5" or "A (5)", which may be an estimate
    QString aboveNumber;
};

Caption captionOf(const QString& label) {
    static const QString amount = R"(([\d.]+(?:,\d+)?|inf|∞))";
    static const QRegularExpression stated(
        R"((?:(?:^h|[\s,;(\[/][hH]|\b(?i:heuristic|estimate))(?:\([^()]*\))?\s*[=:]|\nh\n)\s*)" + amount +
        R"((?=$|[\s,;)\]]))");
    static const QRegularExpression values(
        R"([\s,;(\[/]*(?:(?:\b[fg]|^h|(?<=\W)[hH]|\b(?i:heuristic|estimate))(?:\([^()]*\))?\s*[=:]|\nh\n)\s*)" +
        amount + R"([)\]]*)");
    static const QRegularExpression apart(R"((?|(?:^|\n)\s*)" + amount + R"(|[(\[])" + amount + R"([)\]])$)");
    Caption caption{label.trimmed().left(2 * longestName).replace(QChar::Nbsp, ' ')};
    if (caption.text.isEmpty()) {
        return caption;
    }
    if (const auto match = stated.match(caption.text); match.hasMatch()) {
        caption.estimate = match.captured(1);
        caption.text.replace(values, " ");
    } else if (const auto end = apart.match(caption.text); end.hasMatch() && plainAmount(end.captured(1))) {
        caption.number = end.captured(1);
        caption.aboveNumber = caption.text.first(end.capturedStart()).simplified().left(longestName);
    }
    caption.text = caption.text.simplified().left(longestName);
    return caption;
}

/// What a node says of itself, before the other nodes are looked at.
struct Description {
    QString name;        ///< empty if it goes by its id
    QString otherName;   ///< its `city`, or the words beside it
    QString estimate;    ///< from a label
    QString number;      ///< that may be its estimate
    QString shorterName; ///< if so
    QString role;
};

bool isCalled(const Attribute& attribute, const QStringList& names) {
    return !attribute.value.isEmpty() && names.contains(attribute.name, Qt::CaseInsensitive);
}

Description descriptionOf(const AttributedGraph::Node& node) {
    static const QStringList ownName{"name", "nodename", "node_name", "node name"}; // not translated
    static const QStringList roles{"start", "goal"};
    Description said{.role = node.attributes[Field::Role]};
    Caption label;
    for (const Attribute& attribute : node.attributes) {
        if (isCalled(attribute, ownName)) {
            said.name = attribute.value;
        } else if (attribute.field == Field::Name &&
                   attribute.name.compare(u"state", Qt::CaseInsensitive) != 0) {
            said.otherName = attribute.value;
        } else if (attribute.field == Field::Label && attribute.name != u"xlabel" &&
                   !attribute.value.isEmpty()) {
            label = captionOf(attribute.value);
        } else if (isCalled(attribute, roles) && attribute.value.compare(u"true", Qt::CaseInsensitive) == 0) {
            said.role += attribute.name;
        }
    }
    if (said.name.isEmpty()) {
        said.name = label.text;
        said.estimate = label.estimate;
        said.number = label.aboveNumber.isEmpty() ? QString() : label.number;
    }
    said.shorterName = said.number.isEmpty() ? said.name : label.aboveNumber;
    const Caption beside = captionOf(node.attributes[u"xlabel"]);
    said.estimate = said.estimate.isEmpty() ? beside.estimate : said.estimate;
    said.number = said.number.isEmpty() ? beside.number : said.number;
    const QString words = beside.number.isEmpty() ? beside.text : beside.aboveNumber;
    if (roles.contains(words, Qt::CaseInsensitive)) {
        said.role += words;
    } else if (said.otherName.isEmpty()) {
        said.otherName = words;
    }
    said.role += node.isDrawnAsStart ? "start" : "";
    return said;
}

class NodeReader {
public:
    NodeReader(const std::vector<AttributedGraph::Node>& nodes, GraphDraft& draft)
        : nodes_(nodes), draft_(draft) {
        std::ranges::transform(nodes, std::back_inserter(said_), descriptionOf);
    }

    void read() {
        if (areNumbersEstimates()) {
            draft_.warnings().add(
                tr("The number that stands with each node's name is read as its estimate."));
            for (Description& said : said_) {
                said.name = said.shorterName;
                said.estimate = said.estimate.isEmpty() ? said.number : said.estimate;
            }
        }
        const bool takesOtherNames = areOtherNamesBetter();
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            const Description& said = said_[node];
            const qint64 line = nodes_[node].line;
            draft_.node(nodes_[node].id, line);
            draft_.setLabel(node, said.name.isEmpty() && takesOtherNames ? said.otherName : said.name, line);
            readEstimate(node);
            readPosition(node);
            draft_.setRole(node, said.role, line);
            if (nodes_[node].isDrawnAsGoal) {
                draft_.addGoal(node);
            }
        }
    }

private:
    QString nameOf(int node) const {
        return said_[node].shorterName.isEmpty() ? nodes_[node].id : said_[node].shorterName;
    }

    /// As it is given, or will be guessed.
    int likelyStart() const {
        int start = 0;
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            if (said_[node].role.contains("start", Qt::CaseInsensitive)) {
                return node;
            }
            // Not translated
            start = QStringList{"S", "Start"}.contains(nameOf(node), Qt::CaseInsensitive) ? node : start;
        }
        return start;
    }

    bool looksLikeGoal(int node) const {
        return nodes_[node].isDrawnAsGoal || said_[node].role.contains("goal", Qt::CaseInsensitive) ||
               QStringList{"G", "Goal"}.contains(nameOf(node), Qt::CaseInsensitive); // not translated
    }

    /// Room numbers are needed to tell names apart, populations are never 0, and the distances that
    /// Dijkstra's algorithm leaves are 0 at the start.
    bool areNumbersEstimates() const {
        if (std::ranges::all_of(said_, &QString::isEmpty, &Description::number)) {
            return false;
        }
        QSet<QString> names;
        qsizetype numbered = 0;
        bool hasGoal = false;
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            if (!nodes_[node].attributes[Field::Estimate].isEmpty()) {
                return false;
            }
            const QString& amount =
                said_[node].estimate.isEmpty() ? said_[node].number : said_[node].estimate;
            names.insert(nameOf(node));
            numbered += amount.isEmpty() ? 0 : 1;
            hasGoal = hasGoal || amount.isEmpty() || plainAmount(amount) == 0.0;
        }
        const int start = likelyStart();
        return names.size() == std::ssize(nodes_) && 2 * numbered >= names.size() && hasGoal &&
               (plainAmount(said_[start].number) != 0.0 || looksLikeGoal(start));
    }

    /// They are where they tell apart nodes whose ids only count them.
    bool areOtherNamesBetter() const {
        static const QRegularExpression counting(R"((?i)^(n|node|v)?\d+(::n\d+)*$)");
        QSet<QString> names;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (const QString& name = said_[node].otherName; !name.isEmpty()) {
                if (names.contains(name) || !nodes_[node].id.contains(counting)) {
                    return false;
                }
                names.insert(name);
            }
        }
        return true;
    }

    void readEstimate(int node) {
        const qint64 line = nodes_[node].line;
        const QString& labelled = said_[node].estimate;
        const QString given = nodes_[node].attributes[Field::Estimate];
        if (labelled.isEmpty() && given.isEmpty()) {
            return;
        }
        const double estimate = attributeNumber(labelled.isEmpty() ? given : labelled, Field::Estimate, line);
        draft_.setEstimate(node, estimate, line);
        if (!given.isEmpty() && plainAmount(given) != estimate) {
            draft_.warnings().add(
                atLine(line, tr("This node is labelled h = %1 but has the estimate %2. The label counts.")
                                 .arg(formatCost(estimate), inQuotes(given))));
        }
    }

    void readPosition(int node) {
        using enum Field;
        static const QRegularExpression between(R"([\s,!()\[\]]+)");
        const Attributes& attributes = nodes_[node].attributes;
        const qint64 line = nodes_[node].line;
        const auto number = [&](const QString& text) { return attributeNumber(text, Field::Position, line); };
        // A `position` may as well be a job, or a place on the pitch.
        const QStringList pair = attributes[Position].split(between, Qt::SkipEmptyParts);
        if (!attributes[u"pos"].isEmpty() || (pair.size() > 1 && plainAmount(pair[0]))) {
            draft_.setPosition(node, {number(pair.value(0)), number(pair.value(1))}, line);
        } else if (!attributes[X].isEmpty()) {
            draft_.setPosition(node, {number(attributes[X]), number(attributes[Y])}, line);
        }
        // Degrees have no thousands, so 60,170 is not in doubt.
        const auto latitude = plainAmount(attributes[Latitude].replace(',', '.'));
        const auto longitude = plainAmount(attributes[Longitude].replace(',', '.'));
        if (latitude && longitude) {
            draft_.setLocation(node, {*latitude, *longitude}, line);
        }
    }

    const std::vector<AttributedGraph::Node>& nodes_;
    GraphDraft& draft_;
    std::vector<Description> said_;
};

} // namespace

void addAttributedNodes(const std::vector<AttributedGraph::Node>& nodes, GraphDraft& draft) {
    NodeReader(nodes, draft).read();
}

} // namespace searchlab
