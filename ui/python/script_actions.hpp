#pragma once

#include "ui/document/document.hpp"

// What the user can do with scripts from any page. Each acts on the document's chosen run.
namespace searchlab {

void useScript(Document& document, const Script& script);
/// Turns to the editor.
void showCode(Document& document);
/// The editor, with the starter unless the run has a script already.
void writeOwnScript(Document& document);

/// Throws an InputError.
void openScript(Document& document, const QString& path);
/// Asks which file, and shows any fault beside `anchor`.
void askForScript(Document& document, QWidget* anchor);

} // namespace searchlab
