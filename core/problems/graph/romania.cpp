#include "core/problems/graph/romania.hpp"

#include "core/problems/graph/straight_line.hpp"
#include "core/text/names.hpp"
#include "core/text/tr.hpp"

#include <QFile>

#include <cmath>

namespace searchlab {
namespace {

struct Atlas {
    std::shared_ptr<const Graph> graph;
    std::vector<double> toBucharest;
    std::vector<double> toBucharestOlder;
};

/// The rows of a built-in table, less its header.
QList<QStringList> builtInRows(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        throw std::logic_error("The map of Romania is missing from this build"); // not translated
    }
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        rows << line.split('\t');
    }
    return rows.sliced(1);
}

Atlas readAtlas() {
    Atlas read;
    QStringList names;
    std::vector<Graph::Place> cities;
    for (const QStringList& row : builtInRows(":/romania/cities.tsv")) {
        names << row[0];
        cities.push_back({row[0], {row[1].toDouble(), row[2].toDouble()}});
        read.toBucharest.push_back(row[3].toDouble());
        read.toBucharestOlder.push_back(row[4].toDouble());
    }
    std::vector<Graph::Edge> roads;
    for (const QStringList& row : builtInRows(":/romania/roads.tsv")) {
        roads.push_back({static_cast<int>(names.indexOf(row[0])), static_cast<int>(names.indexOf(row[1])),
                         row[2].toDouble()});
    }
    read.graph = std::make_shared<Graph>(std::move(cities), std::move(roads));
    return read;
}

const Atlas& atlas() {
    static const Atlas once = readAtlas();
    return once;
}

/// The book's tables hold only for Bucharest. For other targets the map is measured.
HeuristicPtr fromTableOrMap(const std::vector<double>& table, const std::vector<int>& targets) {
    const bool isBucharest = targets == std::vector{RomaniaProblem::cityNamed(R"(Bucharest)")};
    return isBucharest ? makeTableHeuristic(table) : std::make_shared<StraightLine>(*atlas().graph, targets);
}

HeuristicEntry straightLineEntry(QString name, QString title, const std::vector<double>& table) {
    return {std::move(name), std::move(title), Promise::Consistent,
            [&table](const Problem& problem, const Task&) {
                return fromTableOrMap(table, dynamic_cast<const GraphProblem&>(problem).goals());
            },
            [&table](const Problem& problem, const Task&) { return fromTableOrMap(table, problem.start()); }};
}

/// The roads are whole numbers, so rounding down keeps it consistent.
HeuristicPtr roundedDown(const HeuristicPtr& heuristic) {
    return makeHeuristic([heuristic](StateView state) { return std::floor(heuristic->estimate(state)); });
}

HeuristicEntry roundedEntry(const HeuristicEntry& exact) {
    const auto rounding = [](const HeuristicEntry::Maker& make) {
        return [make](const Problem& problem, const Task& task) { return roundedDown(make(problem, task)); };
    };
    return {"straight-line-rounded", tr("Straight-line, rounded down"), Promise::Consistent,
            rounding(exact.make), rounding(exact.makeBackward)};
}

} // namespace

RomaniaProblem::RomaniaProblem(int from, std::vector<int> goals)
    : GraphProblem(atlas().graph, from, std::move(goals)) {}

int RomaniaProblem::cityNamed(const QString& name) {
    return static_cast<int>(indexOfName(name, atlas().graph->names(), tr("There is no city “%1”.")));
}

ProblemPtr RomaniaProblem::withEnds(int from, std::vector<int> goals) const {
    return std::make_shared<RomaniaProblem>(from, std::move(goals));
}

std::vector<HeuristicEntry> RomaniaProblem::heuristics() const {
    std::vector<HeuristicEntry> entries = GraphProblem::heuristics();
    entries[0] = straightLineEntry(entries[0].name, entries[0].title, atlas().toBucharest);
    entries.insert(
        entries.begin() + 1,
        straightLineEntry("straight-line-older", tr("Straight-line, older table"), atlas().toBucharestOlder));
    if (goals() != std::vector{cityNamed(R"(Bucharest)")}) {
        entries.insert(entries.begin() + 2, roundedEntry(entries[0]));
    }
    return entries;
}

Traits RomaniaProblem::traits() const {
    Traits traits = GraphProblem::traits();
    traits.noun = Noun::Cities;
    return traits;
}

ProblemDescription RomaniaProblem::description() const {
    return {tr("Romania"), labelsOfGoals()};
}

ProblemPtr makeRomania(const QString& from, const QString& to) {
    const int start = RomaniaProblem::cityNamed(from);
    return std::make_shared<RomaniaProblem>(start, std::vector{RomaniaProblem::cityNamed(to)});
}

} // namespace searchlab
