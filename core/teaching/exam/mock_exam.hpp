#pragma once

#include "core/teaching/exam/item_marking.hpp"

namespace searchlab {

/// One student's way through an exam question, with one try at each answer.
class MockExam {
public:
    /// On that run, with the scene's own parts, or else with all that can be asked. It has no trace table.
    MockExam(const ProblemPtr& problem, RunSpec run, std::vector<QuestionPart> parts, std::size_t maxBytes,
             const Task& task = {});

    const Exam& exam() const { return exam_; }
    std::size_t size() const { return items_.size(); }
    const std::vector<ItemMark>& marks() const { return marks_; }
    bool isOver() const { return marks_.size() == items_.size(); }

    const Item& item(std::size_t index) const { return items_[index].second; }
    /// Of the item that is due, and in the same words whatever else its part asks.
    QString prompt() const;

    /// One that could not be read counts for nothing, and leaves its item due.
    void note(const ItemMark& mark);
    ItemMark showAnswer();
    void restart() { marks_.clear(); }

    /// "3 of 5 right"
    QString score() const;

private:
    Exam exam_;
    std::vector<std::pair<QString, Item>> items_; ///< with the prompts of their parts
    std::vector<ItemMark> marks_;
};

} // namespace searchlab
