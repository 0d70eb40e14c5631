#include "ui/problems/working_label.hpp"

#include "core/text/format.hpp"
#include "ui/problems/pattern_style.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QRegularExpression>

namespace searchlab {
namespace {

QStringList wordingsOf(const Working& working, bool hasGroups) {
    constexpr qsizetype longestSum = 84;
    QStringList sums{!hasGroups && working.sum.size() <= longestSum ? working.sum : QString(),
                     working.shortSum, formatCost(working.value)};
    sums.removeAll("");
    for (QString& sum : sums) {
        sum.prepend("h = ");
    }
    return sums;
}

/// The text cut before and after each of its first numbers, which so get the odd places.
QStringList aroundTerms(const QString& text, int terms) {
    static const QRegularExpression number(R"(\d+)");
    QStringList pieces;
    qsizetype from = 0;
    for (auto matches = number.globalMatch(text); terms > 0 && matches.hasNext(); --terms) {
        const auto match = matches.next();
        pieces << text.mid(from, match.capturedStart() - from) << match.captured();
        from = match.capturedEnd();
    }
    return pieces << text.mid(from);
}

} // namespace

WorkingLabel::WorkingLabel(double textSize, double boxHeight)
    : FittedLabel(textSize, boxHeight, QFont::DemiBold), termSize_(textSize) {
    setAlignment(Qt::AlignCenter);
}

void WorkingLabel::setWorking(const Working* working) {
    groups_ = 0;
    if (working != nullptr && !working->shares.empty()) {
        groups_ = std::ranges::max(working->shares, {}, &Working::Share::group).group + 1;
    }
    wordings_ = working != nullptr ? wordingsOf(*working, groups_ > 0) : QStringList();
    clear();
    chooseWording();
}

void WorkingLabel::chooseWording() {
    for (const QString& wording : std::as_const(wordings_)) {
        setText(wording);
        if (fit().text == wording) {
            break;
        }
    }
}

void WorkingLabel::resizeEvent(QResizeEvent* /*event*/) {
    chooseWording();
}

void WorkingLabel::paintEvent(QPaintEvent* event) {
    if (groups_ == 0) {
        FittedLabel::paintEvent(event);
        return;
    }
    constexpr double chipPadding = 1.3; // in the font's size
    const QStringList pieces = aroundTerms(text(), groups_);
    QFont fitted = fontOfSize(std::max(leastTextSize, theme().px(termSize_)), QFont::DemiBold);
    const auto needed = [&] {
        return textWidth(pieces.join(""), fitted) + groups_ * chipPadding * fitted.pixelSize();
    };
    while (needed() > width() - 2 && fitted.pixelSize() > leastTextSize) {
        fitted.setPixelSize(fitted.pixelSize() - 1);
    }
    if (needed() > width() - 2) {
        FittedLabel::paintEvent(event);
        return;
    }
    SmoothPainter painter(this);
    const double size = fitted.pixelSize();
    QRectF box((width() - needed()) / 2, height() / 2.0 - 0.75 * size, 0, 1.5 * size);
    for (int index = 0; index < pieces.size(); ++index) {
        const bool isTerm = index % 2 == 1;
        box = {box.topRight(),
               QSizeF(textWidth(pieces[index], fitted) + (isTerm ? chipPadding * size : 0), box.height())};
        if (isTerm) {
            drawBox(painter, box, 0.3 * size, patternFill(index / 2));
            paintPatternMark(painter, {box.left() + 0.55 * size, box.center().y()}, 0.25 * size, index / 2);
        }
        painter.setFont(fitted);
        painter.setPen(theme().ink);
        painter.drawText(box.adjusted(isTerm ? size : 0, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         pieces[index]);
    }
}

} // namespace searchlab
