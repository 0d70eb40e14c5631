#pragma once

#include "ui/document/document.hpp"

// The few questions that files raise. A path is empty if the user cancels.
namespace searchlab {

enum class Choice { Keep, Discard, Cancel };

Choice askToSave(QWidget& window, const QString& name);
Choice askToRecover(QWidget& window, const QString& names);

QString askWhatToOpen(QWidget& window);
QString askWhereToSave(QWidget& window, const QString& path);
QString askWhereToExport(QWidget& window, bool isGrid);

/// The lesson's title, and the title and notes of this scene.
void editNotes(QWidget& window, Document& document);

} // namespace searchlab
