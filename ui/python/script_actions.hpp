#pragma once

#include "ui/document/document.hpp"

// What the controls can ask for, wherever they are. A heuristic and a search belong to the chosen run.
namespace searchlab {

std::optional<Script> scriptInUse(const Document& document, ScriptRole role);
/// A search runs as the algorithm that it is named after, unless it is in use already.
void useScript(Document& document, const Script& script, ScriptRole role = ScriptRole::Heuristic);
void useSearchAs(Document& document, const Script& search, Algorithm algorithm);
/// What an editor opens with if no script is in use: the latest unsaved one, or else a starter.
Script suggestedScript(Document& document, ScriptRole role);
/// Opens the editor on the run's script, or else on the suggested one.
void writeOwnScript(Document& document);
void showCode(Document& document, ScriptRole role = ScriptRole::Heuristic);

/// Throws an InputError.
void openScript(Document& document, const FileToOpen& file, ScriptRole role = ScriptRole::Heuristic);
/// Asks for a file. A fault is told beside `anchor`.
void askForScript(Document& document, QWidget* anchor, ScriptRole role = ScriptRole::Heuristic);

} // namespace searchlab
