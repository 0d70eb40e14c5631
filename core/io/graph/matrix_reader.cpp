#include "core/io/columns.hpp"
#include "core/io/graph/graph_formats.hpp"
#include "core/text/format.hpp"
#include "core/text/names.hpp"

#include <map>

namespace searchlab {
namespace {

constexpr qsizetype mostTitleRows = 8;

bool saysNoEdge(const QString& cell) {
    // Not translated
    static const QStringList marks = QString("−1 - – — x . inf infinity ∞ na n/a nan none null").split(' ');
    return cell.startsWith(u"-1") ? QString(cell).replace(',', '.').toDouble() == -1
                                  : cell != "0" && marks.contains(cell, Qt::CaseInsensitive);
}

bool areEntries(const QStringList& cells) {
    return std::ranges::all_of(cells, [](const QString& cell) {
        return cell.isEmpty() || Sheet::looksLikeNumber(cell) || saysNoEdge(cell);
    });
}

/// Where a matrix lies in its sheet.
struct Frame {
    QStringList names;        ///< of the columns
    std::size_t firstRow = 0; ///< among the rows that are no comments
    bool hasRowNames = false;
    bool areNamesMadeUp = false;
};

class MatrixReader {
public:
    MatrixReader(const Sheet& sheet, GraphDraft& draft) : sheet_(sheet), draft_(draft) {
        for (qsizetype index = 0; index < sheet.size(); ++index) {
            if (!sheet.isComment(index)) {
                rows_.push_back(index);
            }
        }
    }

    std::optional<Frame> findFrame() {
        for (std::size_t top = 0; top < std::min<std::size_t>(rows_.size(), mostTitleRows); ++top) {
            findNameColumn(top);
            if (auto frame = frameWithHeader(top)) {
                return frame;
            }
            if (auto frame = frameWithoutHeader(top)) {
                return frame;
            }
            if (top > 0 && patternOf(row(top)).endsWith('N')) {
                break;
            }
        }
        return std::nullopt;
    }

    void read(const Frame& frame, bool isDirected) {
        const qint64 firstLine = row(frame.firstRow).line;
        for (const QString& name : frame.names) {
            if (const int count = draft_.size(); draft_.node(name, firstLine - 1) != count) {
                throw errorAtLine(firstLine - 1, tr("Two columns are headed %1.").arg(inQuotes(name)));
            }
        }
        lines_.resize(frame.names.size());
        for (std::size_t index = frame.firstRow; index < rows_.size(); ++index) {
            readRow(frame, row(index), static_cast<int>(index - frame.firstRow));
        }
        if (const auto missing = std::ranges::find(lines_, 0); missing != lines_.end()) {
            throw errorAtLine(
                row(rows_.size() - 1).line,
                tr("The matrix ends without a row for %1.").arg(frame.names[missing - lines_.begin()]));
        }
        if (frame.areNamesMadeUp) {
            draft_.warnings().add(
                tr("The matrix names no nodes, so they are called 1 to %1.").arg(draft_.size()));
        }
        settleZeros();
        addEdges(isDirected);
    }

private:
    /// Between two nodes: from the earlier to the later, and back.
    using Ways = std::array<std::optional<double>, 2>;

    /// With its name first.
    Sheet::Row row(std::size_t index) const {
        Sheet::Row read = sheet_.row(rows_[index]);
        if (nameColumn_ < read.cells.size()) {
            read.cells.move(nameColumn_, 0);
        }
        return read;
    }

    void findNameColumn(std::size_t top) {
        nameColumn_ = 0;
        const QStringList cells = row(std::min(top + 1, rows_.size() - 1)).cells;
        const auto name =
            std::ranges::find_if(cells, [](const QString& cell) { return !areEntries({cell}); });
        if (name != cells.end() && cells.size() > 3 && row(top).cells.contains(*name)) {
            nameColumn_ = name - cells.begin();
        }
    }

