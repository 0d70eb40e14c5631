#pragma once

#include <QStringList>

#include <vector>

namespace searchlab {

struct GlossaryEntry {
    QString term;
    QStringList spellings; ///< as it may stand in a text; a single letter only in this case
    QString meaning;
};

/// From A to Z.
const std::vector<GlossaryEntry>& glossary();

/// The entry with the longest spelling that covers that letter of the text as whole words; null if none does.
const GlossaryEntry* glossaryEntryAt(const QString& text, qsizetype letter);

} // namespace searchlab
