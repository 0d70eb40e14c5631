#include "core/teaching/practice/exercise.hpp"

#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/search/random.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/choices.hpp"
#include "core/teaching/practice/misreadings.hpp"
#include "core/teaching/practice/opening_steps.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

constexpr int mostLabelledPlaces = 200;

/// Pictures write a node's f beside it. For a uniform-cost search in which h has no weight, they write only
/// its g.
std::shared_ptr<const Snapshot> withoutAnswers(Snapshot snapshot) {
    if (usesWeight(snapshot.rules.algorithm)) {
        snapshot.rules = {.algorithm = Algorithm::Ucs, .weight = 0};
        snapshot.series.clear();
        for (const NodeView& node : snapshot.expanded) {
            snapshot.series.push_back({.step = 1, .f = node.g}); // a grid is shaded over this range
        }
    }
    snapshot.frontier = std::vector<NodeView>(); // unlike clear(), this gives the memory back
    snapshot.successors = std::vector<Successor>();
    snapshot.working.reset();
    snapshot.startH.reset();
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

/// The node of `after` has been taken, but its successors are not yet made.
Snapshot halfwayTo(const Snapshot& after, Snapshot before) {
    before.current = after.current;
    before.path = after.path;
    if (!before.marks.empty()) {
        before.marks[after.current->state[0]] = after.marks[after.current->state[0]];
    }
    before.tree = after.tree;
    before.treeIsWhole = after.treeIsWhole;
    std::erase_if(before.tree, [](const NodeView& node) { return node.isNew; });
    return before;
}

/// Whether the questions on a search ask for h, or give it.
bool canAskH(const Problem& problem, const RunSpec& run) {
    const HeuristicEntry entry = heuristicOf(run, problem);
    if (!hasEstimatesToDrill(problem)) {
        return problem.placeCount() <= mostLabelledPlaces && entry.name != "zero";
    }
    return !run.script && isWorkedByHand(entry) && entry.name != "zero";
}

/// Why h alone is asked of the default heuristic, and not of this one. Empty if this one will do.
QString whyNotDrilled(const HeuristicEntry& entry) {
    if (entry.name == "zero") {
        return QString(" “%1” leaves nothing to work out.").arg(entry.title);
    }
    return isWorkedByHand(entry) ? QString()
                                 : QString(" “%1” cannot be worked out by hand.").arg(entry.title);
}

class ExerciseMaker {
public:
    /// Without `asksH`, h is given.
    ExerciseMaker(QuestionSet exercise, const RunSpec& run, bool asksH, const Task& task)
        : problem_(*exercise.problem), run_(run), asksH_(asksH), task_(task), exercise_(std::move(exercise)),
          blanks_(problem_, run, asksH, task) {}

    /// For an exercise whose steps have been traced.
    QuestionSet onSearch(Drill drill) {
        labelEstimates();
        if (drill == Drill::Everything && hasEstimatesToDrill(problem_) && asksH_ &&
            !exercise_.taken.empty()) {
            askEstimate(problem_.start(), {});
        }
        for (std::size_t step = 1; step <= exercise_.taken.size(); ++step) {
            task_.throwIfCancelled();
            if (drill != Drill::Values && step > 1) {
                askNextNode(step, drill == Drill::Everything);
            }
            if (drill != Drill::NextNode) {
                askValues(step);
            }
        }
        return std::move(exercise_);
    }

    /// The start, and states that a walk from it comes to. `remark` goes with each question.
    QuestionSet onEstimates(const QString& remark) {
        constexpr std::size_t wanted = 6;
        constexpr int movesBetween = 15;
        Random random(1);
        std::vector<State> states{problem_.start()};
        State walker = problem_.start();
        for (int move = 1; move < 100 * movesBetween && states.size() < wanted; ++move) {
            if (const auto moves = problem_.successors(walker, Order::Forward); !moves.empty()) {
                walker = random.pick(moves).state;
            }
            if (move % movesBetween == 0 && std::ranges::count(states, walker) == 0) {
                states.push_back(walker);
            }
        }
        for (const State& state : states) {
            askEstimate(state, remark);
        }
        return std::move(exercise_);
    }

private:
    void labelEstimates() {
        const auto* map = dynamic_cast<const GraphProblem*>(&problem_);
        if (map == nullptr || !asksH_) {
            return;
        }
        std::vector<Graph::Place> places = map->graph().places();
        for (int place = 0; place < map->placeCount(); ++place) {
            places[place].name = isolated(places[place].name) + " (" +
                                 formatCost(blanks_.heuristic().estimate(State{place})) + ')';
        }
        exercise_.shownProblem = std::make_shared<GraphProblem>(
            std::make_shared<Graph>(std::move(places), map->graph().edges()), map->from(), map->goals());
    }

    QString goalInWords() const {
        const auto* route = dynamic_cast<const GridProblem*>(&problem_);
        return route != nullptr ? " The goal is at " + route->label(State{route->to()}) + '.' : QString();
    }

    void askEstimate(const State& state, const QString& remark) {
        Question question{Question::Kind::Estimate};
        question.prompt = "What is h for " + (problem_.isMap() ? problem_.label(state) : "this board") + '?';
        question.given =
            "The heuristic is “" + heuristicOf(run_, problem_).title + "”." + remark + goalInWords();
        // It is read beside the next question, so it says what it is about.
        question.afterword =
            QString("For %1, h = %2.")
                .arg(isolated(problem_.label(state)), blanks_.heuristic().explain(state).sum);

        question.rows = {blanks_.rowForEstimate(state)};
        exercise_.questions.push_back(std::move(question));
    }

    QString givenForChoice(const Snapshot& before, std::size_t listed) const {
        QStringList facts;
        if (before.round) {
            facts << QString("The %1 bound is %2.")
                         .arg(run_.algorithm == Algorithm::Ids ? "depth" : "f",
                              formatCost(before.round->bound));
            if (before.round->visit == Visit::CutOff) {
                facts << "The last node was cut off.";
            }
        } else if (listed < before.frontier.size()) {
            facts
                << QString("%1 of the %2 waiting nodes are listed.").arg(listed).arg(before.frontier.size());
        }
        if (!isBestFirst(run_.algorithm)) {
            facts << "Successors come " + describeSuccessorOrder(problem_, before.rules.order) + '.';
        }
        return facts.join(' ');
    }

    void askNextNode(std::size_t step, bool valuesFollow) {
        const Snapshot& before = exercise_.steps[step - 1];
        Snapshot after = exercise_.steps[step];
        Question question{Question::Kind::NextNode, step};
        question.prompt = after.round ? "Which node is visited now?" : "Which node is taken now?";
        question.choices = choicesFor(exercise_, step);
        question.given = givenForChoice(before, question.choices.size());
        question.picture = withoutAnswers(before);
        const QString name = problem_.isMap() ? exercise_.nameOf(after.current->state)
                                              : capitalized(nameOfCurrent(after, problem_));
        if (after.outcome && problem_.isGoal(after.current->state)) {
            question.afterword = name + " is the goal, so the search ends.";
        } else if (!valuesFollow || rowsOf(step).empty()) {
            after.outcome.reset();
            question.afterword = narrateStep(after, problem_);
        } else {
            question.afterword = name + " is next" + (after.round ? "" : ": " + reasonForTaking(after)) + '.';
        }
        exercise_.questions.push_back(std::move(question));
    }

    /// A deepening search makes one successor a step: the node that it visits.
    std::vector<BlankRow> rowsOf(std::size_t step) const {
        const std::size_t mostRows = problem_.isMap() ? 4 : 3;
        const Snapshot& after = exercise_.steps[step];
        std::vector<BlankRow> rows;
        if (after.round && after.round->depth > 0) {
            rows.push_back(blanks_.rowForSuccessor(after.frontier[0], after.frontier[1]));
        }
        for (const Successor& successor : after.successors) {
            if (makesNode(successor.fate) && rows.size() < mostRows) {
                rows.push_back(blanks_.rowForSuccessor(successor.node, *after.current));
            }
        }
        return rows;
    }

    void askValues(std::size_t step) {
        Snapshot after = exercise_.steps[step];
        Question question{Question::Kind::Values, step};
        question.rows = rowsOf(step);
        if (question.rows.empty()) {
            return;
        }
        QStringList letters;
        for (const NodeValue quantity : allQuantities) {
            if (question.rows[0][quantity].use == Blank::Use::Asked) {
                letters << letterOf(quantity);
            }
        }
        const NodeView& parent = after.round ? after.frontier[1] : *after.current;
        question.prompt = QString("What %1 %2 for %3?")
                              .arg(letters.size() > 1 ? "are" : "is", joinWords(letters),
                                   question.rows.size() > 1 ? "these successors" : "this successor");
        question.given = QString("%1 parent%2 has g = %3.%4")
                             .arg(question.rows.size() > 1 ? "Their" : "Its",
                                  problem_.isMap() ? ", " + isolated(problem_.label(parent.state)) + ',' : "",
                                  formatCost(parent.g), letters.contains("h") ? goalInWords() : "");
        const Snapshot& before = exercise_.steps[step - 1];
        question.picture = withoutAnswers(after.round ? before : halfwayTo(after, before));
        if (!after.round) {
            question.afterword = narrateSuccessors(after.successors, after.rules, problem_);
        } else if (after.round->visit != Visit::Goal) {
            after.outcome.reset();
            question.afterword = narrateStep(after, problem_);
        }
        exercise_.questions.push_back(std::move(question));
    }

    const Problem& problem_;
    const RunSpec& run_;
    bool asksH_;
    const Task& task_;
    QuestionSet exercise_;
    BlankMaker blanks_;
};

} // namespace

