#include "core/practice/written_order.hpp"

#include "core/io/board_text.hpp"
#include "core/problems/board/board_problem.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"

#include <QHash>
#include <QRegularExpression>

namespace searchlab {
namespace {

QRegularExpression answerPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption |
                                           QRegularExpression::CaseInsensitiveOption);
}

QString placeInAnswer(const std::vector<State>& read) {
    return "Step " + formatCount(read.size() + 1) + " of the answer";
}

QString withoutHeading(QString text) {
    static const auto heading = answerPattern(R"(^\s*(?!step\s*\d)\p{L}[^:;,\n]*:)");
    return text.remove(heading);
}

/// "1. Arad 2. Sibiu" and "Step 1: Arad".
QString withoutNumbering(QString text) {
    static const auto opening = answerPattern(R"(^\s*(step\s*)?1[.):](\s+\S|[\p{L}(]))");
    static const auto number = answerPattern(R"((?<![^\s;])(step\s*)?\d+[.):](?=\s+\S|[\p{L}(]))");
    return text.contains(opening) ? text.replace(number, ";") : text;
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
                longest_ = std::max(longest_, 2 * name.size());
            }
        }
        folded_.remove({});
    }

    std::vector<State> scan(const QString& text) const {
        static const auto numbers =
            answerPattern(R"(\s*[(\[{]\s*([ghf]\s*[=:]\s*)?\d[\d\s.,+*×=ghf]*[)\]}])");
        std::vector<State> read;
        for (qsizetype at = 0; at < text.size();) {
            if (const qsizetype end = readName(text, at, read); end > at) {
                at = end + numbers.match(text, end, {}, QRegularExpression::AnchorAtOffsetMatchOption)
                               .capturedLength();
            } else {
                at = isInWord(text[at]) ? readOtherWord(text, at, read) : at + 1;
            }
        }
        return read;
    }

private:
    static bool isInWord(QChar letter) { return letter.isLetterOrNumber() || letter.isMark(); }

    static bool isFoldedAway(QChar letter) { return letter.isSpace() || letter == '-' || letter == '_'; }

    int placeOf(const QString& name) const { return exact_.value(name, folded_.value(foldedName(name), -1)); }

    qsizetype readName(const QString& text, qsizetype at, std::vector<State>& read) const {
        for (qsizetype end = std::min(text.size(), at + longest_); end > at && !text[at].isSpace(); --end) {
            const bool splitsWord = end < text.size() && isInWord(text[end - 1]) && isInWord(text[end]);
            const QString name = text.sliced(at, end - at);
            // Folding drops the dashes and spaces at the ends of a name, where they are separators.
            const bool mayBeName =
                exact_.contains(name) || (!isFoldedAway(text[at]) && !isFoldedAway(text[end - 1]));
            if (const int place = !splitsWord && mayBeName ? placeOf(name) : -1; place >= 0) {
                read.push_back({place});
                return end;
            }
        }
        return at;
    }

    qsizetype readOtherWord(const QString& text, qsizetype at, std::vector<State>& read) const {
        static const auto entryEnd = answerPattern(R"([;,\n\t|>→)\]"']|\s*[-=]+>|$)");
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
        const QString entry = text.sliced(at, text.indexOf(entryEnd, at) - at).trimmed();
        const QString unknown = entry.count(' ') > 1 ? word : entry;
        read.push_back({readingAt(placeInAnswer(read), [&] { return graph_.placeNamed(unknown); })});
        return at + unknown.size();
    }

    const Graph& graph_;
    QHash<QString, int> exact_;
    QHash<QString, int> folded_;
    qsizetype longest_ = 0;
};

std::vector<State> readPlaces(const QString& text, const Graph& graph) {
    const bool namesHaveColons = !graph.names().filter(":").isEmpty();
    const bool opensWithName = graph.names().contains(text.section(':', 0, 0).trimmed());
    return PlaceScanner(graph).scan(
        namesHaveColons || opensWithName ? text : withoutNumbering(withoutHeading(text)));
}

std::vector<State> readWrittenCells(const QString& text, const Grid& grid) {
    static const auto entry = answerPattern(R"(((?<![\d)\]])-)?\d+(\s*,\s*| +)-?\d+|\w+)");
    std::vector<State> read;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        read.push_back(
            {readingAt(placeInAnswer(read), [&] { return grid.freeCellNamed(match.captured()); })});
    }
    return read;
}

/// Rows and boards are separated by the same marks, so only the count of cells tells where a board ends.
std::vector<State> readWrittenBoards(const QString& text, const BoardProblem& puzzle) {
    static const auto oneDigit = answerPattern(R"(\p{L}{2,}|[\w.])");
    static const auto manyDigits = answerPattern(R"(\p{L}+|\d+|[_.])");
    const int cells = puzzle.shape().cells();
    std::vector<State> read;
    QStringList tiles;
    const auto takeBoard = [&] {
        read.push_back(readingAt(placeInAnswer(read), [&] {
            State board = parseBoard(tiles.join(' '), puzzle.shape()).cells;
            checkNumbers(board, puzzle.lowestNumber());
            return board;
        }));
        tiles.clear();
    };
    for (const auto& match :
         (puzzle.lowestNumber() + cells <= 10 ? oneDigit : manyDigits).globalMatch(text)) {
        tiles << match.captured();
        if (tiles.size() == cells) {
            takeBoard();
        }
    }
    if (!tiles.isEmpty() && tiles != QStringList{"."}) {
        takeBoard();
    }
    return read;
}

} // namespace

std::vector<State> readWrittenOrder(const QString& text, const Problem& problem) {
    if (const auto* map = dynamic_cast<const GraphProblem*>(&problem)) {
        return readPlaces(text, map->graph());
    }
    const QString bare = withoutNumbering(withoutHeading(text));
    if (const auto* route = dynamic_cast<const GridProblem*>(&problem)) {
        return readWrittenCells(bare, route->grid());
    }
    return readWrittenBoards(bare, dynamic_cast<const BoardProblem&>(problem));
}

} // namespace searchlab
