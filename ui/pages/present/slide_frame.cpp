#include "ui/pages/present/slide_frame.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/sentence_view.hpp"
#include "ui/document/scene_edits.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/notes_view.hpp"

#include <QEvent>

namespace searchlab {
namespace {

constexpr double notesSize = 15;
constexpr double leastNotesSize = 12; // which a slide's zoom makes 14
constexpr double mostNotesHeightAbove = 66;

/// What the hidden controls would have said, less what the title says.
QString subjectOfSlide(const Document& document, const QString& title) {
    const Problem& problem = *document.problem();
    const ProblemDescription about = problem.description();
    const bool isOfOneStart = document.page() != Page::Heuristics && !document.scene().experiment;
    QStringList parts{problem.isMap() && isOfOneStart
                          ? tr("%1 to %2").arg(isolated(problem.label(problem.start())), about.goal)
                          : about.title};
    if (document.page() == Page::Explore || document.page() == Page::Practice) {
        parts << describeRun(document.run(), problem)
              << rulePhrases(resolveRules(document.run(), problem)).first();
    }
    parts.removeAll(title);
    return parts.join(" · ");
}

} // namespace

SlideFrame::SlideFrame(const Document& document, QLayout* content)
    : document_(document), title_(new FittedLabel(25, 36, QFont::DemiBold)),
      subject_(new FittedLabel(14, 36)), notes_(new NotesView(tr("Notes"), notesSize)),
      sentence_(new SentenceView(21, 2)), lessonTitle_(new FittedLabel(13, 34)),
      place_(new FittedLabel(14, 20)), header_(group(row({{title_, 1}, {subject_, 1}}))),
      body_(column({notes_, {content, 1}})) {
    QBoxLayout* whereabouts = column({stretch(), lessonTitle_, place_});
    whereabouts->setSpacing(0);
    footer_ = group(row({{sentence_, 11}, {whereabouts, 4}}));
    fill(this, column({header_, {body_, 1}, footer_}));
    for (FittedLabel* label : {subject_, lessonTitle_, place_}) {
        label->setColour(&Theme::muted);
        label->setAlignment(Qt::AlignRight | (label == subject_ ? Qt::AlignVCenter : Qt::AlignBottom));
    }
    notes_->setFocusPolicy(Qt::NoFocus);
    document.watch(this, [this] { followDocument(); });
}

void SlideFrame::followDocument() {
    const bool isSlide = document_.isPresenting();
    Scene scene = document_.scene();
    header_->setVisible(isSlide);
    footer_->setVisible(isSlide);
    notes_->setVisible(isSlide && !scene.notes.isEmpty());
    if (!isSlide) {
        return;
    }
    const Lesson& lesson = document_.lesson();
    const bool borrowsTitle = scene.title.isEmpty() && lesson.scenes.size() == 1 && !lesson.title.isEmpty();
    scene.page = document_.page();
    title_->setText(borrowsTitle ? lesson.title : nameOfScene(scene));
    subject_->setText(subjectOfSlide(document_, title_->text()));
    notes_->setNotes(scene.notes);
    placeNotes();
}

/// A few lines go under the title, and more than that into a column of their own.
void SlideFrame::placeNotes() {
    notes_->setTextSize(notesSize);
    const int heightAbove = notes_->wholeHeight(width());
    const bool isAbove = heightAbove <= theme().px(mostNotesHeightAbove);
    body_->setDirection(isAbove ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int room = height() - header_->sizeHint().height() - footer_->sizeHint().height() - theme().px(12);
    int wide = width() / 4;
    for (int less = 1; !isAbove && notesSize - less >= leastNotesSize && notes_->wholeHeight(wide) > room;
         ++less) {
        notes_->setTextSize(notesSize - less);
        wide += width() / 20;
    }
    notes_->setMinimumSize(isAbove ? QSize(0, heightAbove) : QSize(wide, 0));
    notes_->setMaximumSize(isAbove ? QSize(QWIDGETSIZE_MAX, heightAbove) : QSize(wide, QWIDGETSIZE_MAX));
}

bool SlideFrame::showsWholeNotes() const {
    return notes_->isHidden() || notes_->wholeHeight(notes_->width()) <= notes_->height() + 1;
}

void SlideFrame::setFooter(const QString& sentence, const Moment& moment, const QString& place, bool isLast) {
    const bool hasTimeline = static_cast<bool>(moment.problem);
    sentence_->setSentence(sentence, moment);
    sentence_->setVisible(hasTimeline);
    lessonTitle_->setText(isLast                                       ? tr("End of the lesson")
                          : title_->text() == document_.lesson().title ? QString()
                                                                       : document_.lesson().title);
    lessonTitle_->setSizes(13, hasTimeline ? 34 : 17);
    lessonTitle_->setVisible(hasTimeline || isLast);
    place_->setText(place);
}

bool SlideFrame::event(QEvent* event) {
    const bool isHandled = QWidget::event(event);
    if ((event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) && !notes_->isHidden()) {
        placeNotes();
    }
    return isHandled;
}

} // namespace searchlab
