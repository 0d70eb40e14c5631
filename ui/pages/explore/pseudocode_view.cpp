#include "ui/pages/explore/pseudocode_view.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

PseudocodeView::PseudocodeView(const Player& player) : player_(player) {
    setAccessibleName(tr("Pseudocode lines"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PseudocodeView::follow(const Moment& /*before*/) {
    active_.clear();
    if (!moment().snapshot) {
        return;
    }
    code_ = pseudocodeOf(moment().snapshot->rules);
    if (player_.line()) {
        active_ = {player_.line()->statement};
    } else {
        for (const FineStep& step : fineStepsOf(*moment().snapshot, *moment().problem)) {
            if (step.hadEffect) {
                active_.push_back(step.statement);
            }
        }
    }
    QStringList marked;
    for (const CodeLine& line : code_) {
        if (std::ranges::count(active_, line.statement) > 0) {
            marked << line.text;
        }
    }
    setAccessibleDescription(marked.join('\n'));
}

void PseudocodeView::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    const double pitch =
        std::min<double>(theme().px(26), height() / std::max(1.0, static_cast<double>(code_.size())));
    const double size = std::min({15 * theme().scale, pitch / 1.2, width() / 25.0});
    QRectF box(0, 0, width(), pitch);
    for (const CodeLine& line : code_) {
        const bool isActive = std::ranges::count(active_, line.statement) > 0;
        if (isActive) {
            painter.fillRect(box, blend(theme().card, theme().current, 0.16));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(theme().px(3), pitch)), theme().current);
        }
        drawLine(painter, box.adjusted(size * (0.7 + 1.2 * line.indent), 0, 0, 0), line.text,
                 fontOfSize(size, isActive ? QFont::Medium : QFont::Normal),
                 isActive ? theme().ink : theme().muted, Qt::AlignLeft);
        box.translate(0, pitch);
    }
}

} // namespace searchlab
