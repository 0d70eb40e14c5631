#include "core/teaching/kinds/graph_answer.hpp"

#include "core/teaching/kinds/answer_labels.hpp"
#include "core/teaching/kinds/short_names.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"

#include <QHash>

namespace searchlab {
namespace {

QString matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at) {
    return pattern.match(text, at, {}, QRegularExpression::AnchorAtOffsetMatchOption).captured();
}

/// Finds names by longest match, since a name may hold the very spaces and commas that separate names.
class PlaceScanner {
public:
    explicit PlaceScanner(const Graph& graph) : graph_(graph) {
        // Later entries win, so a name beats an id, and the first place beats the others.
        for (const auto spelling : {&Graph::Place::id, &Graph::Place::name}) {
            for (int place = graph.size() - 1; place >= 0; --place) {
                const QString& name = graph.places()[place].*spelling;
                exact_[name] = folded_[foldedName(name)] = place;
                hasNumberedNodes_ = hasNumberedNodes_ || (!name.isEmpty() && name[0].isDigit());
                longest_ = std::max(longest_, 2 * name.size());
            }
        }
        folded_.remove({});
    }

    std::vector<State> scan(const QString& text) {
        std::vector<State> read;
        for (qsizetype at = 0; at < text.size();) {
            qsizetype end = readName(text, at, read);
            if (end == at && isInWord(text[at])) {
                end = readOtherWord(text, at, read);
            }
            at = end == at ? at + 1 : end + lengthOfValues(text, end);
        }
        return read;
    }

private:
    static bool isInWord(QChar letter) { return letter.isLetterOrNumber() || letter.isMark(); }

    static bool isFoldedAway(QChar letter) { return letter.isSpace() || letter == '-' || letter == '_'; }

    /// What may follow a name: "(220 + 193)", or a bare "413" where that could be no node.
    qsizetype lengthOfValues(const QString& text, qsizetype at) const {
        static const auto bracketed =
            answerPattern(R"(\s*[(\[{]\s*([ghf]\s*[=:]\s*)?\d[\d\s.,+*×=ghf]*[)\]}])");
        static const auto bare = answerPattern(R"([\h=]+\d++(\.\d++)?+(?!\w))");
        const qsizetype length = matchAt(bracketed, text, at).size();
        return length > 0 || hasNumberedNodes_ ? length : matchAt(bare, text, at).size();
    }

    int placeOf(const QString& name) const { return exact_.value(name, folded_.value(foldedName(name), -1)); }

    qsizetype readName(const QString& text, qsizetype at, std::vector<State>& read) {
        for (qsizetype end = std::min(text.size(), at + longest_); end > at && !text[at].isSpace(); --end) {
            const bool splitsWord = end < text.size() && isInWord(text[end - 1]) && isInWord(text[end]);
            const QString name = text.sliced(at, end - at);
            // Folding drops the dashes and spaces at the ends of a name, where they are separators.
            const bool mayBeName =
                exact_.contains(name) || (!isFoldedAway(text[at]) && !isFoldedAway(text[end - 1]));
            if (const int place = !splitsWord && mayBeName ? placeOf(name) : -1; place >= 0) {
                read.push_back({place});
                hasReadFullName_ = hasReadFullName_ || name.size() > 1;
                return end;
            }
        }
        return at;
    }

    qsizetype readOtherWord(const QString& text, qsizetype at, std::vector<State>& read) {
        const QString word(text.data() + at,
                           std::find_if_not(text.begin() + at, text.end(), isInWord) - text.begin() - at);
        if (QStringList{"and", "then"}.contains(word, Qt::CaseInsensitive)) {
            return at + word.size();
        }
        if (std::ranges::all_of(word,
                                [&](QChar letter) { return letter.isLetter() && placeOf(letter) >= 0; })) {
            for (const QChar letter : word) {
                read.push_back({placeOf(letter)});
            }
            return at + word.size();
        }
        if (const qsizetype end = readShortName(text, at, word, read); end > at) {
            lastShortName_ = {at, end};
            return end;
        }
        return readInitials(word, read) ? at + word.size() : readUnknown(text, at, word, read);
    }

    const ShortNames& shortNames() {
        return shortNames_ ? *shortNames_ : shortNames_.emplace(graph_.names());
    }

