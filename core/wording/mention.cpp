#include "core/wording/mention.hpp"

#include "core/text/format.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

// A mention is: anchor, words, separator, the part, each state after a semicolon, terminator.
constexpr QChar annotationAnchor(0xFFF9);
constexpr QChar annotationSeparator(0xFFFA);
constexpr QChar annotationTerminator(0xFFFB);

std::vector<State> statesIn(const QString& annotation) {
    std::vector<State> states;
    for (const QString& numbers : annotation.split(';', Qt::SkipEmptyParts)) {
        State& state = states.emplace_back();
        for (const QString& number : numbers.split(',', Qt::SkipEmptyParts)) {
            state.push_back(number.toInt());
        }
    }
    return states;
}

} // namespace

QString mention(QString words, Part part, const std::vector<State>& states) {
    words.remove(annotationAnchor).remove(annotationSeparator).remove(annotationTerminator);
    QString annotation = QString::number(static_cast<int>(part));
    for (const State& state : states) {
        annotation += ';';
        for (const int number : state) {
            annotation += QString::number(number) + ',';
        }
    }
    return annotationAnchor + words + annotationSeparator + annotation + annotationTerminator;
}

std::vector<Phrase> phrasesOf(const QString& sentence) {
    static const QRegularExpression marked(
        R"(\x{FFF9}([^\x{FFF9}-\x{FFFB}]*)\x{FFFA}(\d)([-\d,;]*)\x{FFFB})");
    std::vector<Phrase> phrases;
    qsizetype from = 0;
    const auto addWordsUpTo = [&](qsizetype end) {
        if (end > from) {
            phrases.push_back({sentence.mid(from, end - from)});
        }
    };
    for (auto matches = marked.globalMatch(sentence); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        addWordsUpTo(match.capturedStart());
        phrases.push_back(
            {match.captured(1), static_cast<Part>(match.captured(2).toInt()), statesIn(match.captured(3))});
        from = match.capturedEnd();
    }
    addWordsUpTo(sentence.size());
    return phrases;
}

QString withoutMentions(const QString& sentence) {
    QString text;
    for (const Phrase& phrase : phrasesOf(sentence)) {
        text += phrase.words;
    }
    return text;
}

QString capitalizedSentence(const QString& sentence) {
    return sentence.startsWith(annotationAnchor) ? annotationAnchor + capitalized(sentence.mid(1))
                                                 : capitalized(sentence);
}

} // namespace searchlab
