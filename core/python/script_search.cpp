#include "core/python/script_search.hpp"

#include "core/engine/algorithms.hpp"
#include "core/search/state_list.hpp"
#include "core/text/numbers.hpp"

#include <QJsonArray>

#include <cmath>
#include <set>

namespace searchlab {
namespace {

constexpr int mostPlacesSentWhole = 2000;
constexpr double usualSecondsOfSearch = 60;
/// A search that shuns only cycles expands a graph of seven nodes up to 1,957 times.
constexpr std::uint64_t mostExpansionsOfSmallGraph = 4000;
/// Past this many expansions for each state, a search that had to be stopped was going in circles.
constexpr std::size_t mostRepeats = 50;

} // namespace

/// The states of one run, numbered as Python knows them.
class ScriptSearch::Exchange {
public:
    Exchange(const Problem& problem, const Heuristic* heuristic, Order order)
        : problem_(problem), heuristic_(heuristic), order_(order), form_(problem.traits().pythonForm),
          states_(problem.start().size()) {
        states_.add(problem.start());
    }

    /// A small map goes whole, since a search may go through its places. Other moves are sent when asked for.
    QJsonObject opening() {
        // A student's own problem may have no end, and so no list of goals.
        const std::vector<State> goals =
            form_ == PythonForm::Literal ? std::vector<State>() : problem_.goalStates();
        const QJsonValue goal = goals.empty() ? QJsonValue() : numberOf(goals.front());
        QJsonArray places;
        const bool isWhole = form_ == PythonForm::Name && problem_.placeCount() <= mostPlacesSentWhole;
        for (int place = 0; isWhole && place < problem_.placeCount(); ++place) {
            places << numberOf(State{place});
        }
        QJsonObject request = newsOn(places);
        request["listing"] = places;
        request["goal"] = goal;
        return request;
    }

    QJsonObject newsOn(const QJsonArray& numbers) {
        QJsonArray moves;
        for (const auto& number : numbers) {
            QJsonArray own;
            for (const Transition& move : problem_.successors(stateOf(number), order_)) {
                own << QJsonValue(QJsonArray{numberOf(move.state),
                                             move.move.isEmpty() ? problem_.text(move.state) : move.move,
                                             move.cost});
            }
            moves << QJsonValue(QJsonArray{number, own});
        }
        std::vector<double> estimates(states_.size() - sent_);
        if (heuristic_ != nullptr && !estimates.empty()) {
            heuristic_->estimateAll(states_.slice(sent_, estimates.size()), estimates);
        }
        QJsonArray states;
        for (const double h : estimates) {
            const StateView state = states_[sent_++];
            states << QJsonValue(
                QJsonArray{valueOf(state), problem_.isGoal(state), std::isinf(h) ? QJsonValue() : h});
        }
        return {{"states", states}, {"moves", moves}};
    }

    State stateOf(const QJsonValue& number) const {
        return copyOf(states_[std::min<std::size_t>(number.toInt(), states_.size() - 1)]);
    }

    const Problem& problem() const { return problem_; }

private:
    int numberOf(StateView state) { return static_cast<int>(states_.add(state)); }

    /// The host makes a tuple of a list.
    QJsonValue valueOf(StateView state) const {
        if (form_ == PythonForm::Digits) {
            return joinNumbers(state, "");
        }
        if (form_ == PythonForm::Name || form_ == PythonForm::Literal) {
            return problem_.text(state);
        }
        QJsonArray numbers;
        if (form_ == PythonForm::Point) {
            for (const QString& number : problem_.text(state).split(',')) {
                numbers << number.toInt();
            }
        } else {
            std::ranges::copy(state, std::back_inserter(numbers));
        }
        return numbers;
    }