    /// Takes as many words as go on shortening one name.
    qsizetype readShortName(const QString& text, qsizetype at, const QString& word,
                            std::vector<State>& read) {
        static const auto nextWord = answerPattern(R"((\.\h*|\h+|[-_])[\p{L}\p{N}\p{M}]+)");
        std::vector<int> places = shortNames().shortenedTo(word);
        QString written = word;
        while (!places.empty()) {
            const QString next = matchAt(nextWord, text, at + written.size());
            const bool areLoneLetters = written.size() == 1 && next.size() == 2 && !next.startsWith('.');
            std::vector<int> fewer = shortNames().begunBy({written + next});
            if (next.isEmpty() || fewer.empty() || (areLoneLetters && placeOf(next.back()) >= 0)) {
                read.push_back({readingAt(placeInAnswer(read), [&] { return onlyOneOf(places, written); })});
                return at + written.size();
            }
            if (areLoneLetters && !isWholeEntry(text, at, at + 3)) {
                checkInitialsAreOneName(written[0], next.back(), read);
            }
            places = std::move(fewer);
            written += next;
        }
        return at;
    }

    /// As "R V" is in "S; R V; F".
    static bool isWholeEntry(const QString& text, qsizetype from, qsizetype to) {
        const QStringView before = QStringView(text).first(from).trimmed();
        const QStringView after = QStringView(text).sliced(to).trimmed();
        return !before.isEmpty() && QStringView(u";,>→").contains(before.back()) &&
               (after.isEmpty() || QStringView(u";,.-→").contains(after.front()));
    }

    /// Throws an InputError if two letters are the initials of one name, and yet the second begins another.
    void checkInitialsAreOneName(QChar first, QChar second, const std::vector<State>& read) {
        const std::vector<int> one = shortNames().begunBy({first, second});
        const std::vector<int> other = shortNames().begunBy({second});
        if (!one.empty() && !other.empty() && other != one) {
            throw InputError(
                atPlace(placeInAnswer(read),
                        tr("“%1” could be %2 alone, or be followed by %3. Write more of the name.")
                            .arg(isolated(QString(first) + ' ' + second), graph_.places()[one[0]].name,
                                 graph_.places()[other[0]].name)));
        }
    }

    int onlyOneOf(const std::vector<int>& places, const QString& written) const {
        constexpr qsizetype mostNamed = 5;
        if (places.size() == 1) {
            return places[0];
        }
        QStringList names;
        for (const int place : places) {
            names << graph_.places()[place].name;
        }
        throw InputError(tr("“%1” could be %2. Write more of the name.")
                             .arg(isolated(written), joinAlternatives(names, mostNamed)));
    }

    /// "ASRF". Among names in full, or in small letters, such a word is more likely a misspelling.
    bool readInitials(const QString& word, std::vector<State>& read) {
        std::vector<State> places;
        for (const QChar letter : word) {
            const std::vector<int> begun = shortNames().begunBy({letter});
            if (hasReadFullName_ || !letter.isUpper() || begun.size() != 1) {
                return false;
            }
            places.push_back({begun[0]});
        }
        for (qsizetype index = 0; index < word.size(); ++index) {
            if (index + 1 < word.size()) {
                checkInitialsAreOneName(word[index], word[index + 1], read);
            }
            read.push_back(places[index]);
        }
        return true;
    }

    /// Lets the graph say what is wrong with the entry.
    qsizetype readUnknown(const QString& text, qsizetype at, const QString& word,
                          std::vector<State>& read) const {
        static const auto entryEnd = answerPattern(R"([;,\n\t|>→)\]"']|\s*[-=]+>|$)");
        const QString entry = text.sliced(at, text.indexOf(entryEnd, at) - at).trimmed();
        QString unknown = entry.count(' ') > 1 ? word : entry;
        // In "Rimnicu Vlcea", the slip is in the name that the word before began.
        if (const auto [first, last] = lastShortName_;
            last > first && last + 1 == at && text[last] == ' ' &&
            foldedName(graph_.places()[read.back()[0]].name)
                .startsWith(foldedName(text.sliced(first, last - first)) + ' ')) {
            read.pop_back();
            unknown = text.sliced(first, at - first) + word;
            at = first;
        }
        read.push_back({readingAt(placeInAnswer(read), [&] { return graph_.placeNamed(unknown); })});
        return at + unknown.size();
    }

    const Graph& graph_;
    QHash<QString, int> exact_;
    QHash<QString, int> folded_;
    qsizetype longest_ = 0;
    std::optional<ShortNames> shortNames_;
    std::pair<qsizetype, qsizetype> lastShortName_; ///< where it begins and ends in the text
    bool hasNumberedNodes_ = false;
    bool hasReadFullName_ = false;
};

} // namespace

std::vector<State> readWrittenPlaces(const QString& text, const Graph& graph) {
    QStringList ids;
    std::ranges::transform(graph.places(), std::back_inserter(ids), &Graph::Place::id);
    return PlaceScanner(graph).scan(withoutLabels(text, graph.names(), ids));
}

} // namespace searchlab
