#include "ui/pages/heuristics/state_strip.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QMouseEvent>

namespace searchlab {
namespace {

QFont placeNameFont() {
    return theme().font(15, QFont::Medium);
}

} // namespace

StateStrip::StateStrip() {
    setAccessibleName(tr("States"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void StateStrip::setStates(ProblemPtr problem, std::vector<State> states,
                           std::optional<std::size_t> current) {
    problem_ = std::move(problem);
    picture_ = statePictureOf(problem_);
    states_ = std::move(states);
    current_ = current;
    QStringList labels;
    for (const State& state : std::span(states_).first(std::min<std::size_t>(states_.size(), 40))) {
        labels << problem_->label(state);
    }
    setAccessibleDescription(labels.join(", "));
    update();
}

QSizeF StateStrip::sizeOf(std::size_t index, double side) const {
    if (!picture_.isText()) {
        return picture_.size.scaled(2 * side, side, Qt::KeepAspectRatio);
    }
    const double length = textWidth(problem_->label(states_[index]), placeNameFont()) + theme().px(16);
    return {std::min<double>(length, width() - 4), 1.0 * theme().px(28)};
}

std::vector<StateStrip::Slot> StateStrip::flow(std::size_t first, double side) const {
    const double gap = theme().px(6);
    const double arrow = current_ || !picture_.isText() ? 0 : theme().px(12);
    std::vector<Slot> placed;
    QPointF corner(2, 2);
    for (std::size_t index = first; index < states_.size(); ++index) {
        const QSizeF size = sizeOf(index, side);
        if (corner.x() + size.width() > width() && !placed.empty()) {
            corner = {2, corner.y() + size.height() + gap};
        }
        if (corner.y() + size.height() > height() && !placed.empty()) {
            break;
        }
        placed.push_back({index, {corner, size}});
        corner.rx() += size.width() + gap + arrow;
    }
    return placed;
}

/// Pictures shrink to fit, but stay legible.
std::vector<StateStrip::Slot> StateStrip::layOut() const {
    if (states_.empty()) {
        return {};
    }
    const double least =
        std::min<double>(height() - 4, theme().px(14) * std::max(1.0, picture_.size.height() / 21));
    double side = std::min<double>(height() - 4, 2.2 * least);
    while (side > least && flow(0, side).size() < states_.size()) {
        side -= 2;
    }
    std::vector<Slot> placed = flow(0, side);
    while (current_ && placed.back().index < *current_) {
        placed = flow(placed.back().index + 1, side);
    }
    return placed;
}

void StateStrip::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    const std::vector<Slot> placed = layOut();
    for (const auto& [index, box] : placed) {
        const std::size_t rest = states_.size() - index;
        if (!current_ && rest > 1 && index == placed.back().index && index > 0) {
            drawLine(painter, box, '+' + formatCount(rest), placeNameFont(), theme().muted);
            break;
        }
        drawBox(painter, box, theme().px(5), theme().well,
                index == current_ ? QPen(theme().ink, 2 * theme().scale) : QPen(theme().border));
        if (!picture_.isText()) {
            const double margin = 0.05 * box.height();
            picture_.paint(painter, box.adjusted(margin, margin, -margin, -margin), states_[index]);
            continue;
        }
        drawLine(painter, box, problem_->label(states_[index]), placeNameFont(), theme().ink);
        if (!current_ && rest > 1) {
            drawLine(painter, {box.topRight(), QSizeF(theme().px(18), box.height())}, "→", theme().font(13),
                     theme().muted);
        }
    }
}

void StateStrip::mousePressEvent(QMouseEvent* event) {
    for (const auto& [index, box] : layOut()) {
        if (current_ && box.contains(event->position())) {
            emit chosen(index);
        }
    }
}

} // namespace searchlab
