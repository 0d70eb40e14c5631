#pragma once

#include <QString>

// Qt reads HTML only in its Gui module, which the command line does without.
namespace searchlab {

/// With a character for each of HTML 4's entities, by name or by number. Anything else stays.
QString withoutEntities(const QString& text);

/// The words of an HTML label, with a line for each of its lines and cells.
QString htmlText(QString html);

} // namespace searchlab
