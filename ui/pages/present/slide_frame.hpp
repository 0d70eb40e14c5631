#pragma once

#include "ui/document/document.hpp"
#include "ui/document/moment.hpp"

#include <QWidget>

class QBoxLayout;

namespace searchlab {

class FittedLabel;
class NotesView;
class SentenceView;

/// While presenting, it makes a slide of its content: the scene's title and notes, the sentence, and where in
/// the lesson this is. Otherwise it adds nothing.
class SlideFrame : public QWidget {
public:
    SlideFrame(const Document& document, QLayout* content);

    void setFooter(const QString& sentence, const Moment& moment, const QString& place, bool isLast);
    bool showsWholeNotes() const;

protected:
    bool event(QEvent* event) override;

private:
    void followDocument();
    void placeNotes();

    const Document& document_;
    FittedLabel* title_;
    FittedLabel* subject_;
    NotesView* notes_;
    SentenceView* sentence_;
    FittedLabel* lessonTitle_;
    FittedLabel* place_;
    QWidget* header_;
    QWidget* footer_;
    QBoxLayout* body_; ///< the notes, above the content or beside it
};

/// Text on a slide is this much larger than in the window.
inline constexpr double slideZoom = 1.15;

} // namespace searchlab
