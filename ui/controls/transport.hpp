#pragma once

#include "ui/document/player.hpp"
#include "ui/widgets/layouts.hpp"

class QSlider;

namespace searchlab {

class Button;
class SentenceView;

/// The foot of the window: the sentence about this step, and the timeline with its buttons.
class Transport : public Band {
public:
    explicit Transport(Player& player);

    void setSentence(const QString& sentence);
    void offerLines(bool isOffered);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    Player& player_;
    SentenceView* sentence_;
    Button* play_;
    Button* line_;
    QSlider* slider_;
    QLabel* position_;
};

/// What keeps the worker from showing the step, an error included; else empty.
QString describeActivity(const Frame& frame);

} // namespace searchlab
