#include "core/io/graph/dot_label.hpp"

#include "core/io/graph/html_text.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

/// Far more than is kept of a label, even after a table's tags are gone.
constexpr qsizetype longestLabel = 100 * longestName;

QString withNames(const QString& label, const DotNames& names) {
    QString text;
    for (qsizetype at = 0; at < label.size() && text.size() < longestLabel; ++at) {
        if (label[at] != '\\' || at + 1 == label.size()) {
            text += label[at];
            continue;
        }
        switch (label[++at].unicode()) {
        case 'G': text += names.graph; break;
        case 'N': text += names.node; break;
        case 'T': text += names.tail; break;
        case 'H': text += names.head; break;
        case 'E': text += names.tail + "->" + names.head; break;
        default: text += label.sliced(at - 1, 2);
        }
    }
    return text;
}

/// \n, \l and \r end a line. A record has its fields between bars and braces, and names its ports in < >.
QString withoutEscapes(const QString& label, bool isRecord) {
    QString text;
    for (qsizetype at = 0; at < label.size(); ++at) {
        if (label[at] == '\\' && at + 1 < label.size()) {
            ++at;
            text += QStringView(u"nlr").contains(label[at]) ? QChar('\n') : label[at];
        } else if (isRecord && label[at] == '<') {
            at = std::max(at, label.indexOf('>', at));
        } else {
            text += isRecord && QStringView(u"{|}").contains(label[at]) ? QChar('\n') : label[at];
        }
    }
    return text;
}

QString drawnLabel(const Attribute& label, const DotNames& names, bool isRecord) {
    static const QRegularExpression gap(R"(\s*\n\s*)");
    const QString text = withNames(label.value, names);
    if (label.isHtml) {
        return htmlText(text);
    }
    QString lines = withoutEntities(withoutEscapes(text, isRecord)).trimmed();
    return lines.contains('\n') ? lines.replace(gap, "\n") : lines;
}

} // namespace

QString LabelDrawer::draw(const Attribute& label, const DotNames& names, bool isRecord) {
    static const QRegularExpression ownName(R"(\\[NTHE])");
    const std::pair key(label.value.constData(), isRecord);
    if (const auto known = longLabels_.constFind(key); known != longLabels_.cend()) {
        return known->text;
    }
    QString text = drawnLabel(label, names, isRecord);
    if (label.value.size() > longestName || text.size() > longestName) {
        text.truncate(2 * longestName);
        text.squeeze();
    }
    if (label.value.size() > longestName && !label.value.left(longestLabel).contains(ownName)) {
        longLabels_.insert(key, {label.value, text});
    }
    return text;
}

} // namespace searchlab
