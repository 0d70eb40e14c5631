#pragma once

#include "core/teaching/practice/question.hpp"
#include "ui/views/state_picture.hpp"

#include <QWidget>

namespace searchlab {

/// A card for each node that may be picked: by a click, by its digit, or by the arrows and Enter.
class ChoiceGrid : public QWidget {
    Q_OBJECT

public:
    ChoiceGrid(const ProblemPtr& problem, const std::vector<NodeChoice>& choices);

    /// Marks the cards of that state, or only that node's, as tried.
    void strikeOut(const State& state, std::optional<std::uint64_t> node);

signals:
    void chosen(const searchlab::NodeChoice& choice);
    void pointed(const searchlab::State& state);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class ChoiceCard;

    int offsetOf(int key) const;

    std::vector<ChoiceCard*> cards_;
    StatePicture picture_;
    bool showsPictures_; ///< in place of names
    int columns_;
};

} // namespace searchlab
