#pragma once

#include <QByteArray>

class QScreen;

namespace searchlab {

class MainWindow;
class SpeakerView;

/// Which screen shows what. With a second screen, a lesson's slides go there and the speaker's view stays on
/// the first.
class Screens {
public:
    explicit Screens(MainWindow& window) : window_(window) {}

    /// Fills a screen while presenting, and afterwards puts the window back.
    void arrange();
    /// By hand, for rehearsing on one screen. It starts presenting.
    void toggleSpeakerView();
    void closeSpeakerView();

private:
    SpeakerView& speakerView();
    void spread(QScreen& slides, QScreen& speaker);

    MainWindow& window_;
    SpeakerView* speakerView_ = nullptr;
    QByteArray homeGeometry_; ///< while the window is spread over the screens
};

} // namespace searchlab
