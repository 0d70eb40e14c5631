#pragma once

#include "core/engine/trace.hpp"
#include "core/python/interpreter.hpp"

#include <mutex>

namespace searchlab {

/// A script as a search; resources/python/searchlab_host/searches.py is the other side. Calls throw Cancelled
/// once the task that it was made under is stopped.
class ScriptSearch final : public Tracer {
public:
    /// Loads the script, and finds out how it is called. Throws a ScriptError.
    ScriptSearch(Script script, Algorithm algorithm, const Task& task = {}, const ScriptLimits& limits = {});

    /// The function in use, and all that could be.
    QString function() const { return ready_["function"].toString(); }
    QStringList functions() const { return ready_["functions"].toVariant().toStringList(); }
    /// It is given a problem, and so cannot assume that a move can be undone, as with a graph it may.
    bool takesProblem() const { return ready_["takes_problem"].toBool(); }
    /// Where it marks a successor as seen in the loop that makes it; else 0.
    int markingLine() const { return ready_["marking_line"].toInt(); }

    SearchTrace trace(const Problem& problem, const Heuristic* heuristic, Order order,
                      const Limits& limits) const override;
    /// The same without what it prints, for one of many small graphs. It is endless after computing that
    /// long.
    SearchTrace tryOn(const Problem& graph, const Heuristic* heuristic, double seconds) const;

private:
    class Exchange;

    std::unique_ptr<Interpreter> start() const;
    SearchTrace run(Exchange& exchange, QJsonObject request) const;

    Script script_;
    Algorithm algorithm_;
    ScriptLimits limits_;
    std::stop_token stop_;
    QJsonObject ready_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<Interpreter> idle_;
};

} // namespace searchlab
