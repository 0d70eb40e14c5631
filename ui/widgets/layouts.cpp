#include "ui/widgets/layouts.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QCoreApplication>
#include <QEvent>
#include <QPaintEvent>

namespace searchlab {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items) {
    auto* box = new QBoxLayout(direction);
    for (const LayoutItem& item : items) {
        if (auto* const* layout = std::get_if<QLayout*>(&item.content)) {
            box->addLayout(*layout, item.stretch);
        } else if (auto* widget = std::get<QWidget*>(item.content)) {
            box->addWidget(widget, item.stretch);
        } else {
            box->addStretch(item.stretch);
        }
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutItem> items) {
    return boxOf(QBoxLayout::LeftToRight, items);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items) {
    return boxOf(QBoxLayout::TopToBottom, items);
}

void fill(QWidget* widget, QLayout* layout) {
    layout->setContentsMargins({});
    widget->setLayout(layout);
}

QWidget* group(QLayout* layout) {
    auto* widget = new QWidget;
    fill(widget, layout);
    return widget;
}

void finishLayouts() {
    // Each pass takes a change one level up the tree of widgets.
    constexpr int deepestNesting = 10;
    for (int pass = 0; pass < deepestNesting; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* captionLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* titleLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont weightOnly;
    weightOnly.setWeight(QFont::DemiBold);
    label->setFont(weightOnly);
    return label;
}

Card::Card(QLayout* layout) {
    if (layout != nullptr) {
        setLayout(layout);
    }
}

void Card::paintEvent(QPaintEvent* event) {
    SmoothPainter painter(this);
    if (const int corner = theme().px(4);
        rect().adjusted(corner, corner, -corner, -corner).contains(event->rect())) {
        painter.fillRect(event->rect(), theme().card); // far quicker than a smooth outline
        return;
    }
    drawBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme().px(8), theme().card,
            theme().border);
}

void Band::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().border);
    painter.fillRect(rect().adjusted(0, 1, 0, -1), theme().card);
}

ControlBar::ControlBar(QWidget* first, QWidget* second)
    : first_(first), second_(second), layout_(row({first, {second, 1}})) {
    fill(this, layout_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize ControlBar::minimumSizeHint() const {
    return {std::max(first_->minimumSizeHint().width(), second_->minimumSizeHint().width()),
            sizeHint().height()};
}

bool ControlBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        // Controls can give up a little of their width before they become hard to read.
        const bool fits = 0.86 * (first_->sizeHint().width() + second_->sizeHint().width()) <= width();
        layout_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
    return QWidget::event(event);
}

} // namespace searchlab
