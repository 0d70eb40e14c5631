#include "core/io/columns.hpp"
#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/guessed_names.hpp"
#include "core/text/format.hpp"

#include <QMap>
#include <QRegularExpression>

#include <ranges>

namespace searchlab {
namespace {

class ListReader {
public:
    ListReader(const Sheet& sheet, bool isDirected, GraphDraft& draft)
        : sheet_(sheet), isDirected_(isDirected), draft_(draft) {}

    void read() {
        for (qsizetype index = 0; index < sheet_.size(); ++index) {
            const Sheet::Row row = sheet_.row(index);
            if (!takeHeader(row, index) && !row.isComment && !takeTitle(row, index)) {
                readRow(row);
            }
        }
        guessedNames_.check();
        checkTitles();
        for (const Offer& estimate : estimates_) {
            draft_.offerEstimate(estimate.name, estimate.value, estimate.line);
        }
        if (draft_.size() == 0 && !titles_.empty()) {
            throw errorAtLine(titles_[0].line,
                              tr("This is no edge. List one a line, as in: Arad, Sibiu, 140"));
        }
        checkWhole();
        if (!statesDirections_) {
            draft_.mergeReturnEdges();
        }
    }

private:
    struct Offer {
        QString name;
        double value;
        qint64 line;
    };

    static constexpr qsizetype sampleRows = 60;

    bool takeHeader(const Sheet::Row& row, qsizetype index) {
        if (columns_ && row.cells == columns_->header) {
            return true;
        }
        // In the midst of rows, "start, end" is an edge.
        const bool mayBeHeader = !columns_ || row.followsBreak || rowsRead_ == 0 || hasCosts();
        std::optional<Columns> named = mayBeHeader ? columnsUnder(row) : std::nullopt;
        if (!named ||
            (!row.isComment && (isSentence(*named) || (row.cells.size() == 2 && recurs(row, index))))) {
            return false;
        }
        if (named->areEdges()) {
            settleEdgeColumns(*named, sheet_, index, draft_.warnings());
        }
        hasEdgeHeader_ = hasEdgeHeader_ || named->areEdges();
        columns_ = std::move(named);
        rowsRead_ = 0;
        return true;
    }

    bool hasCosts() const { return columns_->areEdges() && columns_->has(Field::Cost); }

    /// Prose, too, has words such as "from" and "to", but far apart and among many others.
    bool isSentence(const Columns& columns) const {
        const auto unknown = std::ranges::count(columns.header, Field::Other, fieldNamed);
        const bool areEndsTogether =
            columns.areEdges() && *columns.of[Field::From] + 1 == *columns.of[Field::To];
        return sheet_.isPartedBySpaces() && !areEndsTogether &&
               2 * unknown + (columns.areEdges() ? 1 : -1) > columns.width;
    }

    bool recurs(const Sheet::Row& row, qsizetype index) const {
        for (qsizetype other = index + 1; other < std::min(sheet_.size(), index + sampleRows); ++other) {
            const QStringList cells = sheet_.row(other).cells;
            if (cells != row.cells && (cells.contains(row.cells[0]) || cells.contains(row.cells[1]))) {
                return true;
            }
        }
        return false;
    }

    /// Rows above the data are titles, and so is a lone cell above a header.
    bool takeTitle(const Sheet::Row& row, qsizetype index) {
        if (columns_) {
            return row.cells.size() == 1 && index + 1 < sheet_.size() &&
                   (row.followsBreak || columns_->areEdges()) && columnsUnder(sheet_.row(index + 1));
        }
        if (titles_.size() == sampleRows) {
            throw errorAtLine(titles_[0].line,
                              tr("This is no edge. List one a line, as in: Arad, Sibiu, 140"));
        }
        columns_ = guessColumns(row, index);
        if (!columns_) {
            titles_.push_back(row);
        }
        return !columns_;
    }

    /// Empty if the row does not look like most of those below it, or a header is still to come.
    std::optional<Columns> guessColumns(const Sheet::Row& row, qsizetype index) const {
        QMap<QString, int> counts;
        QString usual;
        for (qsizetype other = index; other < std::min(sheet_.size(), index + sampleRows); ++other) {
            const Sheet::Row below = sheet_.row(other);
            const QString pattern = patternOf(below);
            if (other > index && below.cells.size() > 2 && columnsUnder(below) &&
                !patternOf(row).endsWith('N')) {
                return std::nullopt;
            }
            if (!below.isComment && ++counts[pattern] >= counts.value(usual)) {
                usual = pattern;
            }
        }
        const QString own = patternOf(row);
        if (usual.size() < 2 || own.size() != usual.size()) {
            return std::nullopt;
        }
        const Columns columns = columnsFor(usual, counts.size() == 1, row);
        const bool lacksCost = columns.has(Field::Cost) && own[*columns.of[Field::Cost]] != 'N';
        return lacksCost || (usual == "NN" && own == "TT") ? std::nullopt : std::optional(columns);
    }

