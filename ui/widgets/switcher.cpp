#include "ui/widgets/switcher.hpp"

#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

Switcher::Switcher(const QStringList& titles, Look look) : look_(look) {
    fill(this, row({}));
    if (look != Look::Tab) {
        layout()->setSpacing(0);
    }
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    // An exclusive group would let the Tab key reach only the button that is on.
    buttons_.setExclusive(false);
    connect(&buttons_, &QButtonGroup::idClicked, this, [this](int index) {
        setCurrent(index);
        emit chosen(index);
    });
    setTitles(titles);
}

void Switcher::setTitles(const QStringList& titles) {
    if (titles == titles_) {
        return;
    }
    titles_ = titles;
    for (QAbstractButton* old : buttons_.buttons()) {
        buttons_.removeButton(old);
        old->hide();
        old->deleteLater();
    }
    for (int index = 0; index < titles.size(); ++index) {
        auto* button = new Button(titles[index], look_);
        button->setCheckable(true);
        button->allowSqueezing();
        buttons_.addButton(button, index);
        layout()->addWidget(button);
    }
    setCurrent(0);
}

void Switcher::setCurrent(int index) {
    for (QAbstractButton* button : buttons_.buttons()) {
        button->setChecked(false);
    }
    if (QAbstractButton* button = buttons_.button(index)) {
        button->setChecked(true);
    }
}

void Switcher::paintEvent(QPaintEvent* /*event*/) {
    if (look_ == Look::Segment) {
        SmoothPainter painter(this);
        drawBox(painter, rect(), theme().px(6), theme().well);
    }
}

} // namespace searchlab
