#include "core/io/graph/attributes.hpp"

#include "core/search/cost.hpp"

#include <QRegularExpression>

#include <cmath>

namespace searchlab {
namespace {

/// Lecturers write the estimate into the label, as in "A\nh=5".
void readLabel(int node, const QString& label, qint64 line, GraphDraft& draft) {
    static const QRegularExpression estimate(R"([\s,(\[]+h(?:\([^()]*\))?\s*[=:]\s*([\d.]+|inf|∞)[\s)\]]*$)");
    const auto match = label.size() < 2 * longestName ? estimate.match(label) : QRegularExpressionMatch();
    if (match.hasMatch()) {
        draft.setEstimate(node, attributeNumber(match.captured(1), "estimate", line), line);
    }
    draft.setLabel(
        node, (match.hasMatch() ? label.first(match.capturedStart()) : label).simplified().left(longestName),
        line);
}

} // namespace

std::optional<double> plainAmount(QString text) {
    static const QRegularExpression thousands(R"(^\s*[1-9]\d{0,2},\d{3}\s*$)");
    if (text.contains(',') && text.contains(thousands)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double number = text == "∞" ? infinity : text.replace(',', '.').toDouble(&isNumber);
    return (isNumber || number == infinity) && !std::isnan(number) ? std::optional(number) : std::nullopt;
}

double attributeNumber(const QString& text, const QString& noun, qint64 line) {
    if (const auto number = plainAmount(text)) {
        return *number;
    }
    throw errorAtLine(line, "The " + noun + ' ' + inQuotes(text) + " is not a plain number.");
}

void describeNode(int node, const Attributes& attributes, qint64 line, GraphDraft& draft) {
    using enum Field;
    if (!attributes[Name].isEmpty()) {
        draft.setLabel(node, attributes[Name], line);
    } else if (!attributes[Label].isEmpty()) {
        readLabel(node, attributes[Label], line, draft);
    }
    if (!attributes[Estimate].isEmpty()) {
        draft.setEstimate(node, attributeNumber(attributes[Estimate], "estimate", line), line);
    }
    const QStringList position = attributes[Position].isEmpty()
                                     ? QStringList{attributes[X], attributes[Y]}
                                     : QString(attributes[Position]).remove('!').split(',');
    if (!position[0].isEmpty()) {
        draft.setPosition(node,
                          {attributeNumber(position[0], "position", line),
                           attributeNumber(position.value(1), "position", line)},
                          line);
    }
    if (!draft.setRole(node, attributes[Role], line) && attributes[Shape] == "doublecircle") {
        draft.addGoal(node);
    }
}

std::optional<double> costAmong(const Attributes& attributes, qint64 line, Warnings& warnings) {
    static const QRegularExpression oneNumber(R"(^[^\d-]*(-?\d+(?:[.,]\d+)?)\D*$)");
    const QString& label = attributes[Field::Label];
    const std::optional<double> labelled = label.isEmpty() ? std::nullopt : plainAmount(label);
    if (!attributes[Field::Cost].isEmpty()) {
        const double cost = attributeNumber(attributes[Field::Cost], "cost", line);
        if (labelled && labelled != cost) {
            warnings.add(atLine(line, QString("This edge is labelled %1 but weighs %2. The label counts.")
                                          .arg(exactNumber(*labelled), exactNumber(cost))));
        }
        return labelled.value_or(cost);
    }
    if (labelled || label.isEmpty()) {
        return labelled;
    }
    const QRegularExpressionMatch match = oneNumber.match(label.left(longestName));
    if (!match.hasMatch()) {
        warnings.add(atLine(line, "The label " + inQuotes(label) + " is no cost, so this edge costs 1."));
        return std::nullopt;
    }
    warnings.add(
        atLine(line, "The label " + inQuotes(label) + " is read as a cost of " + match.captured(1) + '.'));
    return attributeNumber(match.captured(1), "cost", line);
}

} // namespace searchlab
