#pragma once

#include "core/search/rules.hpp"

#include <QStringList>

namespace searchlab {

/// An algorithm's line in the textbook's table.
struct Profile {
    QString complete;
    QString time;
    QString space;
    QString optimal;
};

Profile profileOf(Algorithm algorithm);

/// For `complete`, `optimal`, `time` and `space`.
QStringList profileHeadings();
/// What the table assumes, and what its letters stand for.
QString profileLegend();

} // namespace searchlab
