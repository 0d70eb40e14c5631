#include "core/io/board_text.hpp"
#include "core/io/problem_kinds.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

State startIn(const QString& text, const BoardProblem& problem) {
    const TypedBoard board = parseBoard(text, {}, problem.shape());
    if (board.shape != problem.shape()) {
        throw InputError(
            tr("This board is %1, but the problem's is %2.").arg(board.shape.text(), problem.shape().text()));
    }
    checkNumbers(board.cells, problem.lowestNumber());
    return board.cells;
}

/// The parts of a line that may be its board, if the whole is not: the line less its number, or one field.
QStringList boardCandidates(const QString& line, std::size_t ordinal, const Shape& shape) {
    static const QRegularExpression numbered(R"(^(\d+)([.:)]?)[\s,;]+(.*)$)");
    static const QRegularExpression field(R"re("([^"]*)"|[^\t,;]+)re");
    QStringList parts;
    if (const auto match = numbered.match(line);
        match.hasMatch() && (match.capturedLength(2) > 0 || match.captured(1).toULongLong() == ordinal)) {
        parts << match.captured(3);
    }
    parts << line.split('\t');
    for (const auto& match : field.globalMatch(line)) {
        parts << match.captured(match.lastCapturedIndex());
    }
    parts.removeIf([&](const QString& part) { return part.size() < shape.cells(); });
    return parts;
}

State startOnLine(const QString& line, std::size_t ordinal, const BoardProblem& problem) {
    QStringList tries = boardCandidates(line, ordinal, problem.shape());
    tries.prepend(line);
    for (const QString& text : tries) {
        try {
            return startIn(text, problem);
        } catch (const InputError&) {
            continue;
        }
    }
    // The fault to report is that of the part which is most like a board.
    const QStringList fields = line.split('\t');
    const QString longest = std::ranges::max(fields, {}, &QString::size);
    return startIn(longest.size() < problem.shape().cells() ? line : longest, problem);
}

bool isTitle(const QString& line) {
    static const QRegularExpression startsWithWord(R"(^\W*\p{L}{2})");
    return startsWithWord.match(line).hasMatch();
}

} // namespace

std::vector<ProblemPtr> parseBoardStarts(const QString& text, const Problem& puzzle) {
    const auto& problem = dynamic_cast<const BoardProblem&>(puzzle);
    std::vector<ProblemPtr> starts;
    bool mayBeTitle = true;
    int number = 0;
    for (const QString& untrimmed : text.split('\n')) {
        ++number;
        const QString line = untrimmed.section('#', 0, 0).trimmed();
        if (line.isEmpty()) {
            continue;
        }
        try {
            starts.push_back(problem.withStart(startOnLine(line, starts.size() + 1, problem)));
        } catch (const InputError& error) {
            if (!mayBeTitle || !isTitle(line)) {
                throw errorAtLine(number, error.message());
            }
        }
        mayBeTitle = false;
    }
    if (starts.empty()) {
        throw InputError(tr("There is no board in it. Put one on each line."));
    }
    return starts;
}

} // namespace searchlab