Judgement QuestionSet::judge(const Question& question, const State& chosen, std::optional<std::uint64_t> node,
                             Naming naming) const {
    // A state may wait twice, and so have two cards.
    const auto nameOfCard = [&](const State& state) {
        const auto card = std::ranges::find_if(question.choices, [&](const NodeChoice& each) {
            return each.state == state && (state != chosen || !node || each.node == node);
        });
        return naming == Naming::ByCard && card != question.choices.end() ? card->name : nameOf(state);
    };
    return judgeChoice({*problem, steps[question.step - 1], steps[question.step],
                        std::span(taken).first(question.step - 1), nameOfCard},
                       chosen, node);
}

QString QuestionSet::nameOf(const State& state) const {
    return problem->isMap() ? isolated(problem->label(state)) : '[' + problem->label(state) + ']';
}

QuestionSet makeExercise(const ProblemPtr& problem, const RunSpec& run, Drill drill, const Limits& limits,
                         const Task& task) {
    QuestionSet exercise{problem, problem};
    if (drill != Drill::Estimates) {
        traceOpeningSteps(exercise, run, limits, task);
        return ExerciseMaker(std::move(exercise), run, canAskH(*problem, run), task).onSearch(drill);
    }
    const RunSpec chosen{.heuristic = run.heuristic, .script = run.script};
    const QString remark = run.script ? QString() : whyNotDrilled(heuristicOf(chosen, *problem));
    const RunSpec drilled = remark.isEmpty() ? chosen : RunSpec();
    return ExerciseMaker(std::move(exercise), drilled, true, task).onEstimates(remark);
}

bool hasEstimatesToDrill(const Problem& problem) {
    return dynamic_cast<const GraphProblem*>(&problem) == nullptr;
}

} // namespace searchlab
