#pragma once

#include "core/teaching/practice/quiz.hpp"

#include <QWidget>

namespace searchlab {

class ChoiceGrid;

/// The open question of a quiz, with the means to answer it. Each question gets a new panel.
class QuestionPanel : public QWidget {
    Q_OBJECT

public:
    explicit QuestionPanel(std::shared_ptr<Quiz> quiz);

    /// Does nothing unless the question has choices.
    void choose(const State& state, std::optional<std::uint64_t> node = {});

signals:
    void answered(const searchlab::Quiz::Feedback& feedback);
    void pointed(const searchlab::State& state);

private:
    QWidget* makeChoices();
    QWidget* makeForm(QLayout* buttons);

    std::shared_ptr<Quiz> quiz_;
    ChoiceGrid* choices_ = nullptr;
};

} // namespace searchlab
