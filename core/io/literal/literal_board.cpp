#include "core/io/literal/literal_problems.hpp"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>
#include <span>

namespace searchlab {
namespace {

constexpr std::size_t mostBoardCells = 400;

/// Its number, with 0 for any mark of the blank, or -1.
int tileOfLiteral(const Literal& cell) {
    static const QRegularExpression blank(R"(^\s*([-_.*#xXbB]|blank)?\s*$)");
    const std::optional<double> number = cell.amount();
    if (cell.kind == Literal::Kind::None || number == -1.0 || (cell.isText() && cell.text.contains(blank))) {
        return 0;
    }
    return number && *number >= 0 && *number < 1000 && *number == static_cast<int>(*number)
               ? static_cast<int>(*number)
               : -1;
}

struct BoardLiteral {
    const Source::Binding* binding;
    QString text;
    bool hasBlank;
};

/// The tiles of a list, or of a string such as "724506831" or "7 2 4".
std::vector<int> tilesOfRow(const Literal& row) {
    static const QRegularExpression separator("[\\s,/]+");
    std::vector<int> tiles;
    if (row.isText() && row.text.size() < 2000) {
        const QStringList words = row.text.split(separator, Qt::SkipEmptyParts);
        for (const QString& word : words.size() > 2 ? words : row.text.split("", Qt::SkipEmptyParts)) {
            tiles.push_back(tileOfLiteral({Literal::Kind::Text, row.line, 0, word}));
        }
    }
    for (const Literal& cell : row.items | std::views::take(row.isList() ? mostBoardCells : 0)) {
        tiles.push_back(tileOfLiteral(cell));
    }
    return tiles;
}

/// Empty unless the numbers are those of a board, give or take a slip.
std::optional<BoardLiteral> boardIn(const Source::Binding& binding) {
    const Literal& value = *binding.value;
    if (value.items.size() > mostBoardCells || (!value.isList() && !value.isText())) {
        return std::nullopt;
    }
    const bool hasRows = !value.items.empty() && std::ranges::all_of(value.items, [](const Literal& row) {
        return row.isList() || (row.isText() && row.text.size() > 2);
    });
    QStringList rows;
    std::vector<int> tiles;
    for (const Literal& row : hasRows ? std::span(value.items) : std::span(&value, 1)) {
        rows.emplace_back();
        for (const int tile : tilesOfRow(row)) {
            rows.back() += QString::number(tile) + ' ';
            tiles.push_back(tile);
        }
    }
    const QSet<int> numbers(tiles.begin(), tiles.end());
    const auto fitting = std::ranges::count_if(numbers, [&](int tile) { return tile <= std::ssize(tiles); });
    if (tiles.size() < 4 || numbers.contains(-1) ||
        fitting + (tiles.size() > 4 ? 1 : 0) < std::ssize(tiles)) {
        return std::nullopt;
    }
    return BoardLiteral{&binding, rows.join("/ "), numbers.contains(0)};
}

/// The first, with a warning if others differ from it.
const BoardLiteral* firstBoard(const std::vector<BoardLiteral>& boards, const QString& things,
                               Warnings& warnings) {
    std::vector<const Source::Binding*> rivals;
    QSet<QString> seen;
    for (const BoardLiteral& board : boards) {
        if (const QString tiles = QString(board.text).remove("/ "); !seen.contains(tiles)) {
            seen.insert(tiles);
            rivals.push_back(board.binding);
        }
    }
    warnOfRivals(things, rivals, warnings);
    return boards.empty() ? nullptr : boards.data();
}

} // namespace

WrittenBoards findLiteralBoards(const Source& source, Warnings& warnings) {
    static const QRegularExpression goalWord("goal|target|final|solved|solution",
                                             QRegularExpression::CaseInsensitiveOption);
    std::vector<BoardLiteral> starts;
    std::vector<BoardLiteral> others;
    std::vector<BoardLiteral> unnamed;
    std::vector<BoardLiteral> goals;
    for (const Source::Binding& binding : source.bindings()) {
        const std::optional<BoardLiteral> board = boardIn(binding);
        const bool isHandedToSearch = binding.call != nullptr && speaksOf(binding.call->text, Topic::Search);
        if (!board || binding.speaksOf(Topic::Graph)) {
            continue;
        }
        if (binding.speaksOf(Topic::Goal) || binding.name.contains(goalWord)) {
            goals.push_back(*board);
        } else if (binding.speaksOf(Topic::Start) && (binding.call == nullptr || isHandedToSearch)) {
            starts.push_back(*board);
        } else if (binding.call != nullptr ? isHandedToSearch
                                           : source.isAlone(binding) || binding.speaksOf(Topic::Board)) {
            others.push_back(*board);
        } else if (source.isData()) {
            unnamed.push_back(*board);
        }
    }
    // Beside a goal, any other board is the start.
    if (others.empty() && !goals.empty()) {
        others = std::move(unnamed);
    }
    WrittenBoards boards;
    if (const BoardLiteral* start = firstBoard(starts.empty() ? others : starts, "boards", warnings)) {
        boards = {start->text, {}, start->hasBlank, start->binding->value->line};
    }
    if (const BoardLiteral* goal = firstBoard(goals, "goals", warnings)) {
        boards.goal = goal->text;
        boards.goalLine = goal->binding->value->line;
    }
    return boards;
}

} // namespace searchlab
