#pragma once

#include <QStringList>

// Names in right-to-left scripts, inside text that runs from left to right. Left alone, two such names
// swap places, and take the arrow or the number between them along (Unicode's annex 9).
namespace searchlab {

/// The name between invisible isolates if it could reorder what surrounds it; else the name itself.
/// This is for people: JSON, CSV and anything that is matched or read back takes the bare name.
QString isolated(const QString& name);
QStringList isolated(QStringList names);

/// Text that was made for people, fit for a script.
QString withoutIsolates(QString text);

} // namespace searchlab
