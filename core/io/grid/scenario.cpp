#include "core/io/grid/scenario.hpp"

#include "core/io/sheet.hpp"
#include "core/text/format.hpp"
#include "core/text/text_file.hpp"

#include <QDir>
#include <QRegularExpression>

namespace searchlab {
namespace {

constexpr qsizetype mostQueries = 1'000'000;
/// After the bucket and the map's name: width, height, start x and y, goal x and y, cost.
constexpr qsizetype numbersInQuery = 7;

bool isQueryRow(const Sheet::Row& row) {
    return !row.isComment && Sheet::looksLikeNumber(row.cells[0]);
}

Query queryIn(const Sheet::Row& row, const GridProblem& problem) {
    if (row.cells.size() < numbersInQuery + 2) {
        throw InputError(
            tr("A query has nine cells: bucket, map, width, height, start x and y, goal x and y, and cost."));
    }
    const QStringList cells = row.cells.last(numbersInQuery);
    const auto whole = [&](qsizetype index) {
        bool isNumber = false;
        const int number = cells[index].toInt(&isNumber);
        return isNumber ? number
                        : throw InputError(tr("%1 is not a whole number.").arg(inQuotes(cells[index])));
    };
    const Grid& grid = problem.grid();
    if (whole(0) != grid.width() || whole(1) != grid.height()) {
        throw InputError(tr("This query is for a map %1 wide and %2 high, but the grid is %3 by %4.")
                             .arg(whole(0))
                             .arg(whole(1))
                             .arg(grid.width())
                             .arg(grid.height()));
    }
    const int from = grid.freeCellAt({whole(2), whole(3)});
    const int to = grid.freeCellAt({whole(4), whole(5)});
    return {problem.withEnds(from, to), QString(cells[6]).replace(',', '.').toDouble()};
}

QString mapOfScenario(const QString& text, const QString& path) {
    const Sheet sheet(text, mostQueries + 1);
    const QString named = sheet.size() > 1 ? sheet.row(1).cells.value(1) : QString();
    const QFileInfo file(path);
    for (const QString& name : {QFileInfo(named).fileName(), file.completeBaseName(), named}) {
        if (const QFileInfo map(file.dir(), name); map.isFile() && map != file) {
            return map.filePath();
        }
    }
    throw InputError(tr("These are queries for the map %1, which is not in the same folder.")
                         .arg(inQuotes(QFileInfo(named).fileName())));
}

} // namespace

bool looksLikeScenario(QStringView text) {
    static const QRegularExpression opening(R"(^\W*version\W+\d[\d.]*\W*\n\W*\d+\W)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.left(200).toString().contains(opening);
}

GridProblemPtr openScenario(const QString& text, const QString& path, const Options& options,
                            Warnings& warnings) {
    const QString mapPath = mapOfScenario(text, path);
    Warnings guessedEnds;
    const GridProblemPtr map = readGrid(readTextFile(mapPath), {}, guessedEnds, mapPath);
    const std::vector<Query> queries = readScenario(*map, text);
    if (queries.size() > 1 && !options.has("starts") && !options.has("from")) {
        warnings.add(trn("This is the last of %n query.", "This is the last of %n queries.", queries.size()));
    }
    return withGridOptions(*queries.back().problem, options);
}

std::vector<Query> readScenario(const GridProblem& problem, const QString& text) {
    const Sheet sheet(text, mostQueries + 1);
    std::vector<Query> queries;
    for (qsizetype index = 0; index < sheet.size(); ++index) {
        const Sheet::Row row = sheet.row(index);
        if (!row.isComment && (!queries.empty() || isQueryRow(row))) {
            queries.push_back(readingAt(lineNumbered(row.line), [&] { return queryIn(row, problem); }));
        }
    }
    if (queries.empty()) {
        throw InputError(tr("There is no query here. A grid takes its starts from a MovingAI .scen file."));
    }
    return queries;
}

} // namespace searchlab
