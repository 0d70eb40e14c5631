#include "core/io/literal/literal_board.hpp"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>
#include <span>

namespace searchlab {
namespace {

constexpr std::size_t mostItemsTried = 400;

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
    for (const Literal& cell : row.items | std::views::take(row.isList() ? mostItemsTried : 0)) {
        tiles.push_back(tileOfLiteral(cell));
    }
    return tiles;
}

/// The numbers of range(9) or range(1, 9).
Literal numbersInRange(const Literal& call) {
    const auto isBound = [](const Literal& bound) {
        return bound.isNumber() && bound.number >= 0 && bound.number <= mostItemsTried;
    };
    if (call.items.empty() || call.items.size() > 2 || !std::ranges::all_of(call.items, isBound)) {
        return {};
    }
    Literal list{Literal::Kind::List, call.line};
    const int first = call.items.size() == 2 ? static_cast<int>(call.items[0].number) : 0;
    for (int number = first; number < call.items.back().number; ++number) {
        list.items.push_back({Literal::Kind::Number, call.line, static_cast<double>(number)});
    }
    return list;
}

/// The list in a goal such as list(range(1, 9)) + [0], or in a test such as state == [0, 1, 2, 3]. A start
/// that is written so is yet to be shuffled.
Literal goalSpelledOut(const Literal& value) {
    if (value.isCall() && value.text == "range") {
        return numbersInRange(value);
    }
    const bool isCode = value.kind == Literal::Kind::Code;
    if ((value.isCall() && value.items.size() == 1 && (value.text == "list" || value.text == "tuple")) ||
        (isCode && value.items.size() == 2 && value.text == "==")) {
        return goalSpelledOut(value.items.back());
    }
    if (!isCode || value.text != "+" || value.items.size() != 2) {
        return value;
    }
    Literal sum = goalSpelledOut(value.items[0]);
    const Literal rest = goalSpelledOut(value.items[1]);
    if (!sum.isList() || !rest.isList()) {
        return {};
    }
    sum.items.insert(sum.items.end(), rest.items.begin(), rest.items.end());
    return sum;
}

/// Empty unless the numbers are those of a board, give or take a slip.
std::optional<BoardLiteral> boardIn(const Literal& value, const Source::Binding& binding) {
    if (value.items.size() > mostItemsTried || (!value.isList() && !value.isText())) {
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
const BoardLiteral* firstBoard(const std::vector<BoardLiteral>& boards, const QString& several,
                               Warnings& warnings) {
    std::vector<const Source::Binding*> rivals;
    QSet<QString> seen;
    for (const BoardLiteral& board : boards) {
        if (const QString tiles = QString(board.text).remove("/ "); !seen.contains(tiles)) {
            seen.insert(tiles);
            rivals.push_back(board.binding);
        }
    }
    warnOfRivals(several, rivals, warnings);
    return boards.empty() ? nullptr : boards.data();
}

struct SortedBoards {
    std::vector<BoardLiteral> starts;
    std::vector<BoardLiteral> others; ///< called boards, or handed to a search
    std::vector<BoardLiteral> unnamed;
    std::vector<BoardLiteral> goals;
    QHash<QString, BoardLiteral> byName;
};

void sortBoard(const Source::Binding& binding, const Source& source, SortedBoards& sorted) {
    static const QRegularExpression goalWord("goal|target|final|solved|solution",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool isGoal = binding.speaksOf(Topic::Goal) || binding.name.contains(goalWord);
    const std::optional<BoardLiteral> board =
        isGoal ? boardIn(goalSpelledOut(*binding.value), binding) : boardIn(*binding.value, binding);
    if (!board) {
        return;
    }
    sorted.byName.insert(binding.name, *board);
    if (binding.speaksOf(Topic::Graph)) {
        return;
    }
    const bool isHandedToSearch = binding.call != nullptr && speaksOf(binding.call->text, Topic::Search);
    if (isGoal) {
        sorted.goals.push_back(*board);
    } else if (binding.speaksOf(Topic::Start) && (binding.call == nullptr || isHandedToSearch)) {
        sorted.starts.push_back(*board);
    } else if (binding.call != nullptr ? isHandedToSearch
                                       : source.isAlone(binding) || binding.speaksOf(Topic::Board)) {
        sorted.others.push_back(*board);
    } else if (source.isData()) {
        sorted.unnamed.push_back(*board);
    }
}

/// In astar(s, g), the two boards are the start and the goal, whatever they are called.
void takeEndsFromCall(const Source& source, SortedBoards& sorted) {
    const auto isBoard = [&](const Literal& argument) {
        return argument.kind == Literal::Kind::Name && sorted.byName.contains(argument.text);
    };
    for (const Literal* call : source.calls()) {
        if (call->items.size() >= 2 && isBoard(call->items[0]) && isBoard(call->items[1]) &&
            speaksOf(call->text, Topic::Search)) {
            sorted.starts = {sorted.byName.value(call->items[0].text)};
            sorted.goals = {sorted.byName.value(call->items[1].text)};
            return;
        }
    }
}

void warnOfUnreadGoal(const Source& source, Warnings& warnings) {
    static const QRegularExpression goalWord("goal|target", QRegularExpression::CaseInsensitiveOption);
    const auto goal = std::ranges::find_if(source.bindings(), [](const Source::Binding& binding) {
        return binding.call == nullptr && binding.value->kind != Literal::Kind::Name &&
               binding.name.contains(goalWord);
    });
    if (goal != source.bindings().end()) {
        warnings.add(
            tr("No board is written out for %1, so it is not read as the goal.").arg(goal->description()));
    }
}

} // namespace

WrittenBoards findLiteralBoards(const Source& source, Warnings& warnings) {
    SortedBoards sorted;
    for (const Source::Binding& binding : source.bindings()) {
        sortBoard(binding, source, sorted);
    }
    if (sorted.goals.empty()) {
        takeEndsFromCall(source, sorted);
    }
    auto& [starts, others, unnamed, goals, byName] = sorted;
    if (goals.empty()) {
        warnOfUnreadGoal(source, warnings);
    } else if (others.empty()) {
        others = std::move(unnamed); // beside a goal, any other board is the start
    }
    WrittenBoards boards;
    if (const BoardLiteral* start =
            firstBoard(starts.empty() ? others : starts, tr("There are several boards here."), warnings)) {
        boards = {start->text, {}, start->hasBlank, start->binding->value->line};
    }
    if (const BoardLiteral* goal = firstBoard(goals, tr("There are several goals here."), warnings)) {
        boards.goal = goal->text;
        boards.goalLine = goal->binding->value->line;
    }
    return boards;
}

} // namespace searchlab