    Columns columnsFor(const QString& pattern, bool isOnlyPattern, const Sheet::Row& row) const {
        using enum Field;
        if (pattern[1] == 'A' && pattern.size() <= 4) {
            return pattern.size() == 4 ? columnsInOrder({From, Direction, To, Cost})
                                       : columnsInOrder({From, Direction, To});
        }
        if (pattern == "TN" && isOnlyPattern && row.cells[0].contains('-')) {
            throw errorAtLine(row.line,
                              tr("If this is an edge, part its two nodes with a space or a comma, as "
                                 "in: S, A, 2. A table of estimates needs a graph to belong to."));
        }
        if (pattern == "TN" && isOnlyPattern) {
            throw errorAtLine(row.line,
                              tr("This looks like a table of estimates, which needs a graph to belong "
                                 "to. If it lists edges, head its columns “from” and “to”."));
        }
        if (pattern.size() == 2) {
            return columnsInOrder({From, To});
        }
        if (pattern.size() == 3) {
            return pattern == "NTT"   ? columnsInOrder({Cost, From, To})
                   : pattern == "TNT" ? columnsInOrder({From, Cost, To})
                                      : columnsInOrder({From, To, Cost});
        }
        if (!patternOf(row).contains('N')) {
            return columnsInOrder({Cost});
        }
        throw errorAtLine(row.line, trn("This row has %n cell, where an edge has from, to and cost.",
                                        "This row has %n cells, where an edge has from, to and cost.",
                                        row.cells.size()) +
                                        ' ' + adviceOnWidth());
    }

    QString adviceOnWidth() const {
        return sheet_.isPartedBySpaces()
                   ? tr("Put a name with spaces in quotes, or part the cells with commas.")
                   : tr("Name the columns in a header, and quote a cell that holds a separator.");
    }

    /// A row that was skipped as a title must not turn out to be a mistyped edge.
    void checkTitles() {
        for (const Sheet::Row& row : titles_) {
            const auto nodes = std::ranges::count_if(
                row.cells, [this](const QString& cell) { return draft_.findKey(cell) >= 0; });
            const QString pattern = patternOf(row);
            const bool countsEdges = pattern == "NN" && row.cells[1].toULongLong() == draft_.edges().size();
            const bool hasTwoEnds =
                draft_.findKey(row.cells[0]) >= 0 && draft_.findKey(row.cells.value(1)) >= 0;
            const bool endsInDigits = row.cells.size() > 1 && row.cells.last()[0].isDigit();
            if (!countsEdges && (hasTwoEnds || (nodes > 0 && endsInDigits))) {
                readRow(row);
                throw errorAtLine(row.line, tr("This looks like an edge, but not like the rows below it."));
            }
            if (!countsEdges && row.cells.size() == columns_.value_or(Columns{}).width &&
                (nodes > 0 || endsInDigits)) {
                draft_.warnings().add(atLine(row.line, tr("This row is skipped as a title.")));
            }
        }
    }

    /// Any two words are an edge, so without a header the rows must hang together as a graph's do.
    void checkWhole() {
        if (!columns_ || hasEdgeHeader_) {
            return;
        }
        if (columns_->isNodesWithLabels() && draft_.edges().empty()) {
            throw errorAtLine(firstLine_,
                              tr("This table has nodes but no edges. Open the edges first, and then "
                                 "this, or put both in one file."));
        }
        const auto edges = std::ssize(draft_.edges());
        if (!columns_->header.isEmpty() || edges == 0 || columns_->has(Field::Direction)) {
            return;
        }
        if (hasCosts() && titles_.size() <= 3) {
            return;
        }
        static const QRegularExpression plainName(
            R"(^(\w{1,3}|\d+|\p{Lo}+|\p{Lu}\S*(( \p{Ll}{2,4})? [\p{Lu}(]\S*){0,2})$)");
        const auto plain = std::ranges::count_if(std::views::iota(0, draft_.size()), [this](int node) {
            return draft_.place(node).name.contains(plainName);
        });
        const bool arePlain = 3 * plain > 2 * draft_.size();
        const bool hangTogether =
            draft_.size() < 2 * edges && (hasCosts() || arePlain || 2 * draft_.size() <= 3 * edges + 2);
        const bool isBuried = std::ssize(titles_) > std::max<qsizetype>(edges, hasCosts() ? 3 : 1);
        if (hangTogether ? isBuried && !hasCosts() : isBuried || !(hasCosts() || arePlain)) {
            throw errorAtLine(
                isBuried ? titles_[0].line : firstLine_,
                tr("This reads as text, and not as a list of edges. If it is one, head its columns "
                   "“from” and “to”."));
        }
    }

