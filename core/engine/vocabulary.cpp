#include "core/engine/vocabulary.hpp"

#include "core/text/format.hpp"

#include <algorithm>

namespace searchlab {

template <>
const std::vector<Term<Algorithm>>& terms() {
    static const std::vector<Term<Algorithm>> all{
        {Algorithm::Bfs, "bfs", "Breadth-first", "BFS"},       {Algorithm::Dfs, "dfs", "Depth-first", "DFS"},
        {Algorithm::Ids, "ids", "Iterative deepening", "IDS"}, {Algorithm::Ucs, "ucs", "Uniform-cost", "UCS"},
        {Algorithm::Greedy, "greedy", "Greedy", "Greedy"},     {Algorithm::AStar, "astar", "A*", "A*"},
        {Algorithm::IdaStar, "idastar", "IDA*", "IDA*"},
    };
    return all;
}

template <>
const std::vector<Term<GoalTest>>& terms() {
    static const std::vector<Term<GoalTest>> all{
        {GoalTest::Expand, "expand", "When a node is taken", "goal test on expansion"},
        {GoalTest::Generate, "generate", "When a node is made", "goal test on generation"},
    };
    return all;
}

template <>
const std::vector<Term<Ties>>& terms() {
    static const std::vector<Term<Ties>> all{
        {Ties::Fifo, "fifo", "Oldest first (FIFO)", "ties FIFO"},
        {Ties::Lifo, "lifo", "Newest first (LIFO)", "ties LIFO"},
        {Ties::Alphabetical, "alphabetical", "Alphabetical", "ties A–Z"},
        {Ties::LowH, "low-h", "Lowest h, then newest", "ties low h"},
        {Ties::LowG, "low-g", "Lowest g, then oldest", "ties low g"},
    };
    return all;
}

template <>
const std::vector<Term<Order>>& terms() {
    static const std::vector<Term<Order>> all{
        {Order::Forward, "forward", "Forward", "forward order"},
        {Order::Reverse, "reverse", "Reverse", "reverse order"},
        {Order::Listed, "listed", "As the edges are listed", "listed order"},
        {Order::ListedReverse, "listed-reverse", "The last listed edge first", "reverse listed order"},
        {Order::Compass, "compass", "North, south, east, west", "order N S E W"},
        {Order::CompassReverse, "compass-reverse", "West, east, south, north", "order W E S N"},
    };
    return all;
}

template <>
const std::vector<Term<Duplicates>>& terms() {
    static const std::vector<Term<Duplicates>> all{
        {Duplicates::None, "none", "Tree search: keep them all", "tree search"},
        {Duplicates::Parent, "parent", "Tree search, without the move back", "no move back"},
        {Duplicates::Path, "path", "Tree search, without cycles", "no cycles"},
        {Duplicates::Closed, "closed", "Graph search: never expand a state twice", "graph search, closed"},
        {Duplicates::Reopen, "reopen", "Graph search: a cheaper path reopens", "graph search"},
        {Duplicates::Reached, "reached", "Graph search: a cheaper path reopens, and replaces nothing",
         "graph search, no replacing"},
    };
    return all;
}

template <>
const std::vector<Term<Preset>>& terms() {
    static const std::vector<Term<Preset>> all{
        {Preset::Aima, "aima", "Textbook (AIMA)", "AIMA"},
        {Preset::Cs188, "cs188", "Berkeley CS188", "CS188"},
        {Preset::Tree, "tree", "Tree search", "tree"},
        {Preset::AimaCode, "aima-code", "The textbook’s Python code", "AIMA code"},
    };
    return all;
}

namespace {

QString duplicatesPhrase(const Rules& rules) {
    // BFS and DFS never reopen, so for them all kinds of graph search are one.
    const bool isPlainGraphSearch = keepsTable(rules.duplicates) && !isBestFirst(rules.algorithm);
    return termOf(isPlainGraphSearch ? Duplicates::Reopen : rules.duplicates).shortTitle;
}

/// What a run could be told apart by, most telling first. A facet that does not apply is empty.
QStringList facetsOf(const RunSpec& run, const Problem& problem) {
    const Rules rules = resolveRules(run, problem);
    return {termOf(run.algorithm).shortTitle,
            usesHeuristic(run.algorithm) ? heuristicOf(run, problem).title : "",
            rules.weight == 1 ? "" : "weight " + formatCost(rules.weight),
            duplicatesPhrase(rules),
            termOf(rules.goalTest).shortTitle,
            isBestFirst(run.algorithm) ? termOf(rules.ties).shortTitle : "",
            termOf(rules.order).shortTitle};
}

} // namespace

QString describeRules(const Rules& rules) {
    QStringList parts{capitalized(duplicatesPhrase(rules))};
    parts << (isDeepening(rules.algorithm) ? "goal test on visit" : termOf(rules.goalTest).shortTitle);
    if (isBestFirst(rules.algorithm)) {
        parts << termOf(rules.ties).shortTitle;
    }
    if (rules.order != Order::Forward) {
        parts << termOf(rules.order).shortTitle;
    }
    return parts.join(" · ");
}

QString describeRun(const RunSpec& run, const Problem& problem) {
    QStringList parts = facetsOf(run, problem).first(3);
    parts[0] = termOf(run.algorithm).title;
    parts.removeAll("");
    return parts.join(", ");
}

QStringList distinguishRuns(const std::vector<RunSpec>& runs, const Problem& problem) {
    std::vector<QStringList> facets;
    facets.reserve(runs.size());
    for (const RunSpec& run : runs) {
        facets.push_back(facetsOf(run, problem));
    }
    QStringList titles;
    for (const QStringList& own : facets) {
        // Each facet that some remaining look-alike lacks is named, and rules those look-alikes out.
        std::vector<QStringList> lookAlikes = facets;
        QStringList parts;
        for (qsizetype facet = 0; facet < own.size(); ++facet) {
            if (std::erase_if(lookAlikes,
                              [&](const QStringList& other) { return other[facet] != own[facet]; }) > 0) {
                parts << (facet == 2 && own[facet].isEmpty() ? "weight 1" : own[facet]);
            }
        }
        parts.removeAll("");
        const QString title = parts.isEmpty() ? own.first() : capitalized(parts.join(", "));
        titles << (lookAlikes.size() > 1 ? QString("%1 (run %2)").arg(title).arg(titles.size() + 1) : title);
    }
    return titles;
}

} // namespace searchlab
