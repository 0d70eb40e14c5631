#include "ui/pages/explore/pseudocode_view.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

constexpr int leastCodeSize = 13;
constexpr double leastCodePitch = 15;

double indentOf(const CodeLine& line, int textSize) {
    return textSize * (0.7 + 1.2 * line.indent);
}

} // namespace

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
    QStringList whole;
    for (const CodeLine& line : code_) {
        whole << QString(4 * line.indent, ' ') + line.text.toHtmlEscaped();
        if (std::ranges::count(active_, line.statement) > 0) {
            marked << line.text;
        }
    }
    setAccessibleDescription(marked.join('\n'));
    setToolTip("<pre>" + whole.join('\n') + "</pre>"); // for lines that there is no room for
}

void PseudocodeView::paintEvent(QPaintEvent* /*event*/) {
    const auto isActive = [this](const CodeLine& line) {
        return std::ranges::count(active_, line.statement) > 0;
    };
    const double count = std::max(1.0, static_cast<double>(code_.size()));
    const double pitch = std::max(leastCodePitch, std::min<double>(theme().px(26), height() / count));
    int size = std::max(leastCodeSize, std::min(theme().px(15), static_cast<int>(pitch / 1.2)));
    const auto isTooWide = [&](const CodeLine& line) {
        return indentOf(line, size) + textWidth(line.text, fontOfSize(size, QFont::Medium)) > width();
    };
    while (size > leastCodeSize && std::ranges::any_of(code_, isTooWide)) {
        --size;
    }

    // Where not all lines fit, the last one marked stays in sight, and an ellipsis stands for those left out.
    const auto shown = std::min(std::ssize(code_), static_cast<std::ptrdiff_t>(height() / pitch + 0.01));
    const auto upToActive = code_.rend() - std::ranges::find_if(code_.rbegin(), code_.rend(), isActive);
    const auto first = std::clamp<std::ptrdiff_t>(upToActive + 1 - shown, 0, std::ssize(code_) - shown);
    SmoothPainter painter(this);
    QRectF box(0, 0, width(), pitch);
    for (auto index = first; index < first + shown; ++index, box.translate(0, pitch)) {
        const bool isCut =
            (index == first && first > 0) || (index + 1 == first + shown && index + 1 < std::ssize(code_));
        const CodeLine& line = code_[index];
        const bool isMarked = isActive(line) && !isCut;
        if (isMarked) {
            painter.fillRect(box, blend(theme().card, theme().current, 0.16));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(theme().px(3), pitch)), theme().current);
        }
        const QFont font = fontOfSize(size, isMarked ? QFont::Medium : QFont::Normal);
        const QRectF room = box.adjusted(indentOf(line, size), 0, 0, 0);
        drawLine(painter, room,
                 isCut ? "…" : QFontMetricsF(font).elidedText(line.text, Qt::ElideRight, room.width()), font,
                 isMarked ? theme().ink : theme().muted, Qt::AlignLeft);
    }
}

} // namespace searchlab