    std::optional<Frame> frameWithHeader(std::size_t top) const {
        const Sheet::Row header = row(top);
        const std::size_t below = rows_.size() - top - 1;
        if (header.cells.size() < 2 || below < 2 || columnsUnder(header)) {
            return std::nullopt;
        }
        const std::size_t sampled = std::min<std::size_t>(below, 10);
        std::size_t named = 0;
        std::size_t bare = 0;
        qsizetype widest = 0;
        bool namesCorner = false;
        for (std::size_t index = top + 1; index <= top + sampled; ++index) {
            const QStringList cells = row(index).cells;
            named += header.cells.contains(cells.value(0), Qt::CaseInsensitive) && areEntries(cells.mid(1))
                         ? 1
                         : 0;
            bare += cells.size() == header.cells.size() && areEntries(cells) ? 1 : 0;
            widest = std::max(widest, cells.size());
            namesCorner = namesCorner || cells.value(0) == header.cells[0];
        }
        const bool hasCorner = widest <= header.cells.size() || !namesCorner;
        // In an edge list of numbered nodes, too, a row may begin with a cell of the row above.
        const bool isHeader = hasCorner ? !Sheet::looksLikeNumber(header.cells[0]) && !namesCorner
                                        : std::cmp_equal(below, header.cells.size()) &&
                                              (below > 2 || !areEntries(header.cells));
        if (isHeader && 2 * named > sampled && header.cells.size() > (hasCorner ? 2 : 1)) {
            return Frame{header.cells.mid(hasCorner ? 1 : 0), top + 1, true};
        }
        const bool isSquare =
            std::cmp_equal(below, header.cells.size()) && bare == sampled && !patternOf(header).contains('N');
        return isSquare && (below > 3 || hasEmptyDiagonal(top + 1, 0))
                   ? std::optional(Frame{header.cells, top + 1})
                   : std::nullopt;
    }

    std::optional<Frame> frameWithoutHeader(std::size_t top) const {
        const Sheet::Row first = row(top);
        const auto side = static_cast<qsizetype>(rows_.size() - top);
        const bool hasRowNames = first.cells.size() == side + 1 && !areEntries(first.cells.first(1));
        // The first row may be the one that is too long or too short.
        const bool isSquare = first.cells.size() == side ||
                              (side > 3 && first.cells.size() > 2 && row(top + 1).cells.size() == side &&
                               row(top + 2).cells.size() == side);
        if (side < 3 || (!isSquare && !hasRowNames) || !areEntries(first.cells.mid(hasRowNames ? 1 : 0)) ||
            !hasEmptyDiagonal(top, hasRowNames ? 1 : 0)) {
            return std::nullopt;
        }
        if (first.cells.size() == 3 && side == 3) {
            throw errorAtLine(first.line,
                              tr("These three rows could be a matrix or three edges. Name the nodes "
                                 "in a header, or head the columns from, to and cost."));
        }
        Frame frame{{}, top, hasRowNames, !hasRowNames};
        for (qsizetype index = 0; index < side; ++index) {
            frame.names << (hasRowNames ? row(top + index).cells.value(0) : QString::number(index + 1));
        }
        return frame;
    }

    bool hasEmptyDiagonal(std::size_t top, qsizetype left) const {
        for (qsizetype index = 0; index < 3 && top + index < rows_.size(); ++index) {
            const Sheet::Row each = row(top + index);
            const QString cell = each.cells.value(left + index);
            if (!cell.isEmpty() && !saysNoEdge(cell) && sheet_.number(cell, each.line) != 0.0) {
                return false;
            }
        }
        return true;
    }

    void readRow(const Frame& frame, const Sheet::Row& row, int index) {
        const int from = frame.hasRowNames ? draft_.find(row.cells.value(0)) : index;
        if (from < 0) {
            throw errorAtLine(row.line, tr("No column is headed %1. Did you mean %2?")
                                            .arg(inQuotes(row.cells.value(0)),
                                                 nearestName(row.cells.value(0), frame.names)));
        }
        if (std::exchange(lines_[from], row.line) != 0) {
            throw errorAtLine(row.line, tr("%1 has a row already.").arg(frame.names[from]));
        }
        const QStringList entries = row.cells.mid(frame.hasRowNames ? 1 : 0);
        // Spaces cannot hold an empty cell, so there a short row would shift its entries.
        const bool isShifted = sheet_.isPartedBySpaces() && entries.size() < frame.names.size() &&
                               entries.size() != from && entries.size() != from + 1;
        if (entries.size() > frame.names.size() || isShifted) {
            throw errorAtLine(row.line, trn("This row has %n number, but the matrix has %1.",
                                            "This row has %n numbers, but the matrix has %1.", entries.size())
                                            .arg(trn("%n column", "%n columns", frame.names.size())));
        }
        for (int to = 0; to < entries.size(); ++to) {
            readEntry(from, to, entries[to], row.line);
        }
    }

