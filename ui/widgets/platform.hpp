#pragma once

#include "core/text/web_page.hpp"

#include <QString>

class QWidget;

// What differs between a desktop and a browser, beside the file dialogs of dialogs.hpp.
namespace searchlab {

/// As writeFile. A browser's files are in the page's memory, so there it is downloaded too.
void saveForUser(const QString& path, const QByteArray& bytes);
/// For a folder that has been written, which a browser downloads as a zip. Returns where the user finds it.
QString handOverFolder(const QString& path);

/// Makes the settings, drafts and recovery copies that were written outlast the app. Throws an InputError.
void keepUserFiles();

void setFullScreen(QWidget& window, bool isOn);

/// The address that the app runs at; empty on a desktop.
QString ownSite();

} // namespace searchlab
