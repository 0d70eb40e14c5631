#include "ui/controls/work_meter.hpp"

#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

WorkMeter::WorkMeter(BackgroundWork& work, const std::function<void()>& stop,
                     const std::function<void()>& restart)
    : work_(work), button_(new Button(tr("Stop"))) {
    setAccessibleName(tr("Progress"));
    fill(this, row({stretch(), button_}));
    QSizePolicy steady = button_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    button_->setSizePolicy(steady);
    button_->onClick([&work, stop, restart] { (work.isBusy() ? stop : restart)(); });
    connect(&work, &BackgroundWork::progressed, this, [this](const QString& activity, double fraction) {
        if (work_.isBusy() && !activity.isEmpty()) {
            activity_ = activity;
            fraction_ = fraction;
            setAccessibleDescription(activity);
            update();
        }
    });
}

void WorkMeter::refresh(bool wasStopped) {
    if (!work_.isBusy() || !wasBusy_) {
        activity_ = wasStopped ? tr("Stopped") : "";
        fraction_ = -1;
    }
    wasBusy_ = work_.isBusy();
    button_->setLabel(wasStopped ? tr("Start again") : tr("Stop"));
    button_->setVisible(wasStopped || work_.isBusy());
    setAccessibleDescription(activity_);
    update();
}

void WorkMeter::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    const double right = button_->x() - theme().px(10);
    const double length = std::min<double>(right, theme().px(280));
    const double thickness = theme().px(4);
    const QRectF area(right - length, 0, length, height() - (fraction_ < 0 ? 0 : 2 * thickness));
    drawLine(painter, area, activity_, theme().font(13), theme().muted, Qt::AlignRight);
    if (fraction_ >= 0) {
        const QRectF track(area.bottomLeft(), QSizeF(length, thickness));
        drawBox(painter, track, thickness / 2, theme().border);
        drawBox(painter, {track.topLeft(), QSizeF(length * std::min(fraction_, 1.0), thickness)},
                thickness / 2, theme().accent);
    }
}

} // namespace searchlab
