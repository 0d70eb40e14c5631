#include "ui/views/tree/tree_metrics.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

TreeMetrics::TreeMetrics(TreeDensity density, const StatePicture& states, bool hasTags)
    : isCompact(density == TreeDensity::Compact), drawsStates(!states.isText() && states.fitsTrees),
      hasScoreBeside(isCompact && drawsStates), nameFont(fontOfSize(isCompact ? 13 : 15, QFont::DemiBold)),
      scoreFont(fontOfSize(isCompact ? 13 : 14, QFont::DemiBold)), tagFont(fontOfSize(13, QFont::DemiBold)),
      boxSize(isCompact ? QSizeF(32, 22) : QSizeF(44, 30)), scoreHeight(scoreFont.pixelSize() + 4),
      headroom(hasTags          ? tagHeight + 4
               : hasScoreBeside ? 4
                                : 16),
      spacing(isCompact ? 8 : 12) {
    if (drawsStates) {
        boxSize = states.size * (isCompact ? states.leastShare : 1) + QSizeF(5, 5);
    }
    const double forMove = drawsStates && !isCompact ? 32 : 0;
    const double forTag = hasTags ? tagHeight : 0;
    leastGap = std::max(forMove + forTag, (isCompact ? 0 : 6) + (hasTags          ? tagHeight + 13
                                                                 : hasScoreBeside ? 13
                                                                                  : 17));
    mostGap = leastGap + (drawsStates ? 12 : 28);
}

double TreeMetrics::boxWidthFor(const QString& name) const {
    return drawsStates ? boxSize.width() : std::clamp(textWidth(name, nameFont) + 14, boxSize.width(), 190.0);
}

} // namespace searchlab
