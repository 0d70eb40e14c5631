#pragma once

#include "ui/document/document.hpp"

// The few questions that files raise. A path is empty if the user cancels.
namespace searchlab {

enum class Choice { Save, Recover, Discard, SaveCopy, Replace, Problem, Heuristic, Quit, Cancel };

Choice askSaveOrDiscard(QWidget& window, const QString& name);
Choice askRecoverOrDiscard(QWidget& window, const QString& names);
/// For a file that has changed on disk.
Choice askCopyOrReplace(QWidget& window, const QString& name);
Choice askProblemOrHeuristic(QWidget& window, const QString& name);
bool askToQuitAnyway(QWidget& window, const QString& reason);

QString askWhatToOpen(QWidget& window);
QString askWhereToSave(QWidget& window, const QString& path);
QString askWhereToExport(QWidget& window, bool isGrid);

/// The lesson's title, and the title and notes of this scene.
void editNotes(QWidget& window, Document& document);

} // namespace searchlab
