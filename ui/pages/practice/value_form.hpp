#pragma once

#include "core/teaching/practice/quiz.hpp"

#include <QWidget>

#include <map>

namespace searchlab {

/// A field for each number that a question asks for.
class ValueForm : public QWidget {
    Q_OBJECT

public:
    ValueForm(const ProblemPtr& problem, const Question& question);

    QString typedIn(Quiz::Field field) const;
    /// Puts the cursor in the first of the faulty fields, and marks those that are wrong.
    void showFaults(const Quiz::Feedback& feedback);

signals:
    void submitted();
    void pointed(const searchlab::State& state);

private:
    class NumberField;

    QWidget* makeCell(const Question& question, Quiz::Field field);

    std::map<Quiz::Field, NumberField*> fields_;
};

} // namespace searchlab