    const Problem& problem_;
    const Heuristic* heuristic_;
    Order order_;
    PythonForm form_;
    StateList states_;
    std::size_t sent_ = 0;
};

ScriptSearch::ScriptSearch(Script script, Algorithm algorithm, const Task& task, const ScriptLimits& limits)
    : script_(std::move(script)), algorithm_(algorithm), limits_(limits), stop_(task.stop), idle_(start()) {
    ready_ = idle_->ready();
}

std::unique_ptr<Interpreter> ScriptSearch::start() const {
    const QJsonObject setup{{"role", "searches"},
                            {"algorithm", rowOf(algorithm_).name},
                            {"is_informed", usesHeuristic(algorithm_)}};
    return std::make_unique<Interpreter>(script_, setup, limits_, stop_);
}

SearchTrace ScriptSearch::trace(const Problem& problem, const Heuristic* heuristic, Order order,
                                const Limits& limits) const {
    Exchange exchange(problem, heuristic, order);
    QJsonObject request = exchange.opening();
    request["limit"] = static_cast<qint64>(std::min(limits.maxExpanded, mostTracedExpansions));
    request["seconds"] =
        std::max(0.001, std::isinf(limits.maxSeconds) ? usualSecondsOfSearch : limits.maxSeconds);
    request["is_quiet"] = false;
    return run(exchange, request);
}

SearchTrace ScriptSearch::tryOn(const Problem& graph, const Heuristic* heuristic, double seconds) const {
    Exchange exchange(graph, heuristic, Order::Forward);
    QJsonObject request = exchange.opening();
    request["limit"] = static_cast<qint64>(mostExpansionsOfSmallGraph);
    request["seconds"] = seconds;
    request["is_quiet"] = true;
    SearchTrace trace = run(exchange, request);
    trace.ending = trace.ending == SearchTrace::Ending::Stopped ? SearchTrace::Ending::Endless : trace.ending;
    return trace;
}

SearchTrace ScriptSearch::run(Exchange& exchange, QJsonObject request) const {
    std::unique_lock lock(mutex_);
    std::unique_ptr<Interpreter> python = std::move(idle_);
    lock.unlock();
    python = python ? std::move(python) : start();
    const auto call = [this](std::size_t /*index*/) { return ScriptCall{function()}; };
    request["patience"] = limits_.callSeconds / 2;
    Interpreter::Reply reply = python->ask('S', QJsonValue(request), call);
    while (reply.letter == 'Q') {
        reply = python->ask('A', QJsonValue(exchange.newsOn({reply.body.toInt()})), call);
    }
    lock.lock();
    idle_ = std::move(python);
    lock.unlock();

    const QJsonObject told = reply.json();
    SearchTrace trace{.isWatched = ready_["is_watched"].toBool(), .tellsPath = ready_["tells_path"].toBool()};
    for (const auto& number : told["order"].toArray()) {
        const State state = exchange.stateOf(number);
        if (exchange.problem().isGoal(state)) {
            trace.passesGoal =
                trace.order.size() + 1 < static_cast<std::size_t>(told["order"].toArray().size());
            break;
        }
        trace.order.push_back(state);
    }
    for (const auto& number : told["path"].toArray()) {
        trace.path.push_back(exchange.stateOf(number));
    }
    trace.cost = told["cost"].isDouble() ? std::optional(told["cost"].toDouble()) : std::nullopt;
    trace.seconds = told["seconds"].toDouble();
    trace.line = told["line"].toInt();
    if (told["ending"] == "raised") {
        const ScriptError error = errorOfFailure(told["failure"].toObject(), script_, call(0), limits_);
        const QString cause = told["failure"]["cause"].toString();
        if (cause == "too-many-states" || cause == "memory" || told["failure"]["type"] == "RecursionError") {
            if (!request["is_quiet"].toBool()) {
                throw ScriptError(error); // the problem is too large for it, which makes it no less right
            }
        }
        trace.ending = SearchTrace::Ending::Crashed;
        trace.failure = error.message();
        trace.line = error.facts().line;
        trace.crashedOnTie = told["failure"]["is_tie"].toBool();
    } else if (told["ending"] == "stopped") {
        const bool circles =
            trace.order.size() > mostRepeats * std::set(trace.order.begin(), trace.order.end()).size();
        trace.ending =
            circles || told["limit"] == "stuck" ? SearchTrace::Ending::Endless : SearchTrace::Ending::Stopped;
        trace.limit = told["limit"] == "expanded" ? Status::ExpansionLimit : Status::TimeLimit;
    }
    return trace;
}

std::shared_ptr<const Tracer> scriptTracer(const Script& script, const Rules& rules, const Task& task) {
    task.report(tr("Running %1").arg(script.name));
    return std::make_shared<ScriptSearch>(script, rules.algorithm, task);
}

} // namespace searchlab
