#pragma once

#include "core/teaching/practice/exercise.hpp"

namespace searchlab {

/// One student's way through an exercise. A wrong answer leaves the question open for another try.
class Quiz {
public:
    enum class Verdict {
        Right,
        Tie, ///< counts as right
        Wrong,
        Unfinished, ///< a field holds no number, or a click could mean two nodes; it counts for nothing
        Shown,
    };

    struct Field {
        std::size_t row = 0;
        NodeValue quantity = NodeValue::G;

        auto operator<=>(const Field&) const = default;
    };

    struct Feedback {
        Verdict verdict = Verdict::Right;
        QString text;
        std::vector<Field> faultyFields;
    };

    /// A question that was not answered at the first try.
    struct Mistake {
        std::size_t question = 0;
        QString reason;
    };

    explicit Quiz(std::shared_ptr<const QuestionSet> exercise) : exercise_(std::move(exercise)) {}

    const QuestionSet& exercise() const { return *exercise_; }
    std::size_t answered() const { return answered_; }
    bool isOver() const { return answered_ == exercise_->questions.size(); }
    /// Only until it is over.
    const Question& question() const { return exercise_->questions[answered_]; }
    const std::vector<Mistake>& mistakes() const { return mistakes_; }

    Feedback choose(const State& state, std::optional<std::uint64_t> node = {});
    Feedback fillIn(const std::function<QString(Field)>& typedIn);
    Feedback showAnswer();
    void restart() { *this = Quiz(exercise_); }

    /// "7 of 9 right at the first try"
    QString score() const;
    /// The same for each kind of question that was asked.
    QStringList scoresByKind() const;

private:
    Feedback pass(Verdict verdict, const QString& opening);
    void noteMistake(const QString& reason);

    std::shared_ptr<const QuestionSet> exercise_;
    std::size_t answered_ = 0;
    std::vector<Mistake> mistakes_;
};

/// The fields to be filled in, row by row.
std::vector<Quiz::Field> fieldsOf(const Question& question);
/// "g of Sibiu"
QString nameOfField(const Question& question, Quiz::Field field);

} // namespace searchlab
