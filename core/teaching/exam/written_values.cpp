#include "core/teaching/exam/written_values.hpp"

#include "core/teaching/kinds/answer_labels.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

double numberWritten(const QString& text) {
    return text[0].isDigit() ? text.toDouble() : infinity;
}

/// "on the edge from A to B" gives A and B. A word stays if it is just what a node is called.
QString withoutFiller(const QString& text, const Problem& map) {
    static const auto filler =
        answerPattern(R"(\b(it|is|not|(in)?admissible|(in)?consistent|fails?|at|on|in|for|the
        |nodes?|edges?|from|to|between|because|of|overestimates?)\b | \bh\s*\( | [)=<>]\s*[\d.]+(?![\w]) | [:.]\s)");
    QStringList names;
    for (int place = 0; place < map.placeCount(); ++place) {
        names << map.label(State{place}).split(' ');
    }
    QString kept = text;
    for (const QRegularExpressionMatch& word : filler.globalMatch(text)) {
        const bool endsArrow =
            word.captured().startsWith('>') && text.left(word.capturedStart()).endsWith('-');
        if (!names.contains(word.captured()) && !endsArrow) {
            kept.replace(word.capturedStart(), word.capturedLength(), QString(word.capturedLength(), ' '));
        }
    }
    return kept;
}

Interval intervalBetween(const QString& low, const QString& high) {
    const Interval interval{numberWritten(low), numberWritten(high)};
    if (interval.isEmpty()) {
        throw InputError(tr("Its lowest value should come first, and be a number."));
    }
    return interval;
}

} // namespace

bool meansNothing(const QString& text) {
    static const auto nothing = answerPattern(
        R"(^\s* (none|empty|nothing|impossible|no\s+values?(\s+works?)?|∅|\{\s*\}|\[\s*\]) [\s.]*$)");
    return text.contains(nothing) || text.trimmed() == tr("none") || text.trimmed() == tr("empty");
}

std::vector<State> readNodes(const QString& text, const Problem& problem) {
    static const auto pair = answerPattern(R"(\( \s* (\p{L}[^(),]*) , \s* [\d.]+ \s* \))");
    static const auto afterColon = answerPattern(R"((?<=\p{L}) : \s* \d+(\.\d+)? (?!\w))");
    std::vector<State> nodes =
        readWrittenOrder(QString(text).replace(pair, "\\1;").remove(afterColon), problem);
    if (nodes.empty()) {
        throw InputError(tr("It names no node."));
    }
    return nodes;
}

std::vector<double> readNumberList(const QString& text) {
    static const auto label = answerPattern(
        R"(\b(round|iteration|bound|limit)\s*\d\d?\s*[:=)] | (?<![\d.])\d\d?[.)]\s+(?=\d) | \b(f|bounds?|limits?|then|and)\b)");
    static const auto separator = answerPattern(R"([-\s,;:=>→|()\[\]{}]+|\.(?!\d))");
    std::vector<double> numbers;
    for (const QString& word : QString(text).remove(label).split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber) {
            throw InputError(tr("“%1” is not a number.").arg(word.left(20)));
        }
    }
    if (numbers.empty()) {
        throw InputError(tr("It has no number."));
    }
    return numbers;
}

WrittenVerdict readVerdict(const QString& text, const Problem& problem) {
    static const auto question =
        answerPattern(R"(^\W* (is\s+(h|it)\s+)? (admissible|consistent) \s* [:?=–-]\s* (?=\w))");
    static const auto opening = answerPattern(R"(^\W* (it\s+is\s+|h\s+is\s+)?
        ((?<no>no|not|n(?=\W*$)|false|inadmissible|inconsistent) | yes|y(?=\W*$)|true|admissible|consistent) \b)");
    static const auto doubt =
        answerPattern(R"(\b(no|not|false|but|except|inadmissible|inconsistent)\b | ^\s*\?)");
    QString typed = text.trimmed().remove(question);
    typed = typed == tr("yes")                 ? "yes"
            : typed.startsWith(tr("no") + ':') ? "no" + typed.sliced(tr("no").size())
                                               : typed;
    const QRegularExpressionMatch match = opening.match(typed);
    const QString rest = typed.sliced(std::max<qsizetype>(0, match.capturedEnd()));
    const bool saysYes = match.capturedLength("no") == 0;
    if (!match.hasMatch() || (saysYes && rest.contains(doubt))) {
        throw InputError(tr("It should be a plain yes, or begin with no."));
    }
    return saysYes ? WrittenVerdict{true}
                   : WrittenVerdict{false, readWrittenOrder(withoutFiller(rest, problem), problem)};
}

Interval readInterval(const QString& text) {
    if (meansNothing(text)) {
        return {infinity, 0};
    }
    static const auto variable =
        answerPattern(R"(\bh\s*\([^)]*\) | \bh\b | \b(from|between|in|values?|for)\b | ∈ | \.\s*$)");
    QString plain = QString(text).replace(variable, " ").simplified().replace("≤", "<=").replace("≥", ">=");
    const QString number = R"((\d+(?:\.\d+)?|\+?∞|\+?inf(?:inity)?))";
    const auto matching = [&](const QString& pattern) {
        return answerPattern("^\\s*(?:" + QString(pattern).replace('N', number) + ")\\s*$").match(plain);
    };
    // An end that is left out changes the answer, so a person must judge "<" and "(2, 5)".
    if (const auto both =
            matching(R"(\[? \s* N \s* (?:[-–,;]|\.\.+|to|and|<=\s*<=) \s* N \s* (\]|(?<!\d)\))?)");
        both.hasMatch()) {
        return intervalBetween(both.captured(1), both.captured(2));
    }
    if (const auto high = matching(R"((?|(?:<=|at\ most|up\ to) \s* N | N \s* or\ (?:less|lower)))");
        high.hasMatch()) {
        return {0, numberWritten(high.captured(1))};
    }
    if (const auto low = matching(R"((?|(?:>=|at\ least) \s* N | N \s* (?:or\ (?:more|higher)|<=|\+)))");
        low.hasMatch()) {
        return intervalBetween(low.captured(1), "inf");
    }
    if (const auto only = matching(R"((?:only|exactly|=)? \s* N)"); only.hasMatch()) {
        return intervalBetween(only.captured(1), only.captured(1));
    }
    throw InputError(tr("Write the lowest and the highest value, as in “2 to 5”, or “none”."));
}

} // namespace searchlab
