#include "core/io/graph/stated_ends.hpp"

#include "core/io/columns.hpp"
#include "core/io/graph/attributes.hpp"
#include "core/io/graph/graph_formats.hpp"
#include "core/io/literal/roles.hpp"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>

namespace searchlab {
namespace {

const QRegularExpression& edgeWithCost() {
    static const QRegularExpression edge(R"(^[ \t]*[^\s,;:#]+[ \t,;]+[^\s,;:]+[ \t,;]+"?[\d.,]+"?[ \t,;]*$)",
                                         QRegularExpression::MultilineOption);
    return edge;
}

/// In lists of neighbours, start and goal may be nodes: where one is a neighbour, as in "a: goal", or where
/// the start has several that head rows, as in "start: a b".
bool areEndsNodes(const QStringList& lines, const QStringList& words, const QString& start) {
    static const QRegularExpression several(R"(^(\w+)[\s,;]+\w)");
    const auto match = several.match(start);
    const QRegularExpression sign(
        QString(R"((:|->).*\b(%1)\b)").arg(words.join('|')) +
        (match.hasMatch() ? QString(R"(|^\s*%1\s*(:|->))").arg(match.captured(1)) : QString()));
    return std::ranges::any_of(
        lines, [&](const QString& line) { return !line.startsWith('#') && line.left(1000).contains(sign); });
}

/// A node may be called "Start: home". Its row has the table's cells, where a statement has at most the empty
/// ones that a spreadsheet adds.
bool isRowUnder(const std::optional<Header>& header, QStringView line, qint64 number) {
    static const QRegularExpression quoted(R"("[^"]*")");
    if (!header || header->mark == ' ' || number < header->line) {
        return false;
    }
    const QString cells = line.toString().replace(quoted, "q");
    const Columns& columns = header->columns;
    const qsizetype filled = cells.split(header->mark, Qt::SkipEmptyParts).size();
    return filled >= std::min<qsizetype>(columns.width, 3) ||
           (!columns.areEdges() && cells.count(header->mark) + 1 >= columns.width);
}

} // namespace

void offerEnd(const QString& name, bool isStart, qint64 line, GraphDraft& draft) {
    const int node = draft.find(name);
    if (node < 0) {
        draft.warnings().add(atLine(line, (isStart ? tr("The start %1 is no node, so it is passed over.")
                                                   : tr("The goal %1 is no node, so it is passed over."))
                                              .arg(inQuotes(name))));
    } else if (isStart) {
        draft.setStart(node, line);
    } else {
        draft.addGoal(node);
    }
}

StatedEnds::StatedEnds(const QString& text) : rest_(text) {
    static const QRegularExpression statement(
        R"(^[\s"]*([A-Za-z][A-Za-z_ ]{2,30}?)(\(s\))?\s*[:=][\s,;]*(.+?)[\s,;"]*$)");
    // "Start: A 3" is an edge.
    static const QRegularExpression withCost(R"([^\d\s,;][\s,;:(]+[\d.]+\)?$)");
    // Among edges with costs, "start S" needs no colon.
    static const QRegularExpression bare(
        R"(^\s*(start|goal)()[\s,;]+(?!goal|end|[\d.]+\b)([^\s,;]+)[\s,;]*$)",
        QRegularExpression::CaseInsensitiveOption);
    const bool hasCosts = text.left(10'000).contains(edgeWithCost());
    const std::optional<Header> header = openingHeader(text);
    constexpr std::size_t mostEnds = 100;
    QStringList words;
    qint64 number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        const bool isMarked = line.contains(':') || line.contains('=');
        const bool mayBeBare = hasCosts && (line.startsWith(u"start", Qt::CaseInsensitive) ||
                                            line.startsWith(u"goal", Qt::CaseInsensitive));
        if (line.size() > 1000 || ends_.size() == mostEnds || !(isMarked || mayBeBare)) {
            continue;
        }
        const auto match = (isMarked ? statement : bare).match(line.toString());
        const QString word = match.captured(1);
        if (match.hasMatch() && !match.captured(3).contains(withCost) &&
            (speaksOf(word, Topic::Start) || speaksOf(word, Topic::Goal)) &&
            !isRowUnder(header, line, number)) {
            ends_.push_back({word, match.captured(3), number});
            words << word;
        }
    }
    if (ends_.empty() || number > mostGraphRows) {
        ends_.clear();
        return;
    }
    QStringList lines = text.split('\n');
    for (const Entry& end : ends_) {
        lines[end.line - 1].clear();
    }
    if (areEndsNodes(lines, words, ends_[0].value)) {
        ends_.clear();
        return;
    }
    takeEstimates(lines);
    rest_ = lines.join('\n');
}

/// Only where the edges have costs, and so a cell more.
void StatedEnds::takeEstimates(QStringList& lines) {
    static const QRegularExpression estimate(
        R"re(^\s*"?([^\s,;:#"]+)"?[\s,;]+"?([\d.]+|\d+,\d+|inf)"?[\s,;]*$)re");
    static const QRegularExpression threeNumbers(R"(^[^\s;]+,\d+,\d+\s*$)");
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const auto match = estimate.match(lines[index]);
            match.hasMatch() && !lines[index].contains(threeNumbers)) {
            estimates_.push_back({match.captured(1), match.captured(2), index + 1});
        }
    }
    const auto isEdge = [](const QString& line) { return line.contains(edgeWithCost()); };
    if (estimates_.size() < 2 || std::ranges::none_of(lines, isEdge)) {
        estimates_.clear();
    }
    for (const Entry& entry : estimates_) {
        lines[entry.line - 1].clear();
    }
}

void StatedEnds::addTo(GraphDraft& draft) const {
    static const QRegularExpression wrapping(R"re([\[\]{}"']|^\(|\)$)re");
    static const QRegularExpression commas(R"(\s*[,;]\s*)");
    static const QRegularExpression spaces(R"(\s+)");
    for (const Entry& entry : estimates_) {
        draft.setEstimate(draft.typedNode(entry.name, entry.line),
                          attributeNumber(entry.value, Field::Estimate, entry.line), entry.line);
    }
    for (const Entry& end : ends_) {
        const QString bare = draft.find(end.value) >= 0 ? end.value : QString(end.value).remove(wrapping);
        const bool isStart = speaksOf(end.name, Topic::Start);
        const QStringList names =
            draft.find(bare) >= 0 || isStart
                ? QStringList{bare}
                : bare.split(bare.contains(commas) ? commas : spaces, Qt::SkipEmptyParts);
        // "Source: Wikipedia" is a remark.
        if (end.name.compare("source", Qt::CaseInsensitive) == 0 && draft.find(bare) < 0) {
            continue;
        }
        for (const QString& name : names) {
            offerEnd(name, isStart, end.line, draft);
        }
    }
}

} // namespace searchlab
