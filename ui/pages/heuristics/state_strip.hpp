#pragma once

#include "ui/views/state_picture.hpp"

#include <QWidget>

namespace searchlab {

/// Small pictures of states, or their names, in reading order. What does not fit is counted.
class StateStrip : public QWidget {
    Q_OBJECT

public:
    StateStrip();

    /// With a `current`, the states are choices, and that one is always in sight. Otherwise they are a path.
    void setStates(ProblemPtr problem, std::vector<State> states, std::optional<std::size_t> current);

signals:
    void chosen(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Slot {
        std::size_t index;
        QRectF box;
    };

    QSizeF sizeOf(std::size_t index, double side) const;
    std::vector<Slot> flow(std::size_t first, double side) const;
    std::vector<Slot> layOut() const;

    ProblemPtr problem_;
    StatePicture picture_;
    std::vector<State> states_;
    std::optional<std::size_t> current_;
};

} // namespace searchlab
