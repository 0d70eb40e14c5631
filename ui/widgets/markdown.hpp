#pragma once

#include <QString>

class QTextDocument;
class QUrl;
class QWidget;

namespace searchlab {

/// Fills the document with notes that anybody may have written: HTML stays text, a new line breaks the line,
/// and a picture is named but never loaded.
void setNotesOf(QTextDocument& document, const QString& markdown);

/// Opens a web address once the user has seen it and agreed. Any other kind of link stays shut.
void offerToOpen(QWidget& owner, const QUrl& link);

} // namespace searchlab
