#include "ui/pages/present/speaker_view.hpp"

#include "core/text/tr.hpp"
#include "ui/document/scene_edits.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/notes_view.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QTime>

namespace searchlab {

class SpeakerView::Preview : public QWidget {
public:
    void setSlide(const QPixmap& slide) {
        slide_ = slide;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect box({}, slide_.size().scaled(size(), Qt::KeepAspectRatio));
        QPainter painter(this);
        painter.drawPixmap(box, slide_.scaled(box.size() * devicePixelRatioF(), Qt::KeepAspectRatio,
                                              Qt::SmoothTransformation));
        painter.setPen(theme().road);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    }

private:
    QPixmap slide_;
};

SpeakerView::SpeakerView(const Document& document, PageHost& host)
    : QWidget(host.window(), Qt::Window), document_(document), host_(host), preview_(new Preview),
      title_(new FittedLabel(22, 34, QFont::DemiBold)), place_(new FittedLabel(16, 26)),
      next_(new FittedLabel(22, 60, QFont::DemiBold)), clock_(new FittedLabel(22, 34, QFont::Medium)),
      notesCaption_(captionLabel()), notes_(new NotesView(tr("Speaker’s notes"), 19)) {
    setWindowTitle(tr("Speaker’s view"));
    auto* restart = new Button(tr("Restart the clock"));
    auto* swap = new Button(tr("Swap screens"));
    setLayout(column({row({{title_, 1}, {clock_, 1}}),
                      {row({{column({{preview_, 1}, place_, next_}), 6},
                            {new Card(column({notesCaption_, {notes_, 1}})), 5}}),
                       1},
                      row({stretch(), restart, swap})}));
    resize(theme().px(900), theme().px(480));
    setFocus();
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place_->setColour(&Theme::muted);
    next_->setColour(&Theme::accent);
    next_->setAlignment(Qt::AlignTop);
    swap->setVisible(QGuiApplication::screens().size() > 1);
    restart->onClick([this] { restartClock(); });
    swap->onClick([this] { emit swapWanted(); });

    auto* ticks = new QTimer(this);
    connect(ticks, &QTimer::timeout, this, &SpeakerView::showTime);
    ticks->start(500);
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &SpeakerView::refresh);
    connect(&host, &PageHost::changed, this, [this] {
        if (isVisible() && !refreshTimer_.isActive()) {
            refreshTimer_.start(250);
        }
    });
    restartClock();
}

void SpeakerView::restartClock() {
    sinceStart_.start();
    showTime();
}

void SpeakerView::showTime() {
    const QTime spoken = QTime(0, 0).addMSecs(static_cast<int>(sinceStart_.elapsed()));
    clock_->setText(tr("%1 spoken  ·  %2")
                        .arg(spoken.toString(spoken.hour() > 0 ? "H:mm:ss" : "m:ss"),
                             QTime::currentTime().toString("H:mm")));
}

void SpeakerView::refresh() {
    const Scene& scene = document_.scene();
    title_->setText(nameOfScene(scene));
    place_->setText(host_.clicker().describePlace());
    next_->setText(host_.clicker().describeNext());
    notesCaption_->setText(!scene.speakerNotes.isEmpty() ? tr("Only you see these notes")
                           : !scene.notes.isEmpty() ? tr("The class’s notes; you have none of your own here")
                                                    : tr("This scene has no notes"));
    notes_->setNotes(scene.speakerNotes.isEmpty() ? scene.notes : scene.speakerNotes);
    preview_->setSlide(host_.window()->grab());
    if (isVisible() && host_.page().isBusy()) { // which ends without a signal
        refreshTimer_.start(500);
    }
}

void SpeakerView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SpeakerView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit endWanted();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace searchlab
