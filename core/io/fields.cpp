#include "core/io/fields.hpp"

#include "core/text/format.hpp"
#include "core/text/names.hpp"
#include "core/text/tr.hpp"

#include <QHash>
#include <QRegularExpression>

namespace searchlab {
namespace {

QHash<QString, Field> fieldsByWord() {
    const QStringList nodeWords{"node", "city", "town", "vertex", "state", "place", "name"};
    QHash<QString, Field> fields;
    const auto add = [&](Field field, const QString& words) {
        for (const QString& word : words.split(' ')) {
            fields[word] = field;
        }
    };
    const auto addEnd = [&](Field field, const QString& words, const QString& suffixes) {
        add(field, words);
        for (const QString& node : nodeWords) {
            for (const QString& word : words.split(' ')) {
                fields[word + node] = fields[node + word] = field;
            }
            for (const QChar suffix : suffixes) {
                fields[node + suffix] = field;
            }
        }
    };
    for (const QString& node : nodeWords) {
        fields[node] = fields[node + "name"] = Field::Name;
    }
    // Not translated
    addEnd(Field::From, "from source src origin start tail parent von desde origen", "1a");
    addEnd(Field::To, "to target dst dest destination end head child neighbour neighbor nach hasta destino",
           "2b");
    add(Field::Name, "nodes cities nodeid");
    add(Field::Cost,
        "cost costs weight distance dist length len km miles edgecost edgeweight stepcost distancekm "
        "kosten gewicht entfernung costo peso distancia");
    add(Field::Direction, "direction dir directed oneway");
    add(Field::Id, "id");
    add(Field::Label, "label xlabel");
    add(Field::Estimate,
        "estimate estimates h hn hvalue heuristic heuristics heuristicvalue sld hsld straightline "
        "straightlinedistance");
    add(Field::X, "x xpos");
    add(Field::Y, "y ypos");
    add(Field::Latitude, "latitude lat");
    add(Field::Longitude, "longitude lon long lng");
    add(Field::Position, "pos position");
    add(Field::Role, "role");
    add(Field::Shape, "shape");
    return fields;
}

} // namespace

Field fieldNamed(const QString& word) {
    static const QHash<QString, Field> fields = fieldsByWord();
    static const QRegularExpression decoration(R"([(\[].*|[\s.:]+)");
    if (const auto exact = fields.find(word); exact != fields.end()) {
        return *exact;
    }
    return word.size() > 60 ? Field::Other : fields.value(foldedName(word).remove(decoration), Field::Other);
}

QString notANumber(const QString& text, Field field) {
    const auto say = [&](const QString& missing, const QString& wrong) {
        return text.isEmpty() ? missing : wrong.arg(inQuotes(text));
    };
    switch (field) {
    case Field::Cost: return say(tr("The cost is missing."), tr("The cost %1 is not a number."));
    case Field::Estimate: return say(tr("The estimate is missing."), tr("The estimate %1 is not a number."));
    case Field::Other: return say(tr("The value is missing."), tr("The value %1 is not a number."));
    default: return say(tr("The coordinate is missing."), tr("The coordinate %1 is not a number."));
    }
}

std::optional<bool> meansOneWay(const QString& word) {
    // Not translated
    static const QStringList oneWay{"one-way",  "one way", "oneway", "->",  "→", "-->",
                                    "directed", "forward", "true",   "yes", "1"};
    static const QStringList twoWay{"two-way", "two way",    "twoway", "<->",  "↔",     "--", "-",
                                    "–",       "undirected", "both",   "none", "false", "no", "0"};
    if (oneWay.contains(word, Qt::CaseInsensitive)) {
        return true;
    }
    return twoWay.contains(word, Qt::CaseInsensitive) ? std::optional(false) : std::nullopt;
}

} // namespace searchlab
