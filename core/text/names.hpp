#pragma once

#include <QStringList>

// Matching and ordering names the way people type them.
namespace searchlab {

/// Lower case, without accents, and with one space for each run of spaces, underscores or hyphens.
QString foldedName(const QString& name);

/// A to Z on folded names, with runs of digits compared as numbers.
bool foldedNamePrecedes(const QString& a, const QString& b);

/// The candidate that the fewest typing slips turn into `name`, or "" if there are none.
QString nearestName(const QString& name, const QStringList& candidates);

/// The index of `name`, by exact and then by folded match.
/// Else it throws an InputError that says `unknown`, such as "There is no city “%1”.", with the nearest
/// or the choices.
qsizetype indexOfName(const QString& name, const QStringList& candidates, const QString& unknown);

} // namespace searchlab
