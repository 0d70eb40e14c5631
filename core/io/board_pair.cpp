#include "core/io/board_text.hpp"
#include "core/text/input_error.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace searchlab {

std::optional<std::pair<QString, QString>> splitStartAndGoal(const QString& text) {
    constexpr qsizetype longestText = 10'000;
    static const QRegularExpression parting(
        R"(^\h*(start|initial|goal|target|final|end)[a-z_ ]{0,15}?([:=]|$)|\n\h*\n)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression goalFirst(R"(^\s*(goal|target|final|end))",
                                              QRegularExpression::CaseInsensitiveOption);
    QStringList parts = text.left(longestText).split(parting);
    parts.removeIf([](const QString& part) { return part.trimmed().isEmpty(); });
    if (parts.size() != 2 || text.size() > longestText) {
        return std::nullopt;
    }
    try {
        const State first = parseBoard(parts[0]).cells;
        checkNumbers(first, std::min(1, std::ranges::min(first)));
        if (first.size() < 4 || !std::ranges::is_permutation(first, parseBoard(parts[1]).cells)) {
            return std::nullopt;
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return text.contains(goalFirst) ? std::pair(parts[1], parts[0]) : std::pair(parts[0], parts[1]);
}

} // namespace searchlab
