#include "core/teaching/kinds/answer_labels.hpp"

#include "core/text/names.hpp"

#include <algorithm>
#include <vector>

namespace searchlab {
namespace {

const QRegularExpression& roundLabelPattern() {
    static const auto label = answerPattern(R"(
        (?(DEFINE)
            (?<term>depth|limit|bound|threshold|cut-?off|contour|level|iteration|iter\.?|round|pass)
            (?<terms>((f|cost|max|new|next)[-_\ ]?)? (?&term) ([-_\ ]?(?&term))*)
            (?<number>\d+ (\.\d+ | ,\d+(?=\h*:))?)
            (?<equals>\h* (<=|[=≤\#]) \h*))
        (?<!\w) (?<label>
              (?&terms) ((?&equals)|\h*) (?&number)                        # limit 0, bound=366
            | (?&terms) \h*:\h* (?!\d{6}) (?&number) (?=\h*[:\r\n] | [\s,;>→-]*[\p{L}(])  # limit: 0
            | (\d+(st|nd|rd|th)|first|second|third|fourth|fifth|last|final) \h+ (?&terms)
              ((?&equals) (?&number))?                                     # 2nd iteration
            | [dfikl] ((?&equals)|\h*) (?&number) (?=\h*:)                 # L=0:
            | (?<![^;\n|]) \h* (?-i:[dfl]) (?&equals) (?&number)           # d=1, where an entry begins
        ) (?!\w) (?<colon>[\h)\]]*:)?
    )");
    return label;
}

/// Whether a node's name begins with the label's word, so that "Level 1" or "d=5" may be that node.
bool mayBeNode(const QString& label, const QStringList& foldedNames) {
    static const QRegularExpression afterWord(R"([\h=≤<#:].*)");
    const QString whole = foldedName(label);
    const QString word = QString(whole).remove(afterWord);
    return std::ranges::any_of(foldedNames, [&](const QString& name) {
        return name == word || (word != whole ? name.startsWith(word + ' ') : name.startsWith(word));
    });
}

std::vector<QRegularExpressionMatch> roundLabelsIn(const QString& text, const QStringList& names) {
    std::vector<QRegularExpressionMatch> labels;
    QStringList foldedNames;
    for (const QRegularExpressionMatch& match : roundLabelPattern().globalMatch(text)) {
        if (foldedNames.isEmpty()) {
            std::ranges::transform(names, std::back_inserter(foldedNames), foldedName);
        }
        const QString label = match.captured("label");
        const bool isNode = match.capturedLength("colon") > 0 ? foldedNames.contains(foldedName(label))
                                                              : mayBeNode(label, foldedNames);
        if (!isNode) {
            labels.push_back(match);
        }
    }
    return labels;
}

/// "forward", "(bwd)", and "F:" or "Arad (F)" unless a node is called that.
QString withoutSides(QString text, const QStringList& names) {
    static const auto side = answerPattern(R"(
        (?| (?<!\w) \(? (forwards?|backwards?|fwd|bwd) (?!\w) \)? :?
          | (?<!\w) ([FB]):
          | (?<=\w\w) \h? [(\[] ([FB]) [)\]] )
    )");
    for (auto label = side.match(text); label.hasMatch();
         label = side.match(text, label.capturedStart() + 1)) {
        const bool isNode = std::ranges::any_of(names, [&](const QString& name) {
            return name.contains(label.captured(0).trimmed(), Qt::CaseInsensitive) ||
                   name.compare(label.captured(1), Qt::CaseInsensitive) == 0;
        });
        if (!isNode) {
            text.replace(label.capturedStart(), label.capturedLength(), ' ');
        }
    }
    return text;
}

qsizetype lengthOfHeading(const QString& text) {
    static const auto heading = answerPattern(R"(^\s*(?!step\s*\d)\p{L}[^:;,\n]*:)");
    return heading.match(text).capturedLength();
}

/// Where nodes are numbers, "0. 1. 2." and "1) 2) 3)" name them.
QString withoutNumbering(QString text, const QStringList& names) {
    static const auto opening = answerPattern(R"(^[\s;]*(step\s*)?([01])[.):](\s+\S|[\p{L}(]))");
    static const auto number = answerPattern(R"((?<![^\s;])(step\s*)?\d+[.):](?=\s+\S|[\p{L}(]))");
    static const auto onlyNumbers = answerPattern(R"(^[\s;]*(\d+[.):]\s+){2})");
    const QRegularExpressionMatch first = opening.match(text);
    const bool isNode = first.capturedLength(1) == 0 && names.contains(first.captured(2)) &&
                        (first.captured(2) == "0" || text.contains(onlyNumbers));
    return first.hasMatch() && !isNode ? text.replace(number, ";") : text;
}

} // namespace

QRegularExpression answerPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption |
                                           QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::ExtendedPatternSyntaxOption);
}

QString withoutLabels(const QString& written, const QStringList& names, const QStringList& ids) {
    const QString answer = withoutSides(written, names + ids);
    const bool colonsAreNames =
        !names.filter(":").isEmpty() || names.contains(answer.section(':', 0, 0).trimmed());
    const std::vector<QRegularExpressionMatch> labels = roundLabelsIn(answer, names + ids);
    qsizetype done = colonsAreNames ? 0 : lengthOfHeading(answer);
    // A whole round may come before the first colon: "bound=366 Arad Sibiu bound=393: Arad".
    if (labels.size() > 1 && labels[1].capturedStart() < done) {
        done = 0;
    }
    QString text;
    for (const QRegularExpressionMatch& label : labels) {
        text += answer.sliced(done, std::max<qsizetype>(0, label.capturedStart() - done)) + ';';
        done = std::max(done, label.capturedEnd());
    }
    text += answer.sliced(done);
    return colonsAreNames ? text : withoutNumbering(text, names + ids);
}

} // namespace searchlab
