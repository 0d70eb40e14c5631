#pragma once

#include "ui/document/background_work.hpp"

#include <QWidget>

namespace searchlab {

class Button;

/// Shows how far background work has come, with a button that stops it and then starts it again.
class WorkMeter : public QWidget {
public:
    WorkMeter(BackgroundWork& work, const std::function<void()>& stop, const std::function<void()>& restart);

    /// Call it when the work starts, stops or ends.
    void refresh(bool wasStopped);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BackgroundWork& work_;
    Button* button_;
    bool wasBusy_ = false;
    QString activity_;
    double fraction_ = -1;
};

} // namespace searchlab
