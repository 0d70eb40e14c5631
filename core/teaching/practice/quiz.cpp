#include "core/teaching/practice/quiz.hpp"

#include "core/teaching/practice/blanks.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

Quiz::Feedback Quiz::choose(const State& state, std::optional<std::uint64_t> node) {
    const auto waitsOn = [&](Side side) {
        return std::ranges::any_of(question().choices, [&](const NodeChoice& each) {
            return each.state == state && each.side == side;
        });
    };
    if (!node && waitsOn(Side::Forward) && waitsOn(Side::Backward)) {
        return {Verdict::Unfinished, tr("%1 waits on both sides, so choose one of its cards.")
                                         .arg(lastingName(*exercise_->problem, state))};
    }
    // A tie is read beside the next question's cards, and a mistake in the summary.
    const Judgement judgement = exercise_->judge(question(), state, node, Naming::Lasting);
    switch (judgement.kind) {
    case Judgement::Kind::Right: return pass(Verdict::Right, {});
    case Judgement::Kind::Tie:
        ++answered_;
        return {Verdict::Tie, judgement.reason + ' ' + tr("The search goes on from there.")};
    case Judgement::Kind::Wrong: break;
    }
    noteMistake(judgement.reason);
    return {Verdict::Wrong, exercise_->judge(question(), state, node, Naming::ByCard).reason};
}

Quiz::Feedback Quiz::fillIn(const std::function<QString(Field)>& typedIn) {
    Feedback wrong{Verdict::Wrong};
    for (const Field field : fieldsOf(question())) {
        const QString name = nameOfField(question(), field);
        const QString text = typedIn(field).trimmed();
        const std::optional<double> number = readTypedNumber(text);
        if (!number) {
            return {Verdict::Unfinished,
                    text.isEmpty() ? tr("Fill in %1.").arg(name)
                                   : tr("“%1” is not a number, for %2.").arg(text.left(20), name),
                    {field}};
        }
        if (const QString fault = faultOf(question().rows[field.row][field.quantity], *number);
            !fault.isEmpty()) {
            if (wrong.faultyFields.empty()) {
                wrong.text =
                    question().kind == Question::Kind::Estimate ? fault : tr("For %1: %2").arg(name, fault);
            }
            wrong.faultyFields.push_back(field);
        }
    }
    if (wrong.faultyFields.empty()) {
        return pass(Verdict::Right, {});
    }
    noteMistake(wrong.text);
    return wrong;
}

Quiz::Feedback Quiz::showAnswer() {
    QStringList sentences;
    for (const BlankRow& row : question().rows) {
        QStringList values;
        for (const NodeValue quantity : allQuantities) {
            if (row[quantity].use == Blank::Use::Asked) {
                values << letterOf(quantity) + " = " + formatCost(row[quantity].value);
            }
        }
        sentences << isolated(row.name) + ": " + values.join(", ") + '.';
    }
    // What is said after a visit names its node already, unless that is a board.
    if (question().kind == Question::Kind::NextNode &&
        !(question().picture->round && exercise_->problem->traits().namesStates)) {
        sentences << tr("It is %1.")
                         .arg(lastingName(*exercise_->problem, exercise_->taken[question().step - 1].state));
    }
    // The afterword of the other kinds has the answer.
    const QString answer = question().kind > Question::Kind::Values ? "" : sentences.join(' ');
    noteMistake(tr("The answer was shown.") + ' ' + (answer.isEmpty() ? question().afterword : answer));
    return pass(Verdict::Shown, answer);
}

Quiz::Feedback Quiz::pass(Verdict verdict, const QString& opening) {
    const QString text = (opening + ' ' + question().afterword).trimmed();
    ++answered_;
    return {verdict, text};
}

void Quiz::noteMistake(const QString& reason) {
    if (mistakes_.empty() || mistakes_.back().question != answered_) {
        mistakes_.push_back({answered_, reason});
    }
}

QString Quiz::score() const {
    const auto missed =
        std::ranges::count_if(mistakes_, [this](const Mistake& each) { return each.question < answered_; });
    return tr("%1 of %2 right at the first try").arg(answered_ - missed).arg(answered_);
}

QStringList Quiz::scoresByKind() const {
    QStringList scores;
    for (const auto& [kind, score] : {std::pair{Question::Kind::NextNode, tr("Next node: %1 of %2")},
                                      {Question::Kind::Values, tr("Successors: %1 of %2")},
                                      {Question::Kind::Estimate, tr("Heuristic: %1 of %2")},
                                      {Question::Kind::Decision, tr("Decisions: %1 of %2")},
                                      {Question::Kind::Bound, tr("Bounds: %1 of %2")}}) {
        const auto asked = std::ranges::count(exercise_->questions, kind, &Question::kind);
        const auto missed = std::ranges::count(mistakes_, kind, [this](const Mistake& each) {
            return exercise_->questions[each.question].kind;
        });
        if (asked > 0) {
            scores << score.arg(asked - missed).arg(asked);
        }
    }
    return scores;
}

std::vector<Quiz::Field> fieldsOf(const Question& question) {
    std::vector<Quiz::Field> fields;
    for (std::size_t row = 0; row < question.rows.size(); ++row) {
        for (const NodeValue quantity : allQuantities) {
            if (question.rows[row][quantity].use == Blank::Use::Asked) {
                fields.push_back({row, quantity});
            }
        }
    }
    return fields;
}

QString nameOfField(const Question& question, Quiz::Field field) {
    const QString& name = question.rows[field.row].name;
    return name.isEmpty() ? letterOf(field.quantity)
                          : tr("%1 of %2", "g of Sibiu").arg(letterOf(field.quantity), isolated(name));
}

} // namespace searchlab
