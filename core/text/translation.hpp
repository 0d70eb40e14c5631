#pragma once

#include <QString>

// The catalogue behind `tr`, as docs/translating.md describes it.
namespace searchlab {

/// Takes up the user's language, if there is a catalogue for it. It must come before the first `tr`, as
/// tables keep their text, and needs no application yet. SEARCHLAB_LANGUAGE overrides the system's language
/// with another, with the path of a .qm file, or with "pseudo". Throws an InputError if such a file cannot be
/// read.
void loadTranslation();

/// The catalogue's text, with %n left in it, or a null string if it has none.
QString lookUpTranslation(const char* text, const char* comment, int count = -1);

/// The language "pseudo": "Took %1." is "Ţööķ %1.", so that what is not translated stands out.
QString disguised(const QString& text);
QString undisguised(QString text);

} // namespace searchlab
