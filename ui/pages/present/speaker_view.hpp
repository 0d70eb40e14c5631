#pragma once

#include "ui/pages/present/page_host.hpp"

#include <QElapsedTimer>

class QLabel;

namespace searchlab {

class FittedLabel;
class NotesView;

/// A window for the speaker alone: the slide, the private notes, what the next press brings, and a clock.
class SpeakerView : public QWidget {
    Q_OBJECT

public:
    SpeakerView(const Document& document, PageHost& host);

    void restartClock();

signals:
    void swapWanted();
    void endWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Preview;

    void refresh();
    void showTime();

    const Document& document_;
    PageHost& host_;
    Preview* preview_;
    FittedLabel* title_;
    FittedLabel* place_;
    FittedLabel* next_;
    FittedLabel* clock_;
    QLabel* notesCaption_;
    NotesView* notes_;
    QElapsedTimer sinceStart_;
    QTimer refreshTimer_; ///< painting the slide a second time must not slow the first
};

} // namespace searchlab
