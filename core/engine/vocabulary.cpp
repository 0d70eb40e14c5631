#include "core/engine/vocabulary.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <algorithm>
#include <cmath>

namespace searchlab {

template <>
const std::vector<Term<Algorithm>>& terms() {
    static const auto all = [] {
        std::vector<Term<Algorithm>> words;
        for (const AlgorithmRow& row : algorithms()) {
            words.push_back({row.value, row.name, row.title, row.shortTitle});
        }
        return words;
    }();
    return all;
}

template <>
const std::vector<Term<GoalTest>>& terms() {
    static const std::vector<Term<GoalTest>> all{
        {GoalTest::Expand, "expand", tr("When a node is taken"), tr("goal test on expansion")},
        {GoalTest::Generate, "generate", tr("When a node is made"), tr("goal test on generation")},
    };
    return all;
}

template <>
const std::vector<Term<Ties>>& terms() {
    static const std::vector<Term<Ties>> all{
        {Ties::Fifo, "fifo", tr("Oldest first (FIFO)"), tr("ties FIFO")},
        {Ties::Lifo, "lifo", tr("Newest first (LIFO)"), tr("ties LIFO")},
        {Ties::Alphabetical, "alphabetical", tr("Alphabetical"), tr("ties A–Z")},
        {Ties::LowH, "low-h", tr("Lowest h, then newest"), tr("ties low h")},
        {Ties::LowG, "low-g", tr("Lowest g, then oldest"), tr("ties low g")},
    };
    return all;
}

template <>
const std::vector<Term<Order>>& terms() {
    static const std::vector<Term<Order>> all{
        {Order::Forward, "forward", tr("Forward"), tr("forward order")},
        {Order::Reverse, "reverse", tr("Reverse"), tr("reverse order")},
        {Order::Listed, "listed", tr("As the edges are listed"), tr("listed order")},
        {Order::ListedReverse, "listed-reverse", tr("The last listed edge first"),
         tr("reverse listed order")},
        {Order::Compass, "compass", tr("North, south, east, west"), tr("order N S E W")},
        {Order::CompassReverse, "compass-reverse", tr("West, east, south, north"), tr("order W E S N")},
    };
    return all;
}

template <>
const std::vector<Term<Duplicates>>& terms() {
    static const std::vector<Term<Duplicates>> all{
        {Duplicates::None, "none", tr("Tree search: keep them all"), tr("tree search")},
        {Duplicates::Parent, "parent", tr("Tree search, without the move back"), tr("no move back")},
        {Duplicates::Path, "path", tr("Tree search, without cycles"), tr("no cycles")},
        {Duplicates::Closed, "closed", tr("Graph search: never expand a state twice"),
         tr("graph search, closed")},
        {Duplicates::Reopen, "reopen", tr("Graph search: a cheaper path reopens"), tr("graph search")},
        {Duplicates::Reached, "reached", tr("Graph search: a cheaper path reopens, and replaces nothing"),
         tr("graph search, no replacing")},
    };
    return all;
}

template <>
const std::vector<Term<Preset>>& terms() {
    static const std::vector<Term<Preset>> all{
        {Preset::Aima, "aima", tr("Textbook (AIMA)"), tr("AIMA")},
        {Preset::Cs188, "cs188", tr("Berkeley CS188"), tr("CS188")},
        {Preset::Tree, "tree", tr("Tree search"), tr("tree")},
        {Preset::AimaCode, "aima-code", tr("The textbook’s Python code"), tr("AIMA code")},
    };
    return all;
}

namespace {

QString duplicatesPhrase(const Rules& rules) {
    if (rules.bound == Bound::CurrentH) {
        return tr("local search");
    }
    // BFS and DFS never reopen, so for them all kinds of graph search are one.
    const bool isPlainGraphSearch = keepsTable(rules.duplicates) && !isBestFirst(rules.algorithm);
    return termOf(isPlainGraphSearch ? Duplicates::Reopen : rules.duplicates).shortTitle;
}

QString goalTestPhrase(const Rules& rules) {
    switch (rowOf(rules.algorithm).keeps) {
    case Keeps::Path: return tr("goal test on visit");
    case Keeps::TwoFrontiers: return tr("from both ends");
    case Keeps::Frontier: break;
    }
    return termOf(rules.goalTest).shortTitle;
}

/// Empty where the setting does not apply.
QString tiesPhrase(const Rules& rules) {
    return isBestFirst(rules.algorithm) && rules.bound != Bound::CurrentH ? termOf(rules.ties).shortTitle
                                                                          : "";
}

constexpr qsizetype heuristicFacet = 1;
constexpr qsizetype weightFacet = 2;
constexpr qsizetype limitFacet = 3;
constexpr qsizetype firstRuleFacet = 5;

/// What a run could be told apart by, most telling first. A facet that does not apply is empty.
QStringList facetsOf(const RunSpec& run, const Problem& problem) {
    const Rules rules = resolveRules(run, problem);
    const QString algorithm = termOf(run.algorithm).shortTitle;
    QStringList facets{run.search ? tr("Your %1 (%2)").arg(algorithm, run.search->title()) : algorithm,
                       usesHeuristic(run.algorithm) ? heuristicOf(run, problem).title : "",
                       rules.weight == 1 ? "" : tr("weight %1").arg(formatCost(rules.weight)),
                       std::isinf(rules.limit) ? "" : tr("limit %1").arg(formatCost(rules.limit)),
                       rules.width == 0 ? "" : tr("width %1").arg(formatCount(rules.width)),
                       duplicatesPhrase(rules),
                       termOf(rules.goalTest).shortTitle,
                       tiesPhrase(rules),
                       termOf(rules.order).shortTitle};
    if (run.search) {
        std::fill(facets.begin() + firstRuleFacet, facets.end() - 1, QString());
    }
    return facets;
}

} // namespace

QStringList rulePhrases(const Rules& rules) {
    if (rules.isTraced) {
        return QStringList{tr("The rules of your code")}
               << QStringList(rules.order == Order::Forward ? 0 : 1, termOf(rules.order).shortTitle);
    }
    QStringList parts{capitalized(duplicatesPhrase(rules)), goalTestPhrase(rules), tiesPhrase(rules),
                      rules.order == Order::Forward ? "" : termOf(rules.order).shortTitle};
    parts.removeAll("");
    return parts;
}

QString describeRules(const Rules& rules) {
    return rulePhrases(rules).join(" · ");
}

QString describeRun(const RunSpec& run, const Problem& problem) {
    QStringList parts = facetsOf(run, problem).first(firstRuleFacet);
    parts[0] = run.search ? parts[0] : termOf(run.algorithm).title;
    parts.removeAll("");
    return parts.join(", ");
}

namespace {

/// A facet that says nothing at its default has to speak up beside one that differs.
QString spelledOut(const QStringList& facets, qsizetype facet) {
    if (facets[facet].isEmpty() && facet == weightFacet) {
        return tr("weight %1").arg(1);
    }
    return facets[facet].isEmpty() && facet == limitFacet ? tr("no limit") : facets[facet];
}

QStringList facetsUnder(Preset preset, Algorithm algorithm, const Problem& problem) {
    return facetsOf({.algorithm = algorithm, .preset = preset}, problem);
}

/// The facets of `runs[index]` that its label needs, with the others left empty.
QStringList tellingFacets(const std::vector<RunSpec>& runs, std::size_t index, const Problem& problem) {
    const Algorithm algorithm = runs[index].algorithm;
    const QStringList own = facetsOf(runs[index], problem);
    const QStringList usual = facetsUnder(Preset::Aima, algorithm, problem);
    QStringList telling(own.size());
    for (const RunSpec& run : runs) {
        const QStringList other = facetsOf(run, problem);
        // A rule that differs only because the algorithm does is told by the algorithm's name.
        const QStringList alike = facetsOf(withAlgorithm(run, algorithm), problem);
        bool isToldApart = false;
        for (qsizetype facet = 0; facet < own.size(); ++facet) {
            const bool isChosen = facet == heuristicFacet
                                      ? !other[facet].isEmpty()
                                      : own[facet] != usual[facet] && own[facet] != alike[facet];
            if (own[facet] != other[facet] && (isChosen || !isToldApart)) {
                telling[facet] = spelledOut(own, facet);
                isToldApart = true;
            }
        }
    }
    if (runs[index].search || std::ranges::any_of(runs, [&](const RunSpec& run) {
            return run.search && run.algorithm == algorithm;
        })) {
        telling[0] = own[0];
    }
    // A preset's name stands for several rules.
    const QStringList rules = own.sliced(firstRuleFacet);
    const Preset preset = runs[index].preset;
    if (telling.sliced(firstRuleFacet).count("") < rules.size() - 1 && preset != Preset::Aima &&
        rules == facetsUnder(preset, algorithm, problem).sliced(firstRuleFacet)) {
        return telling.first(firstRuleFacet) << termOf(preset).shortTitle;
    }
    return telling;
}

} // namespace

QStringList distinguishRuns(const std::vector<RunSpec>& runs, const Problem& problem) {
    QStringList plain;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        QStringList parts = tellingFacets(runs, index, problem);
        // The name of a file keeps its case.
        const bool opensWithScript =
            runs[index].script && parts[0].isEmpty() && !parts[heuristicFacet].isEmpty();
        parts.removeAll("");
        plain << (parts.isEmpty()   ? facetsOf(runs[index], problem)[0]
                  : opensWithScript ? parts.join(", ")
                                    : capitalized(parts.join(", ")));
    }
    QStringList titles;
    for (const QString& title : plain) {
        titles << (plain.count(title) > 1 ? tr("%1 (run %2)").arg(title, QString::number(titles.size() + 1))
                                          : title);
    }
    return titles;
}

} // namespace searchlab
