#include "core/teaching/kinds/story.hpp"

#include "core/analysis/audit/ranges.hpp"
#include "core/engine/solve.hpp"
#include "core/search/engine.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"

namespace searchlab {
namespace {

constexpr std::uint64_t mostStoryExpansions = 100;

Events eventsOf(Engine& engine) {
    Events events;
    while (engine.status() == Status::Searching) {
        engine.step(events);
    }
    return events;
}

/// The oldest and the newest of the best nodes are one only if there is no tie.
bool needsTieRule(const Problem& problem, PreparedRun run) {
    const auto takenUnder = [&](Ties ties) {
        run.rules.ties = ties;
        std::vector<NodeId> taken;
        for (const Event& event :
             eventsOf(*startEngine(problem, run, {.maxExpanded = mostStoryExpansions}))) {
            if (event.kind == Event::Kind::Taken) {
                taken.push_back(event.node);
            }
        }
        return taken;
    };
    return isBestFirst(run.rules.algorithm) && takenUnder(Ties::Fifo) != takenUnder(Ties::Lifo);
}

/// With the cost of its solution.
std::pair<Story::Search, double> follow(const Problem& problem, const PreparedRun& run) {
    const std::unique_ptr<Engine> engine = startEngine(problem, run, {.maxExpanded = mostStoryExpansions});
    Story::Search search{.needsTies = needsTieRule(problem, run)};
    int solutions = 0;
    for (const Event& event : eventsOf(*engine)) {
        const bool isMade = event.kind == Event::Kind::Made;
        search.replaces |= isMade && isBestFirst(run.rules.algorithm) &&
                           (event.fate == Fate::Replaced || event.fate == Fate::AddedAgain);
        search.reopens |= isMade && event.fate == Fate::Reopened;
        search.cuts |= event.kind == Event::Kind::Cut || event.kind == Event::Kind::BackedUp;
        solutions += event.kind == Event::Kind::BestSoFar ? 1 : 0;
    }
    search.improves = solutions > 1;
    search.status = engine->status();
    search.steps = engine->counters().steps;
    const Solution solution = engine->solution();
    search.path = solution.path;
    return {search, search.status == Status::Solved ? solution.cost : infinity};
}

} // namespace

Story storyOf(const Problem& problem, std::span<const RunSpec> runs, const Task& task) {
    Story story;
    std::vector<double> costs;
    for (const RunSpec& run : runs) {
        const auto [search, cost] = follow(problem, prepareRun(problem, run, task));
        story.searches.push_back(search);
        costs.push_back(cost);
    }
    double cheapest = std::ranges::min(costs);
    if (TeachingKit::of(problem)->looksUpH()) {
        cheapest = problem.heuristicNamed("perfect").make(problem, task)->estimate(problem.start());
        const EstimateFaults faults = faultsOnMap(problem, *problem.heuristicNamed({}).make(problem, task));
        story.overestimates = std::min<std::size_t>(faults.overestimates.size(), 2);
        story.brokenEdges = std::min<std::size_t>(faults.brokenEdges.size(), 2);
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        story.searches[index].goesWrong = isCheaper(cheapest, costs[index]);
    }
    return story;
}

double differenceBetween(const Story& model, const Story& variant) {
    const auto one = [](bool differs) { return differs ? 1.0 : 0.0; };
    double difference =
        one(model.overestimates != variant.overestimates) + one(model.brokenEdges != variant.brokenEdges);
    for (std::size_t index = 0; index < model.searches.size(); ++index) {
        const Story::Search& a = model.searches[index];
        const Story::Search& b = variant.searches[index];
        const auto [fewer, more] = std::minmax(a.steps, b.steps);
        const std::uint64_t allowed = fewer + std::max<std::uint64_t>(1, a.steps / 6);
        difference += 2 * one(a.status != b.status) + 2 * one(a.goesWrong != b.goesWrong) +
                      one(a.replaces != b.replaces) + one(a.reopens != b.reopens) + one(a.cuts != b.cuts) +
                      one(a.improves != b.improves) + one(b.needsTies && !a.needsTies) +
                      (more > allowed ? static_cast<double>(more - allowed) / static_cast<double>(more) : 0);
    }
    return difference;
}

} // namespace searchlab
