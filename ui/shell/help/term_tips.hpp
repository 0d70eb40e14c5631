#pragma once

#include <QPoint>

class QObject;
class QWidget;

namespace searchlab {

struct GlossaryEntry;

/// While `owner` lives, a word of the glossary explains itself under the pointer, whichever widget painted
/// it.
void explainTermsOnPointing(QObject& owner);

/// The entry for the word that the widget paints at that point; null if there is none.
const GlossaryEntry* termPaintedAt(QWidget& widget, QPoint point);

} // namespace searchlab
