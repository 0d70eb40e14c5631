#include "ui/export/export_meter.hpp"

#include "core/text/tr.hpp"
#include "ui/export/export_queue.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

class ExportMeter : public QWidget {
public:
    explicit ExportMeter(ExportQueue& queue)
        : queue_(queue), cancel_(new Button(tr("Cancel export"), Look::Link)) {
        setAccessibleName(tr("Export progress"));
        fill(this, row({stretch(), cancel_}));
        setContentsMargins(0, 0, theme().px(10), 0);
        cancel_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        cancel_->onClick([&queue] { queue.cancel(); });
        fade_.setSingleShot(true);
        connect(&fade_, &QTimer::timeout, this, [this] { conclude({}, nullptr); });
        connect(&queue, &ExportQueue::changed, this, [this] { refresh(); });
        connect(&queue, &ExportQueue::progressed, this, [this](const QString& activity, double fraction) {
            activity_ = activity;
            fraction_ = fraction;
            refresh();
        });
        connect(&queue, &ExportQueue::succeeded, this, [this](const QString& name) {
            if (outcomeColour_ != &Theme::current) { // a failure in the same queue must still be seen
                conclude(tr("Exported %1").arg(name), &Theme::muted);
                fade_.start(5000);
            }
        });
        connect(&queue, &ExportQueue::failed, this,
                [this](const QString& name) { conclude(tr("Not exported: %1").arg(name), &Theme::current); });
        refresh();
    }

    /// It takes the empty end of the menu bar, so that nothing moves when it has something to say.
    QSize sizeHint() const override {
        return {std::max(0, std::min(theme().px(720), window()->width() - theme().px(470))),
                fontMetrics().height() + theme().px(4)};
    }
    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        SmoothPainter painter(this);
        double right = (queue_.isBusy() ? cancel_->x() : width()) - theme().px(10);
        if (queue_.isBusy() && fraction_ >= 0) {
            const double thickness = theme().px(6);
            const QRectF track(right - theme().px(110), (height() - thickness) / 2, theme().px(110),
                               thickness);
            drawBox(painter, track, thickness / 2, theme().border);
            drawBox(painter, {track.topLeft(), QSizeF(track.width() * std::min(fraction_, 1.0), thickness)},
                    thickness / 2, theme().accent);
            right = track.left() - theme().px(10);
        }
        drawLine(painter, QRectF(0, 0, right, height()), accessibleDescription(),
                 theme().font(13, QFont::Medium),
                 queue_.isBusy() || outcomeColour_ == nullptr ? theme().ink : theme().*outcomeColour_,
                 Qt::AlignRight);
    }

private:
    void conclude(const QString& outcome, QColor Theme::* colour) {
        fade_.stop();
        outcome_ = outcome;
        outcomeColour_ = colour;
        refresh();
    }

    void refresh() {
        const auto& requests = queue_.requests();
        if (!std::exchange(wasBusy_, queue_.isBusy()) && queue_.isBusy()) {
            outcome_.clear();
            outcomeColour_ = nullptr;
        }
        setAccessibleDescription(
            requests.empty() ? outcome_
            : requests.size() == 1
                ? tr("%1: %2", "an export, and its stage").arg(requests.front().name, activity_)
                : trn("%1 (%n more waiting): %2", "%1 (%n more waiting): %2", requests.size() - 1)
                      .arg(requests.front().name, activity_));
        cancel_->setVisible(queue_.isBusy());
        update();
    }

    ExportQueue& queue_;
    Button* cancel_;
    QString activity_;
    double fraction_ = -1;
    bool wasBusy_ = false;
    QString outcome_;
    QColor Theme::* outcomeColour_ = nullptr;
    QTimer fade_;
};

} // namespace

QWidget* makeExportMeter(ExportQueue& queue) {
    return new ExportMeter(queue);
}

} // namespace searchlab
