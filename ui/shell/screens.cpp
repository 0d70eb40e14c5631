#include "ui/shell/screens.hpp"

#include "ui/pages/present/speaker_view.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/platform.hpp"

#include <QGuiApplication>
#include <QScreen>

namespace searchlab {
namespace {

/// The window's own unless that is the primary one. Null if all show the same.
QScreen* screenForSlides(const QWidget& window) {
    const QRect primary = QGuiApplication::primaryScreen()->geometry();
    QList<QScreen*> others = QList{window.screen()} + QGuiApplication::screens();
    others.removeIf([&](const QScreen* screen) { return screen->geometry().intersects(primary); });
    return others.value(0);
}

void moveToScreen(QWidget& window, QScreen& screen, Qt::WindowState state) {
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.availableGeometry());
    window.setWindowState(state);
    window.show();
}

} // namespace

SpeakerView& Screens::speakerView() {
    if (speakerView_ == nullptr) {
        speakerView_ = new SpeakerView(window_.document(), window_.host());
        speakerView_->addActions(window_.actions()); // a clicker's keys go to whichever window is active
        QObject::connect(speakerView_, &SpeakerView::endWanted, &window_,
                         [this] { window_.setPresenting(false); });
        QObject::connect(speakerView_, &SpeakerView::swapWanted, &window_, [this] {
            if (window_.isPresenting() && window_.screen() != speakerView_->screen()) {
                spread(*speakerView_->screen(), *window_.screen());
            }
        });
    }
    return *speakerView_;
}

void Screens::arrange() {
    QScreen* slides = screenForSlides(window_);
    if (window_.isPresenting() && slides != nullptr && !window_.document().lesson().isBareProblem()) {
        homeGeometry_ = window_.saveGeometry();
        speakerView().restartClock();
        spread(*slides, *QGuiApplication::primaryScreen());
        return;
    }
    setFullScreen(window_, window_.isPresenting());
    if (speakerView_ != nullptr) {
        speakerView_->hide();
    }
    if (!homeGeometry_.isEmpty()) {
        window_.restoreGeometry(std::exchange(homeGeometry_, {}));
        window_.activateWindow();
    }
}

void Screens::spread(QScreen& slides, QScreen& speaker) {
    moveToScreen(window_, slides, Qt::WindowFullScreen);
    moveToScreen(speakerView(), speaker, Qt::WindowMaximized);
}

void Screens::toggleSpeakerView() {
    const bool isWanted = !speakerView().isVisible();
    if (isWanted) {
        window_.setPresenting(true);
    }
    speakerView().setVisible(isWanted);
}

void Screens::closeSpeakerView() {
    delete std::exchange(speakerView_, nullptr);
}

} // namespace searchlab
