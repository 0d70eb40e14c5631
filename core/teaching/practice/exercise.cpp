#include "core/teaching/practice/exercise.hpp"

#include "core/playback/partway.hpp"
#include "core/search/random.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/bound_questions.hpp"
#include "core/teaching/practice/choices.hpp"
#include "core/teaching/practice/decisions.hpp"
#include "core/teaching/practice/opening_steps.hpp"
#include "core/teaching/practice/question_picture.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/narrator.hpp"

namespace searchlab {
namespace {

constexpr int mostLabelledPlaces = 200;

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

QString describeBound(const Snapshot& step) {
    const double bound = step.round ? step.round->bound : infinity;
    return (isByDepth(step.rules.bound)                  ? tr("The depth bound is %1.")
            : step.rules.bound == Bound::BestAlternative ? tr("The limit of the last call is %1.")
                                                         : tr("The f bound is %1."))
        .arg(formatCost(bound));
}

/// What else its successors' numbers depend on.
QString remarkOnParent(const NodeView& parent, const Rules& rules) {
    if (parent.side == Side::Backward) {
        return tr("On the backward side, g counts from the goal.");
    }
    return rules.bound == Bound::BestAlternative ? tr("The parent's f is %1.").arg(formatCost(parent.f))
                                                 : QString();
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
            askAbout(step, drill != Drill::Values, drill != Drill::NextNode);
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
    /// In the order in which it all happens. What is said after one question must not answer a later one.
    void askAbout(std::size_t step, bool asksChoices, bool asksNumbers) {
        using Asker = std::optional<Question> (*)(const QuestionSet&, std::size_t);
        const auto asked = [&](std::initializer_list<Asker> askers) {
            std::vector<Question> questions;
            for (const Asker ask : askers) {
                std::optional<Question> question = ask(exercise_, step);
                if (question && (question->choices.empty() ? asksNumbers : asksChoices)) {
                    questions.push_back(std::move(*question));
                }
            }
            return questions;
        };
        std::vector<Question> limit = asked({askLimit});
        std::vector<Question> decisions = asked({askFate, askCut, askClimb, askMeeting, askStop, askEnding});
        const auto all = std::back_inserter(exercise_.questions);
        const Snapshot& before = exercise_.steps[step - 1];

        std::ranges::move(asked({askBackedUp}), all);
        // A climber's next node is decided in the step before.
        if (asksChoices && (step > 1 || before.frontier.size() > 1) &&
            before.rules.bound != Bound::CurrentH) {
            // Where numbers are asked, the question before has told of the back-up.
            const std::span<const NodeView> told =
                asksNumbers ? std::span(exercise_.steps[step].backedUp) : std::span<const NodeView>();
            askNextNode(step, afterBackingUp(before, told, problem_),
                        !limit.empty() || (asksNumbers && !rowsOf(step).empty()), !decisions.empty());
        }
        std::ranges::move(limit, all);
        if (asksNumbers) {
            askValues(step, !decisions.empty());
        }
        std::ranges::move(decisions, all);
    }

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
            facts << describeBound(before);
            if (before.round->visit == Visit::CutOff) {
                facts << tr("The last node was cut off.");
            }
        } else if (listed < before.counters.frontier) {
            facts << tr("%1 of the %2 waiting nodes are listed.")
                         .arg(listed)
                         .arg(formatCount(before.counters.frontier));
        }
        if (before.rules.priority < Priority::G || makesSuccessorsSingly(before.rules)) {
            facts << kit_->describeOrder(before.rules.order);
        }
        if (before.rules.priority == Priority::MeetInMiddle) {
            facts << tr("Here f is %1.").arg(formulaOfF(before.rules));
        }
        return facts.join(' ');
    }

