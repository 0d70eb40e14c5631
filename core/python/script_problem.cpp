#include "core/python/script_problem.hpp"

#include "core/python/script_fingerprint.hpp"

#include <QHashFunctions>

namespace searchlab {
namespace {

constexpr qsizetype longestLabel = 48;

class OwnHeuristic final : public Heuristic {
public:
    explicit OwnHeuristic(std::shared_ptr<const ScriptSpace> space) : space_(std::move(space)) {}

    double estimate(StateView state) const override {
        double value = 0;
        estimateAll(state, {&value, 1});
        return value;
    }
    void estimateAll(StateView states, std::span<double> values) const override {
        space_->estimate(states, values);
    }
    bool isScript() const override { return true; }

private:
    std::shared_ptr<const ScriptSpace> space_;
};

} // namespace

ScriptProblem::ScriptProblem(Script script, std::vector<int> route)
    : PlainProblem({0}), script_(std::move(script)), route_(std::move(route)) {}

std::shared_ptr<const ScriptProblem> ScriptProblem::loaded(const Task& task,
                                                           const ScriptLimits& limits) const {
    const auto problem = std::make_shared<ScriptProblem>(script_, route());
    try {
        task.report(tr("Running %1").arg(script_.name));
        const auto space = std::make_shared<const ScriptSpace>(script_, task, limits);
        int start = 0;
        for (const int choice : problem->route_) {
            const std::vector<ScriptSpace::Move> onward = space->moves(start);
            start = choice >= 0 && choice < std::ssize(onward) ? onward[choice].to : start;
        }
        problem->space_ = space;
        return asScripted(problem->withStart({start}));
    } catch (const ScriptError& error) {
        problem->failure_ = error;
        return problem;
    }
}

std::vector<int> ScriptProblem::route() const {
    return space_ ? space_->routeTo(start()[0]) : route_;
}

std::vector<Transition> ScriptProblem::moves(StateView state) const {
    std::vector<Transition> all;
    for (const ScriptSpace::Move& move :
         space_ ? space_->moves(state[0]) : std::vector<ScriptSpace::Move>()) {
        all.push_back({move.action, {move.to}, move.cost});
    }
    return all;
}

QString ScriptProblem::label(StateView state) const {
    const QString whole = text(state).remove('\'');
    return whole.size() > longestLabel ? whole.left(longestLabel - 1) + "…" : whole;
}

State ScriptProblem::stateNamed(const QString& name) const {
    const std::optional<int> known = space_ ? space_->stateWithText(name.trimmed()) : std::nullopt;
    if (!known && space_ && !space_->isSmall()) {
        throw InputError(
            tr("No state “%1” is among the first that the start leads to. States are written like %2.")
                .arg(name.trimmed().left(60), text(start())));
    }
    return known ? State{*known} : Problem::stateNamed(name);
}

bool ScriptProblem::hasEqualCosts() const {
    return space_ && space_->isSmall() && Problem::hasEqualCosts(); // a large one would take long to list
}

std::optional<QString> ScriptProblem::whyUnsolvable() const {
    if (space_) {
        return std::nullopt;
    }
    return failure_
               ? failure_->message()
               : (script_.isAllowed ? tr("%1 is loading.") : tr("%1 has not been run.")).arg(script_.name);
}

std::vector<HeuristicEntry> ScriptProblem::heuristics() const {
    std::vector<HeuristicEntry> entries = Problem::heuristics();
    if (!space_ || space_->hasHeuristic()) {
        const auto make = [space = space_](const Problem& problem, const Task& task) {
            return space ? std::make_shared<OwnHeuristic>(space) : zeroHeuristic().make(problem, task);
        };
        entries.insert(entries.begin(), {"own", tr("The problem’s own h"), Promise::Unknown, make});
    }
    return entries;
}

Traits ScriptProblem::traits() const {
    return {.namesMoves = space_ && space_->namesActions(),
            .hasOneOrderOfMoves = false,
            .knowsItsCosts = space_ && space_->isSmall(),
            .hasExperiments = !space_ || space_->isSmall(),
            .pythonForm = PythonForm::Literal,
            .pythonExamples = "python",
            .bytesPerState = space_ ? space_->bytesPerState() : 0};
}

ProblemDescription ScriptProblem::description() const {
    const bool listsGoals = space_ && space_->isSmall() && !goalStates().empty() && goalStates().size() <= 3;
    return {space_ && space_->names().size() > 1 ? script_.name + ':' + space_->name() : script_.name,
            listsGoals ? labelsOfGoals() : tr("a state that passes its goal test")};
}

std::size_t ScriptProblem::fingerprint(bool /*isForScript*/) const {
    // Each loading numbers the states anew.
    return qHashMulti(0, fingerprintOf(script_), start()[0], space_.get());
}

QStringList doubtsOn(const ScriptProblem& problem) {
    return problem.space()->hasGuessedOrder()
               ? QStringList{tr("Of two numbers in a successor, the first is read as the state and the "
                                "second as the cost.")}
               : QStringList();
}

QString describeLoaded(const ScriptProblem& problem) {
    const ScriptSpace& space = *problem.space();
    QStringList sentences{space.framework().isEmpty()
                              ? tr("It starts at %1.").arg(problem.label(problem.start()))
                              : tr("%1 is written for %2, and starts at %3.")
                                    .arg(space.name(), space.framework(), problem.label(problem.start()))};
    sentences << doubtsOn(problem);
    if (space.isSmall()) {
        const std::size_t goals = problem.goalStates().size();
        sentences << (goals == 0 ? tr("None of its states is a goal.")
                                 : trn("%n of its states is a goal.", "%n of its states are goals.", goals));
    }
    sentences << (space.hasHeuristic() ? tr("It has its own h, which the Heuristics page audits.")
                                       : tr("It has no heuristic."));
    return sentences.join(' ');
}

} // namespace searchlab
