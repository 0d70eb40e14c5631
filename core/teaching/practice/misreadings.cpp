#include "core/teaching/practice/misreadings.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/teaching/kinds/algorithm_point.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

/// Grows the list of misreadings one setting at a time.
class MisreadingList {
public:
    MisreadingList(const RunSpec& run, const Problem& problem)
        // Each is tried by a search of its own, which is slow to start with Python or on a large map.
        : problem_(problem), mostChanges_(run.script || problem.placeCount() > 10'000 ? 1 : mostChanges),
          all_{{run}} {
        for (const Term<Algorithm>& term : terms<Algorithm>()) {
            // Who was set a basic search has hardly traced another kind, so those are tried last, and as they
            // are.
            const int changes = isBasic(run.algorithm) && !isBasic(term.value) ? mostChanges + 1 : 1;
            if (term.value != run.algorithm && (changes == 1 || mostChanges_ > 1)) {
                all_.push_back({withAlgorithm(run, term.value), changes, "--algorithm " + term.name, true});
            }
        }
        vary(&RunSpec::ties, &Rules::ties, "ties");
        vary(&RunSpec::goalTest, &Rules::goalTest, "goal-test");
        vary(&RunSpec::duplicates, &Rules::duplicates, "duplicates");
        vary(&RunSpec::order, &Rules::order, "order");
        varyHeuristic();
        varyBound();
        std::ranges::stable_sort(all_, {}, [&](const Misreading& each) {
            return std::tuple(each.changes, each.isOtherAlgorithm,
                              isBestFirst(each.run.algorithm) != isBestFirst(run.algorithm));
        });
    }

    std::vector<Misreading> others() const { return {all_.begin() + 1, all_.end()}; }

private:
    static constexpr int mostChanges = 3;

    /// Uniform-cost ties have equal g, so there `low-g` is only `fifo` again.
    static bool applies(Ties ties, const Rules& rules) {
        return isBestFirst(rules.algorithm) && rules.bound != Bound::CurrentH &&
               (ties != Ties::LowG || usesHeuristic(rules.algorithm));
    }
    static bool applies(GoalTest /*test*/, const Rules& rules) {
        return rowOf(rules.algorithm).takes.goalTest;
    }
    bool applies(Order order, const Rules& /*rules*/) const { return hasOrder(problem_, order); }
    /// Only a search by value ever reopens.
    static bool applies(Duplicates duplicates, const Rules& rules) {
        return std::ranges::count(rowOf(rules.algorithm).takes.duplicates, duplicates) > 0 &&
               (duplicates <= Duplicates::Closed || rules.priority >= Priority::G);
    }

    static QString inWords(auto value) { return termOf(value).shortTitle; }
    static QString inWords(Duplicates duplicates) {
        switch (duplicates) {
        case Duplicates::Closed: return tr("no state expanded twice");
        case Duplicates::Reopen: return tr("reopening");
        case Duplicates::Reached: return tr("dearer nodes left waiting");
        default: return termOf(duplicates).shortTitle;
        }
    }

    template <class Value>
    void vary(std::optional<Value> RunSpec::* setting, Value Rules::* inForce, const QString& option) {
        for (const Misreading& base : std::vector(all_)) {
            const Rules rules = resolveRules(base.run, problem_);
            for (const Term<Value>& term : terms<Value>()) {
                if (term.value != rules.*inForce && applies(term.value, rules)) {
                    RunSpec run = base.run;
                    run.*setting = term.value;
                    add(base, run, inWords(term.value), "--" + option + ' ' + term.name);
                }
            }
        }
    }

    void varyHeuristic() {
        const std::vector<HeuristicEntry> entries = problem_.heuristics();
        for (const Misreading& base : std::vector(all_)) {
            if (base.changes > 1 || !usesHeuristic(base.run.algorithm)) {
                continue;
            }
            const QString own = heuristicOf(base.run, problem_).name;
            for (const HeuristicEntry& entry : entries) {
                // With the zero heuristic a search is just another algorithm.
                if (entry.name != own && isWorthAsking(entry)) {
                    RunSpec run = base.run;
                    run.heuristic = entry.name;
                    run.script.reset();
                    add(base, run, tr("the heuristic “%1”").arg(entry.title), "--heuristic " + entry.name);
                }
            }
            if (usesWeight(base.run.algorithm) && base.run.weight != 1) {
                RunSpec run = base.run;
                run.weight = 1;
                add(base, run, tr("weight 1"), "--weight 1");
            }
        }
    }

    /// Off by one.
    void varyBound() {
        const Misreading base = all_.front();
        const Rules rules = resolveRules(base.run, problem_);
        for (const int offset : {-1, 1}) {
            RunSpec run = base.run;
            if (rules.bound == Bound::Depth && rules.limit + offset >= 0) {
                const QString limit = ungrouped(formatCost(run.limit.emplace(rules.limit + offset)));
                add(base, run, tr("limit %1").arg(limit), "--limit " + limit);
            } else if (rules.bound == Bound::Width && (offset > 0 || rules.width > 1)) {
                const QString width = QString::number(run.width.emplace(rules.width + offset));
                add(base, run, tr("width %1").arg(width), "--width " + width);
            }
        }
    }

    void add(const Misreading& base, const RunSpec& run, const QString& title, const QString& option) {
        if (base.changes < mostChanges_) {
            all_.push_back({run, base.changes + 1, (base.options + ' ' + option).trimmed(),
                            base.isOtherAlgorithm, base.otherSettings + QStringList{title}});
        }
    }

    const Problem& problem_;
    int mostChanges_;
    std::vector<Misreading> all_; ///< the first is the run itself
};

} // namespace

std::vector<Misreading> misreadingsOf(const RunSpec& run, const Problem& problem) {
    return MisreadingList(run, problem).others();
}

QStringList describeMisreadings(std::span<const Misreading> readings) {
    QStringList settings;
    QStringList algorithms;
    QStringList sentences;
    for (const Misreading& reading : readings) {
        const QString algorithm = nameInSentence(reading.run.algorithm);
        if (!reading.isOtherAlgorithm) {
            settings << joinWords(reading.otherSettings);
        } else if (reading.otherSettings.isEmpty()) {
            algorithms << algorithm;
        } else {
            sentences << tr("The answer would be right for %1 with %2.")
                             .arg(algorithm, joinWords(reading.otherSettings));
        }
    }
    if (!algorithms.isEmpty()) {
        sentences.prepend(tr("The answer would be right for %1.").arg(joinAlternatives(algorithms)));
    }
    if (!settings.isEmpty()) {
        sentences.prepend(tr("The answer would be right with %1.").arg(joinAlternatives(settings)));
    }
    return sentences;
}

} // namespace searchlab
