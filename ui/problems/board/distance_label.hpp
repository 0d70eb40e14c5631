#pragma once

#include "core/problems/board/board_problem.hpp"
#include "ui/document/background_work.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {

struct DistanceFound;

/// A board's true distance, worked out in the background for as long as the label is in sight. If that
/// takes too long, it says how many moves are needed at least.
class DistanceLabel : public FittedLabel {
public:
    static constexpr int mostCells = 16;

    explicit DistanceLabel(double secondsToTry = 5);

    /// With %1 for the distance.
    void setCaption(const QString& caption) { caption_ = caption; }
    void onFound(std::function<void()> action) { onFound_ = std::move(action); }
    /// Empty unless the board's distance has been settled.
    std::optional<int> moves() const { return current_.moves; }

    void setBoard(const BoardProblemPtr& board);
    /// Speaks of these cells instead, while a tile is held over another. Empty to go back.
    void foresee(const State& cells);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Finding {
        BoardProblemPtr board;
        QString words; ///< empty until known
        QString details;
        std::optional<int> moves;
    };

    Finding& subject() { return foreseen_.board ? foreseen_ : current_; }
    void refresh();
    void record(const DistanceFound& found);

    double secondsToTry_;
    QString caption_;
    std::function<void()> onFound_;
    Finding current_;
    Finding foreseen_;
    BackgroundWork work_{this};
};

} // namespace searchlab
