#pragma once

#include "core/engine/plain_problem.hpp"
#include "core/python/script_space.hpp"

namespace searchlab {

/// A student's problem. A state is its number in the space, which problems with other starts share.
///
/// Until it is loaded, or if that failed, it has a start and no more, and `whyUnsolvable` says why.
class ScriptProblem final : public PlainProblem<ScriptProblem> {
public:
    /// Not loaded. `route` leads from the script's own start to this one's, as ScriptSpace::routeTo gives it.
    explicit ScriptProblem(Script script, std::vector<int> route = {});

    /// Runs the script. Throws only Cancelled.
    std::shared_ptr<const ScriptProblem> loaded(const Task& task = {},
                                                const ScriptLimits& limits = {.megabytes = 4096}) const;

    const Script& script() const { return script_; }
    std::vector<int> route() const;
    bool awaitsLoading() const { return !space_ && !failure_; }
    /// Null unless it has loaded.
    const ScriptSpace* space() const { return space_.get(); }
    /// Why it did not load, or else what went wrong on its first states.
    std::optional<ScriptError> fault() const { return space_ ? space_->firstFault() : failure_; }

    QString kind() const override { return "python"; }
    bool isGoal(StateView state) const override { return space_ && space_->isGoal(state[0]); }
    std::vector<Transition> moves(StateView state) const override;
    QString text(StateView state) const override { return space_ ? space_->text(state[0]) : "…"; }
    QString label(StateView state) const override;
    State stateNamed(const QString& name) const override;
    bool hasEqualCosts() const override;
    std::optional<QString> whyUnsolvable() const override;
    std::vector<HeuristicEntry> heuristics() const override;
    Traits traits() const override;
    ProblemDescription description() const override;
    std::size_t fingerprint(bool isForScript) const override;

private:
    Script script_;
    std::vector<int> route_;
    std::shared_ptr<const ScriptSpace> space_;
    std::optional<ScriptError> failure_;
};

/// On how it was read. It must have loaded.
QStringList doubtsOn(const ScriptProblem& problem);
/// What loading it has shown: its framework, its states and its heuristic. It must have loaded.
QString describeLoaded(const ScriptProblem& problem);

/// Null unless the problem is a student's.
inline std::shared_ptr<const ScriptProblem> asScripted(const ProblemPtr& problem) {
    return std::dynamic_pointer_cast<const ScriptProblem>(problem);
}

} // namespace searchlab
