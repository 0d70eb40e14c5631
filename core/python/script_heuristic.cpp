#include "core/python/script_heuristic.hpp"

namespace searchlab {
namespace {

/// Room for every board of the largest space that can be listed, in about 200 MB.
constexpr std::size_t mostNumbersRemembered = 20'000'000;

} // namespace

ScriptHeuristic::ScriptHeuristic(Script script, const Problem& problem, const Task& task,
                                 const ScriptLimits& limits)
    : script_(std::move(script)), form_(problem.withStart(problem.start())), limits_(limits),
      stop_(task.stop), known_(form_.width()) {
    task.report(tr("Starting Python"));
    idle_.push_back(takeInterpreter());
    function_ = idle_.front()->function();
    functions_ = idle_.front()->functions();
}

std::unique_ptr<Interpreter> ScriptHeuristic::takeInterpreter() const {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        std::unique_ptr<Interpreter> taken = std::move(idle_.back());
        idle_.pop_back();
        return taken;
    }
    return std::make_unique<Interpreter>(script_, form_, limits_, stop_);
}

double ScriptHeuristic::estimate(StateView state) const {
    double value = 0;
    estimateAll(state, {&value, 1});
    return value;
}

void ScriptHeuristic::estimateAll(StateView states, std::span<double> values) const {
    const std::size_t width = form_.width();
    std::vector<std::size_t> unknown;
    State asked;
    std::unique_lock lock(mutex_);
    known_.prefetch(states);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const StateView state = states.subspan(index * width, width);
        if (const auto known = known_.find(state)) {
            values[index] = knownValues_[*known];
        } else {
            unknown.push_back(index);
            asked.insert(asked.end(), state.begin(), state.end());
        }
    }
    if (unknown.empty()) {
        return;
    }

    lock.unlock();
    std::unique_ptr<Interpreter> interpreter = takeInterpreter();
    std::vector<double> answers(unknown.size());
    interpreter->estimateAll(asked, answers);
    lock.lock();

    idle_.push_back(std::move(interpreter));
    known_.prefetch(asked);
    for (std::size_t answer = 0; answer < answers.size(); ++answer) {
        values[unknown[answer]] = answers[answer];
        if (known_.size() * width < mostNumbersRemembered) {
            known_.add(StateView(asked).subspan(answer * width, width));
            knownValues_.resize(known_.size(), answers[answer]);
        }
    }
}

HeuristicEntry scriptEntry(const Script& script) {
    return {script.title(), script.title(), Promise::Unknown,
            [script](const Problem& problem, const Task& task) {
                return std::make_shared<ScriptHeuristic>(script, problem, task);
            }};
}

} // namespace searchlab
