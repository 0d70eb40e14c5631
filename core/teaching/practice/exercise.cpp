#include "core/teaching/practice/exercise.hpp"

#include "core/playback/partway.hpp"
#include "core/search/random.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/choices.hpp"
#include "core/teaching/practice/opening_steps.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

constexpr int mostLabelledPlaces = 200;

/// Pictures write a node's f beside it. For a uniform-cost search in which h has no weight, they write only
/// its g.
std::shared_ptr<const Snapshot> withoutAnswers(Snapshot snapshot) {
    if (snapshot.rules.priority >= Priority::F) {
        snapshot.rules = {.algorithm = Algorithm::Ucs, .weight = 0, .priority = Priority::G};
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

/// Whether the questions on a search ask for h, or give it.
bool canAskH(const Problem& problem, const RunSpec& run) {
    const HeuristicEntry entry = heuristicOf(run, problem);
    if (TeachingKit::of(problem)->looksUpH()) {
        return problem.placeCount() <= mostLabelledPlaces && entry.name != zeroHeuristic().name;
    }
    return !run.script && isWorthAsking(entry);
}

/// Why h alone is asked of the default heuristic, and not of this one.
QString whyNotDrilled(const HeuristicEntry& entry) {
    return (entry.isByHand ? tr("“%1” leaves nothing to work out.")
                           : tr("“%1” cannot be worked out by hand."))
        .arg(entry.title);
}

QString joinSentences(QStringList sentences) {
    sentences.removeAll({});
    return sentences.join(' ');
}

class ExerciseMaker {
public:
    /// Without `asksH`, h is given.
    ExerciseMaker(QuestionSet exercise, const RunSpec& run, bool asksH, const Task& task)
        : problem_(*exercise.problem), kit_(TeachingKit::of(problem_)), run_(run), asksH_(asksH), task_(task),
          exercise_(std::move(exercise)), blanks_(problem_, run, asksH, task) {}

    /// For an exercise whose steps have been traced.
    QuestionSet onSearch(Drill drill) {
        if (asksH_ && kit_->looksUpH()) {
            exercise_.shownProblem = kit_->withHShown(blanks_.heuristic());
        } else if (asksH_ && drill == Drill::Everything && !exercise_.taken.empty()) {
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
    void askEstimate(const State& state, const QString& remark) {
        const QString label = isolated(problem_.label(state));
        exercise_.questions.push_back(
            {.kind = Question::Kind::Estimate,
             .prompt = problem_.traits().namesStates ? tr("What is h for %1?").arg(label)
                                                     : tr("What is h for this board?"),
             .given = joinSentences({tr("The heuristic is “%1”.").arg(heuristicOf(run_, problem_).title),
                                     remark, kit_->givenForH()}),
             // It is read beside the next question, so it says what it is about.
             .afterword = tr("For %1, h = %2.").arg(label, blanks_.heuristic().explain(state).sum),
             .rows = {blanks_.rowForEstimate(state)}});
    }

    QString givenForChoice(const Snapshot& before, std::size_t listed) const {
        QStringList facts;
        if (before.round) {
            facts << (isByDepth(before.rules.bound) ? tr("The depth bound is %1.") : tr("The f bound is %1."))
                         .arg(formatCost(before.round->bound));
            if (before.round->visit == Visit::CutOff) {
                facts << tr("The last node was cut off.");
            }
        } else if (listed < before.frontier.size()) {
            facts << tr("%1 of the %2 waiting nodes are listed.").arg(listed).arg(before.frontier.size());
        }
        if (!isBestFirst(run_.algorithm)) {
            facts << kit_->describeOrder(before.rules.order);
        }
        return facts.join(' ');
    }

    void askNextNode(std::size_t step, bool valuesFollow) {
        const Snapshot& before = exercise_.steps[step - 1];
        Snapshot after = exercise_.steps[step];
        Question question{Question::Kind::NextNode, step};
        question.prompt = after.round ? tr("Which node is visited now?") : tr("Which node is taken now?");
        question.choices = choicesFor(exercise_, step);
        question.given = givenForChoice(before, question.choices.size());
        question.picture = withoutAnswers(before);
        const QString name = lastingName(problem_, after.current->state);
        if (after.outcome && problem_.isGoal(after.current->state)) {
            question.afterword = tr("%1 is the goal, so the search ends.").arg(name);
        } else if (!valuesFollow || rowsOf(step).empty()) {
            after.outcome.reset();
            question.afterword = narrateStep(after, problem_);
        } else {
            question.afterword = after.round ? tr("%1 is next.").arg(name) : narrateTaking(after, problem_);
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

    QString describeParent(const NodeView& parent, bool isOfSeveral) const {
        if (!problem_.traits().namesStates) {
            return (isOfSeveral ? tr("Their parent has g = %1.") : tr("Its parent has g = %1."))
                .arg(formatCost(parent.g));
        }
        return (isOfSeveral ? tr("Their parent, %1, has g = %2.") : tr("Its parent, %1, has g = %2."))
            .arg(lastingName(problem_, parent.state), formatCost(parent.g));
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
        const bool areSeveral = question.rows.size() > 1;
        const QString ofOneValue =
            areSeveral ? tr("What is %1 for these successors?") : tr("What is %1 for this successor?");
        const QString ofSeveral =
            areSeveral ? tr("What are %1 for these successors?") : tr("What are %1 for this successor?");
        question.prompt = (letters.size() > 1 ? ofSeveral : ofOneValue).arg(joinWords(letters));
        const bool asksH = question.rows[0][NodeValue::H].use == Blank::Use::Asked;
        question.given = joinSentences({describeParent(parent, areSeveral), asksH ? kit_->givenForH() : ""});
        if (!after.round) {
            after.frontier.clear(); // or undoing each successor would search it
        }
        question.picture =
            withoutAnswers(after.round ? exercise_.steps[step - 1] : rewoundTo(after, 0, problem_));
        if (!after.round) {
            question.afterword = narrateSuccessors(after.successors, after.rules, problem_);
        } else if (after.round->visit != Visit::Goal) {
            after.outcome.reset();
            question.afterword = narrateStep(after, problem_);
        }
        exercise_.questions.push_back(std::move(question));
    }

    const Problem& problem_;
    std::unique_ptr<TeachingKit> kit_;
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
        return naming == Naming::ByCard && card != question.choices.end() ? isolated(card->name)
                                                                          : lastingName(*problem, state);
    };
    return judgeChoice({*problem, steps[question.step - 1], steps[question.step],
                        std::span(taken).first(question.step - 1), nameOfCard},
                       chosen, node);
}

QuestionSet makeExercise(const ProblemPtr& problem, const RunSpec& run, Drill drill, const Limits& limits,
                         const Task& task) {
    QuestionSet exercise{problem, problem};
    if (drill != Drill::Estimates) {
        traceOpeningSteps(exercise, run, limits, task);
        return ExerciseMaker(std::move(exercise), run, canAskH(*problem, run), task).onSearch(drill);
    }
    const RunSpec chosen{.heuristic = run.heuristic, .script = run.script};
    const HeuristicEntry entry = heuristicOf(chosen, *problem);
    if (run.script || isWorthAsking(entry)) {
        return ExerciseMaker(std::move(exercise), chosen, true, task).onEstimates({});
    }
    return ExerciseMaker(std::move(exercise), {}, true, task).onEstimates(whyNotDrilled(entry));
}

bool hasEstimatesToDrill(const Problem& problem) {
    return !TeachingKit::of(problem)->looksUpH() && isWorthAsking(problem.heuristicNamed({}));
}

} // namespace searchlab