    void askNextNode(std::size_t step, const Snapshot& before, bool numbersFollow, bool decisionsFollow) {
        const Snapshot& after = exercise_.steps[step];
        Question question{Question::Kind::NextNode, step};
        question.prompt = after.round ? tr("Which node is visited now?")
                          : rowOf(run_.algorithm).keeps == Keeps::Frontier
                              ? tr("Which node is taken now?")
                              : tr("Which node is taken, on which side?");
        question.choices = choicesFor(exercise_, step);
        question.given = givenForChoice(before, question.choices.size());
        question.picture = withoutAnswers(withoutF(before));
        const QString name = lastingName(problem_, after.current->state);
        if (after.outcome && !after.best && !decisionsFollow && problem_.isGoal(after.current->state)) {
            question.afterword = tr("%1 is the goal, so the search ends.").arg(name);
        } else if (numbersFollow || decisionsFollow) {
            question.afterword =
                after.round ? tr("%1 is next.").arg(name) : withoutMentions(narrateTaking(after, problem_));
        } else {
            question.afterword = narrateWithoutEnding(after);
        }
        exercise_.questions.push_back(std::move(question));
    }

    QString narrateWithoutEnding(Snapshot snapshot) const {
        snapshot.outcome.reset();
        return withoutMentions(narrateStep(snapshot, problem_));
    }

    std::vector<BlankRow> rowsOf(std::size_t step) const {
        const std::size_t mostRows = problem_.isMap() ? 4 : 3;
        const Snapshot& after = exercise_.steps[step];
        std::vector<BlankRow> rows;
        if (makesSuccessorsSingly(after.rules) && after.frontier.size() > 1) {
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

    void askValues(std::size_t step, bool decisionsFollow) {
        const Snapshot& after = exercise_.steps[step];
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
        const bool isVisit = makesSuccessorsSingly(after.rules);
        const NodeView& parent = isVisit ? after.frontier[1] : *after.current;
        const bool areSeveral = question.rows.size() > 1;
        const QString ofOneValue =
            areSeveral ? tr("What is %1 for these successors?") : tr("What is %1 for this successor?");
        const QString ofSeveral =
            areSeveral ? tr("What are %1 for these successors?") : tr("What are %1 for this successor?");
        question.prompt = (letters.size() > 1 ? ofSeveral : ofOneValue).arg(joinWords(letters));
        const bool asksH = question.rows[0][NodeValue::H].use == Blank::Use::Asked;
        question.given = joinSentences({describeParent(parent, areSeveral),
                                        remarkOnParent(parent, after.rules), asksH ? kit_->givenForH() : ""});
        question.picture =
            withoutAnswers(withoutF(isVisit ? exercise_.steps[step - 1] : beforeSuccessors(after, problem_)));
        if (!isVisit) {
            question.afterword = withoutMentions(narrateSuccessors(after.successors, after.rules, problem_));
        } else if (after.current->role != Role::Goal && !decisionsFollow) {
            question.afterword = narrateWithoutEnding(after);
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
    if (question.kind == Question::Kind::Decision) {
        const auto card = std::ranges::find_if(question.choices, [&](const NodeChoice& each) {
            return node ? each.node == node : each.state == chosen;
        });
        return card != question.choices.end()
                   ? card->judgement
                   : Judgement{Judgement::Kind::Wrong,
                               tr("%1 is not one of the choices.").arg(lastingName(*problem, chosen))};
    }
    // A state may wait twice, and so have two cards.
    const auto nameOfCard = [&](const State& state) {
        const auto card = std::ranges::find_if(question.choices, [&](const NodeChoice& each) {
            return each.state == state && (state != chosen || !node || each.node == node);
        });
        return naming == Naming::ByCard && card != question.choices.end() ? isolated(card->name)
                                                                          : lastingName(*problem, state);
    };
    const Snapshot before = withWaitingNodesOf(chosen, std::span(steps).first(question.step));
    return judgeChoice(
        {*problem, before, steps[question.step], std::span(taken).first(question.step - 1), nameOfCard},
        chosen, node);
}

QuestionSet makeExercise(const ProblemPtr& problem, RunSpec run, Drill drill, const Limits& limits,
                         const Task& task) {
    run.search.reset(); // the questions are on the algorithm, and not on a student's version of it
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