    void readRow(const Sheet::Row& row) {
        const bool isShort = columns_->header.isEmpty() && row.cells.size() < columns_->width;
        if (row.cells.size() > columns_->width || isShort) {
            throw errorAtLine(
                row.line, trn("This row has %n cell, but the others have %1.",
                              "This row has %n cells, but the others have %1.", row.cells.size())
                                  .arg(columns_->width) +
                              ' ' +
                              (isShort ? tr("It begins %1.").arg(inQuotes(row.cells[0])) : adviceOnWidth()));
        }
        ++rowsRead_;
        firstLine_ = firstLine_ == 0 ? row.line : firstLine_;
        if (columns_->areEdges()) {
            readEdge(row, *columns_);
        } else {
            readNode(row, *columns_);
        }
    }

    void readEdge(const Sheet::Row& row, const Columns& columns) {
        const QString direction = columns.cell(row, Field::Direction);
        const std::optional<bool> oneWay = direction.isEmpty() ? isDirected_ : meansOneWay(direction);
        if (!oneWay) {
            throw errorAtLine(row.line,
                              tr("The direction %1 should be one-way or two-way.").arg(inQuotes(direction)));
        }
        statesDirections_ = statesDirections_ || !direction.isEmpty();
        if (columns.header.isEmpty()) {
            guessedNames_.add(columns.cell(row, Field::From), !hasCosts(), row.line);
            guessedNames_.add(columns.cell(row, Field::To), !hasCosts(), row.line);
        }
        const int from = draft_.typedNode(columns.cell(row, Field::From), row.line);
        const int to = draft_.typedNode(columns.cell(row, Field::To), row.line);
        draft_.addEdge(
            from, to,
            columns.has(Field::Cost)
                ? std::optional(numberIn(sheet_, columns.cell(row, Field::Cost), Field::Cost, row.line))
                : std::nullopt,
            *oneWay, row.line);
    }

    void readNode(const Sheet::Row& row, const Columns& columns) {
        using enum Field;
        const auto number = [&](Field field) {
            return numberIn(sheet_, columns.cell(row, field), field, row.line);
        };
        const auto isGiven = [&](Field field) { return !columns.cell(row, field).isEmpty(); };
        if (columns.width == 2 && isGiven(Estimate)) {
            estimates_.push_back({columns.cell(row, Name), number(Estimate), row.line});
            return;
        }
        const int node = draft_.node(columns.cell(row, Name), row.line);
        draft_.setId(node, columns.cell(row, Id));
        draft_.setLabel(node, columns.cell(row, Label), row.line);
        if (isGiven(Estimate)) {
            draft_.setEstimate(node, number(Estimate), row.line);
        }
        if (isGiven(X) || isGiven(Y)) {
            draft_.setPosition(node, {number(X), number(Y)}, row.line);
        }
        if (isGiven(Latitude) || isGiven(Longitude)) {
            // Degrees have no thousands, so 60,170 and 60.170 are not in doubt.
            const auto degrees = [&](Field field) {
                bool isNumber = false;
                const double value = columns.cell(row, field).replace(',', '.').toDouble(&isNumber);
                return isNumber ? value : number(field);
            };
            draft_.setLocation(node, {degrees(Latitude), degrees(Longitude)}, row.line);
        }
        if (isGiven(Role) && !draft_.setRole(node, columns.cell(row, Role), row.line)) {
            throw errorAtLine(
                row.line,
                tr("The role %1 should be start, goal or empty.").arg(inQuotes(columns.cell(row, Role))));
        }
    }

    const Sheet& sheet_;
    bool isDirected_;
    GraphDraft& draft_;
    std::optional<Columns> columns_;
    qsizetype rowsRead_ = 0; ///< under these columns
    qint64 firstLine_ = 0;   ///< of a node or an edge
    bool hasEdgeHeader_ = false;
    bool statesDirections_ = false;
    GuessedNames guessedNames_;
    std::vector<Sheet::Row> titles_;
    std::vector<Offer> estimates_;
};

} // namespace

void readLists(const Sheet& sheet, bool isDirected, GraphDraft& draft) {
    ListReader(sheet, isDirected, draft).read();
}

} // namespace searchlab
