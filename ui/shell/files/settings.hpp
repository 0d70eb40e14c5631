#pragma once

#include <QVariantMap>

// What the app remembers of the user's choices. QSettings is only read, for format version 1: it reports
// success when a full disk has made it replace its file with an empty one.
namespace searchlab {

QString settingsPath();
/// For drafts and recovery copies.
QString dataFolder();

/// By keys such as "appearance/dark".
QVariantMap storedSettings();

/// Leaves the other keys as they are on disk, where another window may have changed them. Throws an
/// InputError.
void storeSettings(const QVariantMap& changes);

} // namespace searchlab
