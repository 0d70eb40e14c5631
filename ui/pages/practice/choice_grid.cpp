#include "ui/pages/practice/choice_grid.hpp"

#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QShortcut>

namespace searchlab {

class ChoiceGrid::ChoiceCard : public QAbstractButton {
public:
    ChoiceCard(ChoiceGrid* grid, NodeChoice choice, int digit)
        : QAbstractButton(grid), grid_(grid), choice_(std::move(choice)), digit_(digit) {
        setAccessibleName(choice_.name);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, grid, [this] { emit grid_->chosen(choice_); });
        connect(new QShortcut(QKeySequence(Qt::Key_0 + digit), this), &QShortcut::activated, this,
                &QAbstractButton::click);
    }

    const NodeChoice& choice() const { return choice_; }

    void strikeOut() {
        isStruckOut_ = true;
        update();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
            emit grid_->pointed(choice_.state);
        } else if (event->type() == QEvent::Leave) {
            emit grid_->pointed({});
        }
        return QAbstractButton::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& look = theme();
        SmoothPainter painter(this);
        const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
        const bool isBackward = choice_.side == Side::Backward;
        const QColor ground =
            blend(look.card, isBackward ? look.backwardFill : look.frontierFill, underMouse() ? 1 : 0.4);
        const QColor edge = isBackward ? look.backward : look.frontier;
        drawBox(painter, box, look.px(7), isStruckOut_ ? look.well : ground,
                hasFocus() ? QPen(look.accent, 2.5) : QPen(isStruckOut_ ? look.road : edge, 1.2));
        const QRectF key(box.left(), box.top(), look.px(26),
                         grid_->showsPictures_ ? look.px(28) : box.height());
        // As a key cap, since a state's name may be a number too.
        drawBox(painter, rectAround(key.center(), QSizeF(look.px(18), look.px(20))), look.px(4), look.card,
                QPen(look.road, 1));
        drawLine(painter, key, QString::number(digit_), look.font(13, QFont::DemiBold), look.muted);
        if (grid_->showsPictures_) {
            paintPicture(painter, box);
        } else {
            QRectF area = box.adjusted(key.width() + look.px(2), 0, -look.px(10), 0);
            if (grid_->columns_ == 1 && !grid_->picture_.isText() && !choice_.state.empty()) {
                const QRectF thumbnail(area.left(), area.top() + 2, look.px(84), area.height() - 4);
                grid_->picture_.paintFramed(painter, thumbnail, choice_.state);
                area.setLeft(thumbnail.right() + look.px(8));
            }
            paintName(painter, area);
        }
    }

private:
    void paintPicture(QPainter& painter, const QRectF& box) const {
        const double line = theme().px(22);
        const QRectF area = box.adjusted(theme().px(22), theme().px(5), -theme().px(22), -line);
        grid_->picture_.paintFramed(painter, area, choice_.state);
        QFont font = theme().font(15, QFont::Medium);
        font.setStrikeOut(isStruckOut_);
        drawLine(painter, {box.left() + 2, box.bottom() - line, box.width() - 4, line}, choice_.note, font,
                 isStruckOut_ ? theme().muted : theme().ink);
    }

    void paintName(QPainter& painter, const QRectF& area) const {
        QFont font = theme().font(18, QFont::DemiBold);
        font.setStrikeOut(isStruckOut_);
        const QColor ink = isStruckOut_ ? theme().muted : theme().ink;
        const bool isStacked = grid_->columns_ > 1 && !choice_.note.isEmpty();
        const double nameWidth = std::min(textWidth(choice_.name, font) + theme().px(10), 0.5 * area.width());
        drawLine(painter,
                 isStacked ? area.adjusted(0, 2, 0, -0.45 * area.height())
                           : area.adjusted(0, 0, choice_.note.isEmpty() ? 0 : nameWidth - area.width(), 0),
                 choice_.name, font, ink, Qt::AlignLeft);
        drawLine(painter,
                 isStacked ? area.adjusted(0, 0.5 * area.height(), 0, -2) : area.adjusted(nameWidth, 0, 0, 0),
                 choice_.note, theme().font(isStacked ? 15 : 17), ink,
                 isStacked ? Qt::AlignLeft : Qt::AlignRight);
    }

    ChoiceGrid* grid_;
    NodeChoice choice_;
    int digit_;
    bool isStruckOut_ = false;
};

ChoiceGrid::ChoiceGrid(const ProblemPtr& problem, const std::vector<NodeChoice>& choices)
    : picture_(statePictureOf(problem)),
      showsPictures_(!problem->traits().namesStates && !choices.front().state.empty()),
      columns_((showsPictures_ ? 2 : 1) + (choices.size() > (showsPictures_ ? 4 : 6) ? 1 : 0)) {
    setAccessibleName(tr("Choices"));
    setFocusPolicy(Qt::ClickFocus);
    for (const NodeChoice& choice : choices) {
        cards_.push_back(new ChoiceCard(this, choice, static_cast<int>(cards_.size()) + 1));
        cards_.back()->setAccessibleDescription((showsPictures_ ? problem->label(choice.state) + ", " : "") +
                                                choice.note);
    }
}

void ChoiceGrid::strikeOut(const State& state, std::optional<std::uint64_t> node) {
    for (ChoiceCard* card : cards_) {
        if (card->choice().state == state && (!node || node == card->choice().node)) {
            card->strikeOut();
        }
    }
}

int ChoiceGrid::offsetOf(int key) const {
    switch (key) {
    case Qt::Key_Left: return -1;
    case Qt::Key_Right: return 1;
    case Qt::Key_Up: return -columns_;
    case Qt::Key_Down: return columns_;
    default: return 0;
    }
}

bool ChoiceGrid::event(QEvent* event) {
    // Elsewhere these keys belong to the timeline.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = dynamic_cast<QKeyEvent&>(*event).key();
        event->setAccepted(offsetOf(key) != 0 || key == Qt::Key_Space);
        return true;
    }
    if (event->type() == QEvent::KeyPress && hasFocus() &&
        dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_Tab) {
        cards_.front()->setFocus(Qt::TabFocusReason);
        return true;
    }
    return QWidget::event(event);
}

void ChoiceGrid::keyPressEvent(QKeyEvent* event) {
    const auto focused = std::ranges::find_if(cards_, &QWidget::hasFocus);
    if (const int offset = offsetOf(event->key()); offset != 0) {
        const auto next = focused == cards_.end() ? 0 : focused - cards_.begin() + offset;
        cards_[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(cards_) - 1)]->setFocus(Qt::TabFocusReason);
    } else if (event->key() == Qt::Key_Space && focused != cards_.end()) {
        (*focused)->click();
    } else {
        event->ignore();
    }
}

void ChoiceGrid::resizeEvent(QResizeEvent* /*event*/) {
    const int gap = theme().px(5);
    const int rows = (static_cast<int>(cards_.size()) + columns_ - 1) / columns_;
    const QSize pitch((width() + gap) / columns_,
                      std::min((height() + gap) / rows, theme().px(showsPictures_ ? 165 : 60)));
    for (int index = 0; index < std::ssize(cards_); ++index) {
        cards_[index]->setGeometry(index % columns_ * pitch.width(), index / columns_ * pitch.height(),
                                   pitch.width() - gap, pitch.height() - gap);
    }
}

} // namespace searchlab
