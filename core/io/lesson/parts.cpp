#include "core/io/lesson/parts.hpp"

#include "core/io/json.hpp"
#include "core/io/reading.hpp"
#include "core/text/tr.hpp"

#include <QJsonArray>

namespace searchlab {
namespace {

QStringList partOptionNames() {
    return {"ask", "points", "for", "step", "node", "wording"};
}

void addPart(const Options& options, std::vector<QuestionPart>& parts) {
    QuestionPart part = usualPart(valueNamed<PartKind>(options.value("ask"), tr("There is no part “%1”.")));
    if (std::ranges::count(parts, part.kind, &QuestionPart::kind) > 0) {
        throw InputError(tr("The question has the part “%1” already.").arg(nameOf(part.kind)));
    }
    part.points = options.number("points", part.points);
    if (part.points > QuestionPart::mostPoints) {
        throw InputError(tr("An answer has at most %1 points.").arg(QuestionPart::mostPoints));
    }
    if (options.has("for")) {
        Options run;
        run.add("algorithm", options.value("for"));
        part.algorithm = readRun(run).algorithm;
    }
    part.step = options.wholeNumber("step", part.step, 1, QuestionPart::lastStep);
    part.node = options.value("node");
    part.wording = options.value("wording");
    parts.push_back(part);
}

Options optionsOfPart(const QString& text) {
    const auto wording = QRegularExpression(R"((?is),\s*wording\s*=(.*))").match(text);
    QStringList settings = (wording.hasMatch() ? text.left(wording.capturedStart()) : text).split(',');
    Options options;
    options.add("ask", settings.takeFirst().trimmed());
    options.add("wording", wording.captured(1).trimmed());
    const QStringList names = partOptionNames().sliced(1);
    for (const QString& setting : settings) {
        if (!setting.contains('=')) {
            throw InputError(tr("“%1” should be OPTION=VALUE, as in points=2.").arg(setting.trimmed()));
        }
        options.add(names[indexOfName(setting.section('=', 0, 0), names, tr("A part has no option “%1”."))],
                    setting.section('=', 1).trimmed());
    }
    return options;
}

} // namespace

template <>
const std::vector<Term<PartKind>>& terms() {
    static const std::vector<Term<PartKind>> all{
        {PartKind::Order, "order", tr("Order of expansion")},
        {PartKind::Path, "path", tr("Path and cost")},
        {PartKind::Trace, "trace", tr("Trace table")},
        {PartKind::Frontier, "frontier", tr("Frontier after a step")},
        {PartKind::Bounds, "bounds", tr("Bounds of IDA*")},
        {PartKind::Verdicts, "heuristic", tr("Admissible? Consistent?")},
        {PartKind::Ranges, "range", tr("Values of one h")},
    };
    return all;
}

QuestionPart usualPart(PartKind kind) {
    return {kind, kind == PartKind::Trace ? 4.0 : kind == PartKind::Order ? 2 : 1};
}

std::vector<QuestionPart> usualParts() {
    return {usualPart(PartKind::Order), usualPart(PartKind::Path)};
}

std::vector<QuestionPart> parseParts(const QStringList& texts) {
    std::vector<QuestionPart> parts;
    for (const QString& text : texts) {
        readingAt(tr("Part “%1”").arg(text), [&] { addPart(optionsOfPart(text), parts); });
    }
    return parts;
}

std::vector<QuestionPart> partsFromJson(const QJsonValue& list) {
    if (!list.isArray()) {
        throw InputError(tr("This should be a list of parts, in [ ]."));
    }
    std::vector<QuestionPart> parts;
    for (const auto& value : list.toArray()) {
        readingAt(tr("part %1").arg(parts.size() + 1),
                  [&] { addPart(optionsOf(value, partOptionNames()), parts); });
    }
    return parts;
}

QString partsAsJson(const std::vector<QuestionPart>& parts) {
    QStringList lines;
    for (const QuestionPart& part : parts) {
        lines << jsonLine({{"ask", jsonString(nameOf(part.kind))},
                           {"points", exactNumber(part.points)},
                           {"for", part.algorithm ? jsonString(nameOf(*part.algorithm)) : ""},
                           {"step", part.kind == PartKind::Frontier ? QString::number(part.step) : ""},
                           {"node", part.node.isEmpty() ? "" : jsonString(part.node)},
                           {"wording", part.wording.isEmpty() ? "" : jsonString(part.wording)}});
    }
    return lines.isEmpty() ? QString() : jsonList(lines);
}

} // namespace searchlab
