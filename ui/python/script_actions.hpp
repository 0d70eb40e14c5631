#pragma once

#include "ui/document/document.hpp"

// What the user can do with scripts from any page. Each acts on the document's chosen run.
namespace searchlab {

void useScript(Document& document, const Script& script);
/// Turns to the editor.
void showCode(Document& document);
/// The editor, with the run's script, or else the latest unsaved one, or else the starter.
void writeOwnScript(Document& document);

/// Throws an InputError.
void openScript(Document& document, const FileToOpen& file);
/// Asks which file, and shows any fault beside `anchor`.
void askForScript(Document& document, QWidget* anchor);

} // namespace searchlab
