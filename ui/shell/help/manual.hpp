#pragma once

#include <QString>

class QWidget;

namespace searchlab {

/// The one page that is no file of docs/.
inline constexpr const char* glossaryPage = "glossary";

/// Opens the manual, which is compiled in, at a page such as "guide.md".
void showManual(QWidget& window, const QString& page);

} // namespace searchlab
