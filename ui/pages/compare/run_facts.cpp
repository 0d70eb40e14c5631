#include "ui/pages/compare/run_facts.hpp"

#include "core/text/format.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

RunFacts::RunFacts() {
    setAccessibleName(tr("Counters"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize RunFacts::minimumSizeHint() const {
    return {theme().px(110), theme().px(54)};
}

void RunFacts::follow(const Moment& /*before*/) {
    headline_.clear();
    facts_.clear();
    if (const auto& snapshot = moment().snapshot) {
        headline_ = snapshot->outcome
                        ? headlineOf(snapshot->outcome->result, *moment().problem, standing_.costFormat)
                    : snapshot->best ? tr("Best so far: %1").arg(standing_.costFormat(snapshot->best->cost))
                    : snapshot->repeated  ? tr("Going in circles")
                    : moment().hasBegun() ? tr("Searching")
                                          : tr("Ready");
        facts_ = {
            {tr("h at start"), snapshot->startH ? standing_.estimateFormat(*snapshot->startH) : tr("none")},
            {tr("expanded"), formatCount(snapshot->counters.expanded)},
            {tr("generated"), formatCount(snapshot->counters.generated)},
            {nameOf(stockOf(snapshot->rules)), formatCount(snapshot->counters.frontier)}};
    }
    QStringList spoken{headline_};
    for (const auto& [name, value] : facts_) {
        spoken << name + ' ' + value;
    }
    setAccessibleDescription(spoken.join(", "));
}

void RunFacts::paintEvent(QPaintEvent* /*event*/) {
    if (!moment().snapshot) {
        return;
    }
    const Theme& look = theme();
    const int columns = height() < look.px(92) && width() > look.px(230) ? 2 : 1;
    const int lines = 1 + static_cast<int>(facts_.size()) / columns;
    const double pitch = std::min<double>(look.px(28), static_cast<double>(height()) / lines);
    const double size = std::min(15 * look.scale, pitch / 1.2);
    const double top = (height() - lines * pitch) / 2;
    const double gap = look.px(14);
    const double columnWidth = std::min<double>(look.px(220), (width() + gap) / columns - gap);

    SmoothPainter painter(this);
    const bool isGood = moment().solution() != nullptr && standing_.excess == 0;
    const bool hasGivenUp =
        moment().snapshot->outcome && moment().snapshot->outcome->result.status == Status::GaveUp;
    const bool isBad = !isGood && (moment().snapshot->outcome || moment().snapshot->repeated);
    drawLine(painter, {0, top, static_cast<double>(width()), pitch}, headline_,
             fontOfSize(1.1 * size, QFont::DemiBold),
             isGood       ? look.goal
             : hasGivenUp ? look.frontier
             : isBad      ? look.current
                          : look.muted,
             Qt::AlignLeft);
    int index = 0;
    for (const auto& [name, value] : facts_) {
        const int line = 1 + index / columns;
        const QRectF box((index++ % columns) * (columnWidth + gap), top + line * pitch, columnWidth, pitch);
        const QFont valueFont = fontOfSize(size, QFont::DemiBold);
        const double valueWidth = std::min(textWidth(value, valueFont), 0.62 * columnWidth);
        drawLine(painter, box.adjusted(0, 0, -valueWidth - 4, 0), name, fontOfSize(0.9 * size), look.muted,
                 Qt::AlignLeft);
        drawLine(painter, box.adjusted(columnWidth - valueWidth, 0, 0, 0), value, valueFont, look.ink,
                 Qt::AlignRight);
    }
}

} // namespace searchlab
