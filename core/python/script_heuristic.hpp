#pragma once

#include "core/python/calling.hpp"
#include "core/python/interpreter.hpp"
#include "core/python/state_form.hpp"
#include "core/search/state_list.hpp"

#include <atomic>
#include <mutex>

namespace searchlab {

/// A script as a heuristic. It remembers each state's value, and starts another interpreter whenever a
/// thread finds the others busy. Calls throw Cancelled once the task that it was made under is stopped.
class ScriptHeuristic final : public Heuristic {
public:
    /// Loads the script. Throws a ScriptError.
    ScriptHeuristic(Script script, const Problem& problem, const Task& task = {},
                    const ScriptLimits& limits = {});

    const Calling& calling() const { return calling_; }

    double estimate(StateView state) const override;
    void estimateAll(StateView states, std::span<double> values) const override;
    bool anticipate(StateView states, std::span<double> values) const override;
    bool isScript() const override { return true; }
    bool isInDoubt() const override { return calling_.isInDoubt(); }

private:
    void ask(char request, StateView states, std::span<double> values) const;
    void remember(StateView states, std::span<const double> values) const;
    std::unique_ptr<Interpreter> takeInterpreter() const;
    Interpreter::Calls callsOn(StateView states, const QString& function) const;

    Script script_;
    StateForm form_;
    ScriptLimits limits_;
    std::stop_token stop_;
    QJsonObject setup_;
    Calling calling_;

    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Interpreter>> idle_;
    mutable StateList known_;
    mutable std::vector<double> knownValues_;
    mutable std::atomic<bool> anticipates_ = false;
    mutable bool isQuick_ = false;
    mutable std::size_t askedAhead_ = 0;
};

} // namespace searchlab
