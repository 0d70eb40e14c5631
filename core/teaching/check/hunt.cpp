#include "core/teaching/check/hunt.hpp"

#include "core/engine/algorithms.hpp"
#include "core/teaching/check/small_graph.hpp"

#include <array>
#include <numeric>

namespace searchlab {
namespace {

/// By number of nodes, from 2. No edge is one-way, which a search on a dictionary may count on.
constexpr std::array graphCounts{6, 44, 110, 120, 110, 60};
constexpr int oneWayGraphsOfEachSize = 10;
constexpr std::size_t mostShrunk = 4;
/// Thousands of times what a search of such a graph takes.
constexpr double secondsOfPatience = 0.3;
constexpr double secondsWhileShrinking = 0.02;

class Hunter {
public:
    Hunter(const ScriptSearch& search, Algorithm algorithm, const Task& task)
        : search_(search), algorithm_(algorithm), task_(task) {}

    Hunt hunt() {
        tryGraphs(false);
        if (failures_.empty()) {
            tryGraphs(true);
            if (!failures_.empty() && !search_.takesProblem()) {
                failures_.clear();
                hunt_.trials.resize(std::accumulate(graphCounts.begin(), graphCounts.end(), std::size_t{0}));
                hunt_.notes << tr(
                    "It counts on every edge going both ways: with one-way edges it goes wrong.");
            }
        }
        if (failures_.empty()) {
            addNotes();
        } else {
            shrinkTheBest();
        }
        return std::move(hunt_);
    }

private:
    struct Attempt {
        /// The lower, the better it shows the fault.
        auto rank() const { return std::tuple(!isResultWrong, graph.bulk()); }

        SmallGraph graph;
        Trial trial;
        Ruling ruling;
        bool isResultWrong = false;
    };

    Trial trialOn(const ProblemPtr& problem, double seconds) const {
        task_.throwIfCancelled();
        const HeuristicPtr h =
            usesHeuristic(algorithm_) ? problem->heuristicNamed("table").make(*problem, {}) : nullptr;
        return {problem, h, search_.tryOn(*problem, h.get(), seconds)};
    }

    Attempt attempt(const SmallGraph& graph, double seconds) const {
        Attempt tried{graph, trialOn(graph.problem(), seconds)};
        tried.ruling = ruleOn(tried.trial, algorithm_);
        tried.isResultWrong = !tried.ruling.isRight() && isResultWrong(tried.trial, algorithm_);
        return tried;
    }

    void tryGraphs(bool areOneWay) {
        Random random(1);
        for (int size = 2; size - 2 < std::ssize(graphCounts); ++size) {
            task_.report(tr("Trying small graphs"));
            for (int left = areOneWay ? (size > 2 ? oneWayGraphsOfEachSize : 0) : graphCounts.at(size - 2);
                 left > 0; --left) {
                Attempt tried = attempt(SmallGraph::random(size, areOneWay, random), secondsOfPatience);
                const bool isEndless = tried.trial.trace.ending == SearchTrace::Ending::Endless;
                hunt_.trials.push_back(tried.trial);
                if (!tried.ruling.isRight()) {
                    failures_.push_back(std::move(tried));
                }
                if (isEndless) {
                    return; // more of those would take long
                }
            }
        }
    }

    Attempt shrunk(Attempt best) const {
        const bool isEndless = best.trial.trace.ending == SearchTrace::Ending::Endless;
        for (bool hasShrunk = true; std::exchange(hasShrunk, false);) {
            for (const SmallGraph& graph : best.graph.smaller()) {
                Attempt tried = attempt(graph, secondsWhileShrinking);
                const bool isAlike = !tried.ruling.isRight() &&
                                     tried.ruling.hasRightOrder() == best.ruling.hasRightOrder() &&
                                     tried.trial.trace.ending == best.trial.trace.ending;
                if (isAlike && tried.rank() < best.rank()) {
                    best = std::move(tried);
                    hasShrunk = true;
                    break;
                }
            }
        }
        return isEndless ? attempt(best.graph, secondsOfPatience) : best;
    }

    void shrinkTheBest() {
        std::ranges::stable_sort(failures_, {}, &Attempt::rank);
        failures_.resize(std::min(failures_.size(), mostShrunk));
        task_.report(tr("Shrinking the graph"));
        Attempt best = failures_.front();
        for (const Attempt& failure : failures_) {
            if (Attempt small = shrunk(failure); !small.ruling.isRight() && small.rank() < best.rank()) {
                best = std::move(small);
            }
        }
        hunt_.counterexample = {
            best.trial, best.ruling,
            nameFault(best.trial, best.ruling, hunt_.trials, algorithm_, search_.markingLine()),
            best.isResultWrong};
    }

    void addNotes() {
        const auto any = [this](auto has) { return std::ranges::any_of(hunt_.trials, has, &Trial::trace); };
        const SearchTrace& first = hunt_.trials.front().trace;
        // A's estimate hides the cheaper way to B until B has been expanded.
        const SmallGraph inconsistent{{0, 4, 0, 0}, {{0, 1, 1}, {0, 2, 3}, {1, 2, 1}, {2, 3, 3}}};
        if (rowOf(algorithm_).priority == Priority::F &&
            isResultWrong(trialOn(inconsistent.problem(), secondsOfPatience), algorithm_)) {
            hunt_.notes << tr(
                "It never reopens a state, so its path is sure to be shortest only if h is consistent.");
        }
        if (any([](const SearchTrace& trace) {
                return std::set(trace.order.begin(), trace.order.end()).size() < trace.order.size();
            })) {
            hunt_.notes << tr("It may expand a state more than once, which costs time.");
        }
        if (any([](const SearchTrace& trace) { return trace.passesGoal; })) {
            hunt_.notes << tr("It goes on after the goal, which costs time.");
        }
        if (!first.isWatched) {
            hunt_.notes << tr("It works on a copy of the graph, so only what it returns was checked.");
        } else if (!first.tellsPath) {
            hunt_.notes << tr(
                "No path could be read from what it returns, so only its order of expansion was checked.");
        }
        const Trial atGoal = trialOn(inconsistent.problem()->withEnds(3, {3}), secondsOfPatience);
        if (isResultWrong(atGoal, Algorithm::Bfs)) {
            hunt_.notes << tr("It misses a start that is a goal already: test the start too.");
        }
    }

    const ScriptSearch& search_;
    Algorithm algorithm_;
    const Task& task_;
    Hunt hunt_;
    std::vector<Attempt> failures_;
};

} // namespace

Hunt huntForFault(const ScriptSearch& search, Algorithm algorithm, const Task& task) {
    return Hunter(search, algorithm, task).hunt();
}

} // namespace searchlab
