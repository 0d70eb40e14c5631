#include "core/python/script_heuristic.hpp"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <cmath>
#include <cstring>

namespace searchlab {
namespace {

/// Room for every board of the largest space that can be listed, in about 200 MB.
constexpr std::size_t mostNumbersRemembered = 20'000'000;

} // namespace

ScriptHeuristic::ScriptHeuristic(Script script, const Problem& problem, const Task& task,
                                 const ScriptLimits& limits)
    : script_(std::move(script)), form_(problem.withStart(problem.start())), limits_(limits),
      stop_(task.stop), setup_(form_.setup()), known_(form_.width()) {
    task.report(tr("Starting Python"));
    setup_["role"] = "heuristics";
    setup_["shape"] = script_.form;
    setup_["blank"] = script_.blank;
    std::unique_ptr<Interpreter> first = takeInterpreter();
    const State probes = form_.probes();
    const QJsonObject tried =
        first->ask('P', form_.encode(probes), callsOn(probes, first->ready()["function"].toString())).json();
    calling_ = Calling::read(first->ready(), tried, probes, problem);
    if (!script_.isSubmission) {
        recordCalling(script_, calling_);
    }
    // More calls, or another order of them, would change what such code returns.
    static const QRegularExpression keepsState(R"(\b(random|global|nonlocal)\b)");
    anticipates_ = !tried["prints"].toBool() && !script_.isSubmission && !script_.source.contains(keepsState);
    setup_["choice"] = tried["choice"];
    setup_["slow_lines"] = tried["slow_lines"];
    if (!tried["is_spoilt"].toBool()) {
        idle_.push_back(std::move(first));
    }
}

Interpreter::Calls ScriptHeuristic::callsOn(StateView states, const QString& function) const {
    return [this, states, function](std::size_t index) {
        const std::size_t width = form_.width();
        const StateView state = states.subspan(std::min(index * width, states.size() - width), width);
        return ScriptCall{function + '(' + form_.literal(state) + ')', copyOf(state), function};
    };
}

std::unique_ptr<Interpreter> ScriptHeuristic::takeInterpreter() const {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        std::unique_ptr<Interpreter> taken = std::move(idle_.back());
        idle_.pop_back();
        return taken;
    }
    return std::make_unique<Interpreter>(script_, setup_, limits_, stop_);
}

double ScriptHeuristic::estimate(StateView state) const {
    double value = 0;
    estimateAll(state, {&value, 1});
    return value;
}

void ScriptHeuristic::ask(char request, StateView states, std::span<double> values) const {
    std::unique_ptr<Interpreter> interpreter = takeInterpreter();
    const Interpreter::Calls calls = callsOn(states, calling_.function);
    const QByteArray reply = interpreter->ask(request, form_.encode(states), calls).body;
    if (std::cmp_not_equal(reply.size(), values.size_bytes())) {
        interpreter->failAsGarbled(calls);
    }
    std::memcpy(values.data(), reply.data(), values.size_bytes());
    if (!std::ranges::all_of(values, [](double value) { return value >= 0; })) {
        interpreter->failAsGarbled(calls);
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(interpreter));
}

void ScriptHeuristic::estimateAll(StateView states, std::span<double> values) const {
    if (script_.isSubmission) { // its audit asks about each state once
        ask('E', states, values);
        return;
    }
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

    std::vector<double> answers(unknown.size());
    ask('E', asked, answers);

    remember(asked, answers);
    for (std::size_t answer = 0; answer < answers.size(); ++answer) {
        values[unknown[answer]] = answers[answer];
    }
}

void ScriptHeuristic::remember(StateView states, std::span<const double> values) const {
    const std::size_t width = form_.width();
    const std::scoped_lock lock(mutex_);
    known_.prefetch(states);
    for (std::size_t index = 0; index < values.size() && known_.size() * width < mostNumbersRemembered;
         ++index) {
        known_.add(states.subspan(index * width, width));
        knownValues_.resize(known_.size(), values[index]);
    }
}

/// Code that prints, fails or hangs on the way is from then on asked only what the search needs.
bool ScriptHeuristic::anticipate(StateView states, std::span<double> values) const {
    const std::size_t width = form_.width();
    std::ranges::fill(values, std::nan(""));
    StateList asked(width);
    std::vector<std::size_t> places;
    if (const std::scoped_lock lock(mutex_); anticipates_ && known_.size() * width < mostNumbersRemembered) {
        known_.prefetch(states);
        for (std::size_t index = 0; index < values.size(); ++index) {
            const StateView state = states.subspan(index * width, width);
            if (!known_.find(state) && asked.add(state) == places.size()) {
                places.push_back(index);
            }
        }
    } else {
        return false;
    }
    std::vector<double> answers(places.size());
    QElapsedTimer clock;
    clock.start();
    try {
        if (!places.empty()) {
            ask(Interpreter::aheadOfNeed, asked.slice(0, asked.size()), answers);
        }
    } catch (const ScriptError&) {
        return anticipates_ = false;
    }
    remember(asked.slice(0, asked.size()), answers);
    for (std::size_t answer = 0; answer < answers.size(); ++answer) {
        values[places[answer]] = answers[answer];
    }
    // Where a call costs as much as asking does, the needless calls lose more than is gained. The quickest
    // batch tells, as a busy machine may hold up any.
    constexpr std::int64_t askingNanoseconds = 50'000;
    constexpr std::size_t statesOnTrial = 300;
    const std::scoped_lock lock(mutex_);
    isQuick_ = isQuick_ || clock.nsecsElapsed() < askingNanoseconds * std::ssize(places);
    askedAhead_ += places.size();
    return isQuick_ || askedAhead_ < statesOnTrial;
}

HeuristicEntry scriptEntry(const Script& script) {
    return {script.title(), script.title(), Promise::Unknown,
            [script](const Problem& problem, const Task& task) {
                return std::make_shared<ScriptHeuristic>(script, problem, task);
            }};
}

} // namespace searchlab