    void readEntry(int from, int to, const QString& entry, qint64 line) {
        if (entry.isEmpty()) {
            return;
        }
        isWritten_[from > to ? 1 : 0] |= from != to;
        if (saysNoEdge(entry)) {
            marksMissingEdges_ |= from != to;
        } else if (const double cost = entry == "0" ? 0 : numberIn(sheet_, entry, Field::Cost, line);
                   cost != 0) {
            pairs_[std::minmax(from, to)][from > to ? 1 : 0] = cost;
        } else if (from != to && zeros_.size() <= mostEdges) {
            zeros_.emplace_back(from, to);
        }
        if (pairs_.size() > mostEdges) {
            throw tooManyEdges(line);
        }
    }

    /// 0 means no edge, unless the matrix has another way to say that.
    void settleZeros() {
        if (!marksMissingEdges_ || zeros_.empty()) {
            return;
        }
        draft_.warnings().add(atLine(
            lines_[zeros_[0].first],
            tr("This matrix has its own mark for no edge, so 0 is read as an edge that costs nothing.")));
        for (const auto& [from, to] : zeros_) {
            pairs_[std::minmax(from, to)][from > to ? 1 : 0] = 0;
        }
    }

    void addEdges(bool isDirected) {
        const bool isTriangle = !isDirected && isWritten_[0] != isWritten_[1];
        const auto agreeing =
            std::ranges::count_if(pairs_, [](const auto& pair) { return pair.second[0] == pair.second[1]; });
        const bool isMeantTwoWay = !isDirected && 2 * agreeing > std::ssize(pairs_);
        for (const auto& [ends, ways] : pairs_) {
            const auto [a, b] = ends;
            if (ways[0] == ways[1] || isTriangle) {
                draft_.addEdge(a, b, ways[0] ? ways[0] : ways[1], false, lines_[a]);
                continue;
            }
            if (ways[0]) {
                draft_.addEdge(a, b, ways[0], true, lines_[a]);
            }
            if (ways[1]) {
                draft_.addEdge(b, a, ways[1], true, lines_[b]);
            }
            if (isMeantTwoWay && a != b) {
                warnOfDifference(a, b, ways);
            }
        }
    }

    void warnOfDifference(int a, int b, const Ways& ways) {
        const QString& from = draft_.place(a).name;
        const QString& to = draft_.place(b).name;
        const QString line = QString::number(lines_[b]);
        const QString there = formatCost(ways[0].value_or(0));
        const QString back = formatCost(ways[1].value_or(0));
        draft_.warnings().add(atLine(
            lines_[a],
            !ways[0]
                ? tr("%1 to %2 is missing, but the way back costs %3 on line %4.").arg(from, to, back, line)
            : !ways[1]
                ? tr("%1 to %2 costs %3, but the way back is missing on line %4.").arg(from, to, there, line)
                : tr("%1 to %2 costs %3, but the way back costs %4 on line %5.")
                      .arg(from, to, there, back, line)));
    }

    const Sheet& sheet_;
    GraphDraft& draft_;
    std::vector<qsizetype> rows_;
    qsizetype nameColumn_ = 0;
    std::vector<qint64> lines_; ///< of each node's row
    std::map<std::pair<int, int>, Ways> pairs_;
    std::vector<std::pair<int, int>> zeros_;
    std::array<bool, 2> isWritten_{}; ///< above and below the diagonal
    bool marksMissingEdges_ = false;
};

} // namespace

bool readMatrix(const Sheet& sheet, bool isDirected, GraphDraft& draft) {
    MatrixReader reader(sheet, draft);
    const std::optional<Frame> frame = reader.findFrame();
    if (frame) {
        reader.read(*frame, isDirected);
    }
    return frame.has_value();
}

} // namespace searchlab
