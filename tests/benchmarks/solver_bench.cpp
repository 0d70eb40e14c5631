#include "tests/benchmarks/boards.hpp"
#include "tests/benchmarks/programs.hpp"

#include <cmath>

namespace searchlab::bench {
namespace {

using Rival = std::function<Measurement()>;

const QString fifteen = "tiles 4x4 --goal blank-first ";

/// They take turns, so that a busy spell hits all alike, and each keeps its fastest round.
std::vector<Measurement> race(Trial& trial, const std::vector<Rival>& rivals, bool agree = true) {
    std::vector<Measurement> best(rivals.size());
    for (int round = 0; round < trial.inputs.rounds; ++round) {
        for (std::size_t index = 0; index < rivals.size(); ++index) {
            const Measurement run = rivals[index]();
            if (round == 0 || run.searchSeconds < best[index].searchSeconds) {
                best[index] = run;
            }
            require(!agree || run.costs == best[0].costs, "all solvers find the same costs");
        }
    }
    trial.setSeconds(best[0].searchSeconds);
    return best;
}

void aStarOnTiles(Trial& trial) {
    const std::vector<State> boards = boardsNumbered(trial.inputs, {2, 6, 13, 45});
    std::vector<Rival> rivals{[&] { return runSearchLab(fifteen + "--algorithm astar", boards); }};
    if (!trial.inputs.ssearch.isEmpty()) {
        rivals.emplace_back([&] { return runSsearch(trial.inputs.ssearch, "astar", boards); });
    }
    const auto results = race(trial, rivals);
    const Measurement& ours = results[0];
    trial.score("time", ours.searchSeconds, "s");
    trial.score("expansions", ours.expanded / ours.searchSeconds / 1e6, "million/s");
    trial.score("peak memory", ours.peakMegabytes, "MB");
    if (results.size() > 1) {
        trial.score("ssearch's time", results[1].searchSeconds, "s");
        trial.score("ssearch's peak memory", results[1].peakMegabytes, "MB");
        trial.score("speed against ssearch", results[1].searchSeconds / ours.searchSeconds, "times",
                    atLeast(1.65));
        trial.score("memory against ssearch", ours.peakMegabytes / results[1].peakMegabytes, "times",
                    atMost(0.6));
    }
}

void idaStarOnTiles(Trial& trial) {
    const std::vector<State> boards = boardsNumbered(trial.inputs, {1, 4, 6});
    std::vector<Rival> rivals{
        [&] { return runSearchLab(fifteen + "--algorithm idastar --threads 1", boards); },
        [&] { return runSearchLab(fifteen + "--algorithm idastar --threads 2", boards); }};
    if (!trial.inputs.ssearch.isEmpty()) {
        rivals.emplace_back([&] { return runSsearch(trial.inputs.ssearch, "idastar", boards); });
    }
    const auto results = race(trial, rivals);
    for (const Measurement& result : results) {
        require(result.generated == results[0].generated, "all solvers generate the same nodes");
    }
    const auto rate = [&](std::size_t index) {
        return results[index].generated / results[index].searchSeconds / 1e6;
    };
    trial.score("nodes, one thread", rate(0), "million/s");
    trial.score("nodes, two threads", rate(1), "million/s");
    if (results.size() > 2) {
        trial.score("ssearch's nodes", rate(2), "million/s");
        trial.score("one thread against ssearch", rate(0) / rate(2), "times", atLeast(1.3));
        trial.score("two threads against ssearch", rate(1) / rate(2), "times", atLeast(2.75));
    }
}

void patternDatabases(Trial& trial) {
    const std::vector<State> boards = hundredBoards(trial.inputs);
    const QString words = fifteen + "--algorithm idastar --heuristic pattern-database --threads ";
    std::vector<Rival> rivals{[&] { return runSearchLab(words + '1', boards); },
                              [&] { return runSearchLab(words + '2', boards); }};
    if (!trial.inputs.slidy.isEmpty()) {
        rivals.emplace_back([&] { return runSlidy(trial.inputs.slidy, boards); });
    }
    const auto results = race(trial, rivals);
    const Measurement& ours = results[0];
    trial.score("100 boards, one thread", ours.wallSeconds, "s");
    trial.score("100 boards, two threads", results[1].wallSeconds, "s");
    trial.score("of which tables and start-up", ours.wallSeconds - ours.searchSeconds, "s");
    trial.score("nodes", ours.generated / 1e6, "million");
    trial.score("peak memory", ours.peakMegabytes, "MB", atMost(200));
    if (results.size() > 2) {
        trial.score("slidy's time", results[2].wallSeconds, "s");
        trial.score("one thread against slidy", results[2].wallSeconds / ours.wallSeconds, "times",
                    atLeast(2));
    }
}

void twiddleAgainstPython(Trial& trial, const QString& algorithm) {
    const QString board = "957231846";
    const auto results =
        race(trial, {[&] { return runSearchLab("twiddle " + board + " --algorithm " + algorithm); },
                     [&] { return runPlainPython(algorithm, board); }});
    require(results[0].expanded == results[1].expanded, "both expand the same nodes");
    trial.score("time", 1000 * results[0].searchSeconds, "ms");
    trial.score("Python's time", 1000 * results[1].searchSeconds, "ms");
    trial.score("speed against Python", results[1].searchSeconds / results[0].searchSeconds, "times",
                atLeast(100));
}

void linearConflict(Trial& trial) {
    for (const State& board : boardsNumbered(trial.inputs, {2, 5, 6})) {
        const QString words = fifteen + "--algorithm idastar --threads 1 --heuristic ";
        const auto results = race(trial, {[&] { return runSearchLab(words + "linear-conflict", {board}); },
                                          [&] { return runSearchLab(words + "manhattan", {board}); }});
        trial.score(QString("time against Manhattan, %1 moves").arg(results[0].costs[0]),
                    results[0].searchSeconds / results[1].searchSeconds, "times", atMost(1));
    }
}

/// Each search's time for a node, against that of the first.
void timeForANode(Trial& trial, const std::vector<std::pair<QString, QString>>& searches, double mostTimes) {
    std::vector<Rival> rivals;
    rivals.reserve(searches.size());
    for (const auto& search : searches) {
        rivals.emplace_back([&] { return runSearchLab(search.second); });
    }
    const auto results = race(trial, rivals, false);
    const auto nanoseconds = [&](std::size_t index) {
        return 1e9 * results[index].searchSeconds / results[index].generated;
    };
    trial.score(searches[0].first, nanoseconds(0), "ns a node");
    for (std::size_t index = 1; index < searches.size(); ++index) {
        trial.score(searches[index].first, nanoseconds(index) / nanoseconds(0), "times", atMost(mostTimes));
    }
}

void otherRules(Trial& trial, const QString& algorithm, int expansions) {
    const QString options =
        QString(" --threads 1 --max-expanded %1 --algorithm %2").arg(expansions).arg(algorithm);
    const QString words = endlessPuzzle + options;
    std::vector<std::pair<QString, QString>> searches{{"Manhattan", words},
                                                      {"Euclidean", words + " --heuristic euclidean"},
                                                      {"weight 1.1", words + " --weight 1.1"},
                                                      {"5x5", endlessFiveByFive + options}};
    if (algorithm == "astar") {
        searches.emplace_back("alphabetical ties", words + " --ties alphabetical");
        searches.emplace_back("greedy", endlessPuzzle + " --algorithm greedy --heuristic hamming");
    }
    timeForANode(trial, searches, 2.5);
}

void otherAlgorithms(Trial& trial, const QString& problem) {
    std::vector<std::pair<QString, QString>> searches;
    for (const QString algorithm : {"astar", "rbfs", "bidirectional", "bidirectional-astar"}) {
        searches.emplace_back(algorithm, problem + " --algorithm " + algorithm);
    }
    timeForANode(trial, searches, 5);
}

void heuristicInPython(Trial& trial) {
    const QString board = "957231846";
    const QString words =
        "twiddle " + board + R"( --heuristic ")" SEARCHLAB_BENCHMARKS R"(/twiddle_heuristic.py")";
    const auto results =
        race(trial, {[&] { return runSearchLab(words); }, [&] { return runPlainPython("astar", board); },
                     [&] { return runPlainPython("calls", board); }});
    require(results[0].expanded == results[1].expanded, "both expand the same nodes");
    trial.score("time", 1000 * results[0].searchSeconds, "ms",
                atMost(std::round(1500 * results[2].searchSeconds + 50)));
    trial.score("the calls alone", 1000 * results[2].searchSeconds, "ms");
    trial.score("time against all in Python", results[0].searchSeconds / results[1].searchSeconds, "times",
                atMost(0.5));
}

void aStarOnAGrid(Trial& trial) {
    const Inputs& inputs = trial.inputs;
    std::vector<Rival> rivals{[&] {
        return inputs.map.isEmpty() ? runSearchLab("grid city 1024x1024 1 --moves 8")
                                    : runScenario(inputs.map);
    }};
    if (!inputs.map.isEmpty() && !inputs.warthog.isEmpty()) {
        rivals.emplace_back([&] { return runWarthog(inputs.warthog, inputs.map); });
    }
    const auto results = race(trial, rivals);
    trial.score("an expansion", 1e9 * results[0].searchSeconds / results[0].expanded, "ns");
    if (results.size() > 1) {
        trial.score("speed against warthog", results[1].searchSeconds / results[0].searchSeconds, "times",
                    atLeast(1.5));
    }
}

void tenTimesTheNodes(Trial& trial) {
    const auto upTo = [](int expansions) -> Rival {
        return [=] { return runSearchLab(endlessPuzzle + " --max-expanded " + QString::number(expansions)); };
    };
    const auto results = race(trial, {upTo(10'000'000), upTo(1'000'000)});
    trial.score("memory for 1 million expansions", results[1].peakMegabytes, "MB");
    trial.score("memory for 10 million", results[0].peakMegabytes, "MB");
    trial.score("growth of memory", results[0].peakMegabytes / results[1].peakMegabytes, "times", atMost(12));
    trial.score("growth of time", results[0].searchSeconds / results[1].searchSeconds, "times");
}

} // namespace

std::vector<Benchmark> solverBenchmarks() {
    return {{"tiles/astar", aStarOnTiles},
            {"tiles/idastar", idaStarOnTiles},
            {"tiles/pattern-database", patternDatabases},
            {"tiles/linear-conflict", linearConflict},
            {"tiles/rules/astar", [](Trial& trial) { otherRules(trial, "astar", 1'000'000); }},
            {"tiles/rules/idastar", [](Trial& trial) { otherRules(trial, "idastar", 20'000'000); }},
            {"tiles/algorithms", [](Trial& trial) { otherAlgorithms(trial, "tiles 867254301"); }},
            {"tiles/growth", tenTimesTheNodes},
            {"grid/astar", aStarOnAGrid},
            {"twiddle/algorithms", [](Trial& trial) { otherAlgorithms(trial, "twiddle 957231846"); }},
            {"twiddle/python-heuristic", heuristicInPython},
            {"twiddle/astar", [](Trial& trial) { twiddleAgainstPython(trial, "astar"); }},
            {"twiddle/bfs", [](Trial& trial) { twiddleAgainstPython(trial, "bfs"); }}};
}

} // namespace searchlab::bench
